// The built-in vector types and dim3.
#pragma once
#define __VECTOR_TYPES_H__

struct [[decuda::go("cuda.Char1")]] char1 { signed char x; };
struct [[decuda::go("cuda.Char2")]] __attribute__((aligned(2))) char2 { signed char x, y; };
struct [[decuda::go("cuda.Char3")]] char3 { signed char x, y, z; };
struct [[decuda::go("cuda.Char4")]] __attribute__((aligned(4))) char4 { signed char x, y, z, w; };

struct [[decuda::go("cuda.Uchar1")]] uchar1 { unsigned char x; };
struct [[decuda::go("cuda.Uchar2")]] __attribute__((aligned(2))) uchar2 { unsigned char x, y; };
struct [[decuda::go("cuda.Uchar3")]] uchar3 { unsigned char x, y, z; };
struct [[decuda::go("cuda.Uchar4")]] __attribute__((aligned(4))) uchar4 { unsigned char x, y, z, w; };

struct [[decuda::go("cuda.Short1")]] short1 { short x; };
struct [[decuda::go("cuda.Short2")]] __attribute__((aligned(4))) short2 { short x, y; };
struct [[decuda::go("cuda.Short3")]] short3 { short x, y, z; };
struct [[decuda::go("cuda.Short4")]] __attribute__((aligned(8))) short4 { short x, y, z, w; };

struct [[decuda::go("cuda.Ushort1")]] ushort1 { unsigned short x; };
struct [[decuda::go("cuda.Ushort2")]] __attribute__((aligned(4))) ushort2 { unsigned short x, y; };
struct [[decuda::go("cuda.Ushort3")]] ushort3 { unsigned short x, y, z; };
struct [[decuda::go("cuda.Ushort4")]] __attribute__((aligned(8))) ushort4 { unsigned short x, y, z, w; };

struct [[decuda::go("cuda.Int1")]] int1 { int x; };
struct [[decuda::go("cuda.Int2")]] __attribute__((aligned(8))) int2 { int x, y; };
struct [[decuda::go("cuda.Int3")]] int3 { int x, y, z; };
struct [[decuda::go("cuda.Int4")]] __attribute__((aligned(16))) int4 { int x, y, z, w; };

struct [[decuda::go("cuda.Uint1")]] uint1 { unsigned x; };
struct [[decuda::go("cuda.Uint2")]] __attribute__((aligned(8))) uint2 { unsigned x, y; };
struct [[decuda::go("cuda.Dim3")]] uint3 { unsigned x, y, z; };
struct [[decuda::go("cuda.Uint4")]] __attribute__((aligned(16))) uint4 { unsigned x, y, z, w; };

struct [[decuda::go("cuda.Long1")]] long1 { long x; };
struct [[decuda::go("cuda.Long2")]] __attribute__((aligned(16))) long2 { long x, y; };
struct [[decuda::go("cuda.Long3")]] long3 { long x, y, z; };
struct [[decuda::go("cuda.Long4")]] __attribute__((aligned(16))) long4 { long x, y, z, w; };

struct [[decuda::go("cuda.Ulong1")]] ulong1 { unsigned long x; };
struct [[decuda::go("cuda.Ulong2")]] __attribute__((aligned(16))) ulong2 { unsigned long x, y; };
struct [[decuda::go("cuda.Ulong3")]] ulong3 { unsigned long x, y, z; };
struct [[decuda::go("cuda.Ulong4")]] __attribute__((aligned(16))) ulong4 { unsigned long x, y, z, w; };

struct [[decuda::go("cuda.Longlong1")]] longlong1 { long long x; };
struct [[decuda::go("cuda.Longlong2")]] __attribute__((aligned(16))) longlong2 { long long x, y; };
struct [[decuda::go("cuda.Longlong3")]] longlong3 { long long x, y, z; };
struct [[decuda::go("cuda.Longlong4")]] __attribute__((aligned(16))) longlong4 { long long x, y, z, w; };

struct [[decuda::go("cuda.Ulonglong1")]] ulonglong1 { unsigned long long x; };
struct [[decuda::go("cuda.Ulonglong2")]] __attribute__((aligned(16))) ulonglong2 { unsigned long long x, y; };
struct [[decuda::go("cuda.Ulonglong3")]] ulonglong3 { unsigned long long x, y, z; };
struct [[decuda::go("cuda.Ulonglong4")]] __attribute__((aligned(16))) ulonglong4 { unsigned long long x, y, z, w; };

struct [[decuda::go("cuda.Float1")]] float1 { float x; };
struct [[decuda::go("cuda.Float2")]] __attribute__((aligned(8))) float2 { float x, y; };
struct [[decuda::go("cuda.Float3")]] float3 { float x, y, z; };
struct [[decuda::go("cuda.Float4")]] __attribute__((aligned(16))) float4 { float x, y, z, w; };

struct [[decuda::go("cuda.Double1")]] double1 { double x; };
struct [[decuda::go("cuda.Double2")]] __attribute__((aligned(16))) double2 { double x, y; };
struct [[decuda::go("cuda.Double3")]] double3 { double x, y, z; };
struct [[decuda::go("cuda.Double4")]] __attribute__((aligned(16))) double4 { double x, y, z, w; };

#ifndef __cplusplus
typedef struct char1 char1; typedef struct char2 char2; typedef struct char3 char3; typedef struct char4 char4;
typedef struct uchar1 uchar1; typedef struct uchar2 uchar2; typedef struct uchar3 uchar3; typedef struct uchar4 uchar4;
typedef struct short1 short1; typedef struct short2 short2; typedef struct short3 short3; typedef struct short4 short4;
typedef struct ushort1 ushort1; typedef struct ushort2 ushort2; typedef struct ushort3 ushort3; typedef struct ushort4 ushort4;
typedef struct int1 int1; typedef struct int2 int2; typedef struct int3 int3; typedef struct int4 int4;
typedef struct uint1 uint1; typedef struct uint2 uint2; typedef struct uint3 uint3; typedef struct uint4 uint4;
typedef struct long1 long1; typedef struct long2 long2; typedef struct long3 long3; typedef struct long4 long4;
typedef struct ulong1 ulong1; typedef struct ulong2 ulong2; typedef struct ulong3 ulong3; typedef struct ulong4 ulong4;
typedef struct longlong1 longlong1; typedef struct longlong2 longlong2; typedef struct longlong3 longlong3; typedef struct longlong4 longlong4;
typedef struct ulonglong1 ulonglong1; typedef struct ulonglong2 ulonglong2; typedef struct ulonglong3 ulonglong3; typedef struct ulonglong4 ulonglong4;
typedef struct float1 float1; typedef struct float2 float2; typedef struct float3 float3; typedef struct float4 float4;
typedef struct double1 double1; typedef struct double2 double2; typedef struct double3 double3; typedef struct double4 double4;
typedef struct uint3 dim3;
#else
struct [[decuda::go("cuda.Dim3")]] dim3 {
    unsigned x, y, z;
    [[decuda::inline]] constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
    [[decuda::inline]] constexpr dim3(uint3 v) : x(v.x), y(v.y), z(v.z) {}
    [[decuda::inline]] constexpr operator uint3() const { return uint3{x, y, z}; }
};
#endif

typedef long4 long4_16a;
typedef ulong4 ulong4_16a;
typedef longlong4 longlong4_16a;
typedef ulonglong4 ulonglong4_16a;
typedef double4 double4_16a;
