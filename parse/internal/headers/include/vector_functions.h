// Constructors of the built-in vector types.
#pragma once
#include <vector_types.h>

#ifdef __cplusplus
[[decuda::inline]] inline char1 make_char1(signed char x) { return char1{x}; }
[[decuda::inline]] inline char2 make_char2(signed char x, signed char y) { return char2{x, y}; }
[[decuda::inline]] inline char3 make_char3(signed char x, signed char y, signed char z) { return char3{x, y, z}; }
[[decuda::inline]] inline char4 make_char4(signed char x, signed char y, signed char z, signed char w) { return char4{x, y, z, w}; }
[[decuda::inline]] inline uchar1 make_uchar1(unsigned char x) { return uchar1{x}; }
[[decuda::inline]] inline uchar2 make_uchar2(unsigned char x, unsigned char y) { return uchar2{x, y}; }
[[decuda::inline]] inline uchar3 make_uchar3(unsigned char x, unsigned char y, unsigned char z) { return uchar3{x, y, z}; }
[[decuda::inline]] inline uchar4 make_uchar4(unsigned char x, unsigned char y, unsigned char z, unsigned char w) { return uchar4{x, y, z, w}; }
[[decuda::inline]] inline short1 make_short1(short x) { return short1{x}; }
[[decuda::inline]] inline short2 make_short2(short x, short y) { return short2{x, y}; }
[[decuda::inline]] inline short3 make_short3(short x, short y, short z) { return short3{x, y, z}; }
[[decuda::inline]] inline short4 make_short4(short x, short y, short z, short w) { return short4{x, y, z, w}; }
[[decuda::inline]] inline ushort1 make_ushort1(unsigned short x) { return ushort1{x}; }
[[decuda::inline]] inline ushort2 make_ushort2(unsigned short x, unsigned short y) { return ushort2{x, y}; }
[[decuda::inline]] inline ushort3 make_ushort3(unsigned short x, unsigned short y, unsigned short z) { return ushort3{x, y, z}; }
[[decuda::inline]] inline ushort4 make_ushort4(unsigned short x, unsigned short y, unsigned short z, unsigned short w) { return ushort4{x, y, z, w}; }
[[decuda::inline]] inline int1 make_int1(int x) { return int1{x}; }
[[decuda::inline]] inline int2 make_int2(int x, int y) { return int2{x, y}; }
[[decuda::inline]] inline int3 make_int3(int x, int y, int z) { return int3{x, y, z}; }
[[decuda::inline]] inline int4 make_int4(int x, int y, int z, int w) { return int4{x, y, z, w}; }
[[decuda::inline]] inline uint1 make_uint1(unsigned x) { return uint1{x}; }
[[decuda::inline]] inline uint2 make_uint2(unsigned x, unsigned y) { return uint2{x, y}; }
[[decuda::inline]] inline uint3 make_uint3(unsigned x, unsigned y, unsigned z) { return uint3{x, y, z}; }
[[decuda::inline]] inline uint4 make_uint4(unsigned x, unsigned y, unsigned z, unsigned w) { return uint4{x, y, z, w}; }
[[decuda::inline]] inline long1 make_long1(long x) { return long1{x}; }
[[decuda::inline]] inline long2 make_long2(long x, long y) { return long2{x, y}; }
[[decuda::inline]] inline long3 make_long3(long x, long y, long z) { return long3{x, y, z}; }
[[decuda::inline]] inline long4 make_long4(long x, long y, long z, long w) { return long4{x, y, z, w}; }
[[decuda::inline]] inline ulong1 make_ulong1(unsigned long x) { return ulong1{x}; }
[[decuda::inline]] inline ulong2 make_ulong2(unsigned long x, unsigned long y) { return ulong2{x, y}; }
[[decuda::inline]] inline ulong3 make_ulong3(unsigned long x, unsigned long y, unsigned long z) { return ulong3{x, y, z}; }
[[decuda::inline]] inline ulong4 make_ulong4(unsigned long x, unsigned long y, unsigned long z, unsigned long w) { return ulong4{x, y, z, w}; }
[[decuda::inline]] inline longlong1 make_longlong1(long long x) { return longlong1{x}; }
[[decuda::inline]] inline longlong2 make_longlong2(long long x, long long y) { return longlong2{x, y}; }
[[decuda::inline]] inline longlong3 make_longlong3(long long x, long long y, long long z) { return longlong3{x, y, z}; }
[[decuda::inline]] inline longlong4 make_longlong4(long long x, long long y, long long z, long long w) { return longlong4{x, y, z, w}; }
[[decuda::inline]] inline ulonglong1 make_ulonglong1(unsigned long long x) { return ulonglong1{x}; }
[[decuda::inline]] inline ulonglong2 make_ulonglong2(unsigned long long x, unsigned long long y) { return ulonglong2{x, y}; }
[[decuda::inline]] inline ulonglong3 make_ulonglong3(unsigned long long x, unsigned long long y, unsigned long long z) { return ulonglong3{x, y, z}; }
[[decuda::inline]] inline ulonglong4 make_ulonglong4(unsigned long long x, unsigned long long y, unsigned long long z, unsigned long long w) { return ulonglong4{x, y, z, w}; }
[[decuda::inline]] inline float1 make_float1(float x) { return float1{x}; }
[[decuda::inline]] inline float2 make_float2(float x, float y) { return float2{x, y}; }
[[decuda::inline]] inline float3 make_float3(float x, float y, float z) { return float3{x, y, z}; }
[[decuda::inline]] inline float4 make_float4(float x, float y, float z, float w) { return float4{x, y, z, w}; }
[[decuda::inline]] inline double1 make_double1(double x) { return double1{x}; }
[[decuda::inline]] inline double2 make_double2(double x, double y) { return double2{x, y}; }
[[decuda::inline]] inline double3 make_double3(double x, double y, double z) { return double3{x, y, z}; }
[[decuda::inline]] inline double4 make_double4(double x, double y, double z, double w) { return double4{x, y, z, w}; }
#define make_long4_16a make_long4
#define make_ulong4_16a make_ulong4
#define make_longlong4_16a make_longlong4
#define make_ulonglong4_16a make_ulonglong4
#define make_double4_16a make_double4
#endif
