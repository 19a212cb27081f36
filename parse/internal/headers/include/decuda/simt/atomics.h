// Atomic functions. Every scope is as wide as the system.
#pragma once

[[decuda::go("cuda.AtomicAdd"), decuda::intrinsic("atomicAdd")]] __device__ int atomicAdd([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicAdd"), decuda::intrinsic("atomicAdd")]] __device__ unsigned atomicAdd([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicAdd"), decuda::intrinsic("atomicAdd")]] __device__ unsigned long long atomicAdd([[decuda::ref]] unsigned long long *address, unsigned long long value);
[[decuda::go("cuda.AtomicAddFloat"), decuda::intrinsic("atomicAdd")]] __device__ float atomicAdd([[decuda::ref]] float *address, float value);
[[decuda::go("cuda.AtomicAddFloat"), decuda::intrinsic("atomicAdd")]] __device__ double atomicAdd([[decuda::ref]] double *address, double value);
[[decuda::go("cuda.AtomicSub"), decuda::intrinsic("atomicSub")]] __device__ int atomicSub([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicSub"), decuda::intrinsic("atomicSub")]] __device__ unsigned atomicSub([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicMin"), decuda::intrinsic("atomicMin")]] __device__ int atomicMin([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicMin"), decuda::intrinsic("atomicMin")]] __device__ unsigned atomicMin([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicMin"), decuda::intrinsic("atomicMin")]] __device__ long long atomicMin([[decuda::ref]] long long *address, long long value);
[[decuda::go("cuda.AtomicMin"), decuda::intrinsic("atomicMin")]] __device__ unsigned long long atomicMin([[decuda::ref]] unsigned long long *address, unsigned long long value);
[[decuda::go("cuda.AtomicMax"), decuda::intrinsic("atomicMax")]] __device__ int atomicMax([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicMax"), decuda::intrinsic("atomicMax")]] __device__ unsigned atomicMax([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicMax"), decuda::intrinsic("atomicMax")]] __device__ long long atomicMax([[decuda::ref]] long long *address, long long value);
[[decuda::go("cuda.AtomicMax"), decuda::intrinsic("atomicMax")]] __device__ unsigned long long atomicMax([[decuda::ref]] unsigned long long *address, unsigned long long value);
[[decuda::go("cuda.AtomicAnd"), decuda::intrinsic("atomicAnd")]] __device__ int atomicAnd([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicAnd"), decuda::intrinsic("atomicAnd")]] __device__ unsigned atomicAnd([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicAnd"), decuda::intrinsic("atomicAnd")]] __device__ long long atomicAnd([[decuda::ref]] long long *address, long long value);
[[decuda::go("cuda.AtomicAnd"), decuda::intrinsic("atomicAnd")]] __device__ unsigned long long atomicAnd([[decuda::ref]] unsigned long long *address, unsigned long long value);
[[decuda::go("cuda.AtomicOr"), decuda::intrinsic("atomicOr")]] __device__ int atomicOr([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicOr"), decuda::intrinsic("atomicOr")]] __device__ unsigned atomicOr([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicOr"), decuda::intrinsic("atomicOr")]] __device__ long long atomicOr([[decuda::ref]] long long *address, long long value);
[[decuda::go("cuda.AtomicOr"), decuda::intrinsic("atomicOr")]] __device__ unsigned long long atomicOr([[decuda::ref]] unsigned long long *address, unsigned long long value);
[[decuda::go("cuda.AtomicXor"), decuda::intrinsic("atomicXor")]] __device__ int atomicXor([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicXor"), decuda::intrinsic("atomicXor")]] __device__ unsigned atomicXor([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicXor"), decuda::intrinsic("atomicXor")]] __device__ long long atomicXor([[decuda::ref]] long long *address, long long value);
[[decuda::go("cuda.AtomicXor"), decuda::intrinsic("atomicXor")]] __device__ unsigned long long atomicXor([[decuda::ref]] unsigned long long *address, unsigned long long value);
[[decuda::go("cuda.AtomicInc"), decuda::intrinsic("atomicInc")]] __device__ unsigned atomicInc([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicDec"), decuda::intrinsic("atomicDec")]] __device__ unsigned atomicDec([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicExch"), decuda::intrinsic("atomicExch")]] __device__ int atomicExch([[decuda::ref]] int *address, int value);
[[decuda::go("cuda.AtomicExch"), decuda::intrinsic("atomicExch")]] __device__ unsigned atomicExch([[decuda::ref]] unsigned *address, unsigned value);
[[decuda::go("cuda.AtomicExch"), decuda::intrinsic("atomicExch")]] __device__ unsigned long long atomicExch([[decuda::ref]] unsigned long long *address, unsigned long long value);
[[decuda::go("cuda.AtomicExch"), decuda::intrinsic("atomicExch")]] __device__ float atomicExch([[decuda::ref]] float *address, float value);
[[decuda::go("cuda.AtomicCAS"), decuda::intrinsic("atomicCAS")]] __device__ int atomicCAS([[decuda::ref]] int *address, int expected, int value);
[[decuda::go("cuda.AtomicCAS"), decuda::intrinsic("atomicCAS")]] __device__ unsigned atomicCAS([[decuda::ref]] unsigned *address, unsigned expected, unsigned value);
[[decuda::go("cuda.AtomicCAS"), decuda::intrinsic("atomicCAS")]] __device__ unsigned long long atomicCAS([[decuda::ref]] unsigned long long *address, unsigned long long expected, unsigned long long value);
[[decuda::go("cuda.AtomicCAS"), decuda::intrinsic("atomicCAS")]] __device__ unsigned short atomicCAS([[decuda::ref]] unsigned short *address, unsigned short expected, unsigned short value);

template <class T, class V> [[decuda::inline]] __device__ T atomicAdd_block(T *address, V value) { return atomicAdd(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicSub_block(T *address, V value) { return atomicSub(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicMin_block(T *address, V value) { return atomicMin(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicMax_block(T *address, V value) { return atomicMax(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicAnd_block(T *address, V value) { return atomicAnd(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicOr_block(T *address, V value) { return atomicOr(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicXor_block(T *address, V value) { return atomicXor(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicInc_block(T *address, V value) { return atomicInc(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicDec_block(T *address, V value) { return atomicDec(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicExch_block(T *address, V value) { return atomicExch(address, value); }
template <class T, class E, class V> [[decuda::inline]] __device__ T atomicCAS_block(T *address, E expected, V value) { return atomicCAS(address, expected, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicAdd_system(T *address, V value) { return atomicAdd(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicSub_system(T *address, V value) { return atomicSub(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicMin_system(T *address, V value) { return atomicMin(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicMax_system(T *address, V value) { return atomicMax(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicAnd_system(T *address, V value) { return atomicAnd(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicOr_system(T *address, V value) { return atomicOr(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicXor_system(T *address, V value) { return atomicXor(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicInc_system(T *address, V value) { return atomicInc(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicDec_system(T *address, V value) { return atomicDec(address, value); }
template <class T, class V> [[decuda::inline]] __device__ T atomicExch_system(T *address, V value) { return atomicExch(address, value); }
template <class T, class E, class V> [[decuda::inline]] __device__ T atomicCAS_system(T *address, E expected, V value) { return atomicCAS(address, expected, value); }
