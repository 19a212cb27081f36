// Loads and stores with cache hints, which are plain accesses here.
#pragma once
#include <decuda/cuda/same.h>

template <class T> [[decuda::inline]] __device__ inline T __ldg(const T *p) { return *p; }
template <class T> [[decuda::inline]] __device__ inline T __ldca(const T *p) { return *p; }
template <class T> [[decuda::inline]] __device__ inline T __ldcg(const T *p) { return *p; }
template <class T> [[decuda::inline]] __device__ inline T __ldcs(const T *p) { return *p; }
template <class T> [[decuda::inline]] __device__ inline T __ldlu(const T *p) { return *p; }
template <class T> __device__ inline T __ldcv(const T *p) { return *(const volatile T *)p; }
template <class T> [[decuda::inline]] __device__ inline void __stwb(T *p, typename __decuda::same<T>::type value) { return (void)(*p = value); }
template <class T> [[decuda::inline]] __device__ inline void __stcg(T *p, typename __decuda::same<T>::type value) { return (void)(*p = value); }
template <class T> [[decuda::inline]] __device__ inline void __stcs(T *p, typename __decuda::same<T>::type value) { return (void)(*p = value); }
template <class T> [[decuda::inline]] __device__ inline void __stwt(T *p, typename __decuda::same<T>::type value) { return (void)(*p = value); }
