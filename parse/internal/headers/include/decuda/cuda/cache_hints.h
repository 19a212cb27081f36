// Loads and stores with cache hints, which are plain accesses here.
#pragma once
#include <decuda/cuda/same.h>

#each f in ldg ldca ldcg ldcs ldlu
template <class T> [[decuda::inline]] __device__ inline T __${f}(const T *p) { return *p; }
#end
template <class T> __device__ inline T __ldcv(const T *p) { return *(const volatile T *)p; }
#each f in stwb stcg stcs stwt
template <class T> [[decuda::inline]] __device__ inline void __${f}(T *p, typename __decuda::same<T>::type value) { return (void)(*p = value); }
#end
