// The 32-bit addresses by which inline PTX refers to shared memory.
#pragma once
#include <stddef.h>

[[decuda::go("SharedAddress"), decuda::intrinsic("blockMethod")]] __device__ unsigned __nvvm_get_smem_pointer(const void *p);
[[decuda::go("SharedPointer"), decuda::intrinsic("blockMethod")]] __device__ void *__decuda_shared_pointer(unsigned address);
[[decuda::inline]] __device__ inline size_t __cvta_generic_to_shared(const void *p) { return __nvvm_get_smem_pointer(p); }
[[decuda::inline]] __device__ inline void *__cvta_shared_to_generic(size_t address) { return __decuda_shared_pointer(address); }
[[decuda::inline]] __device__ inline size_t __cvta_generic_to_global(const void *p) { return (size_t)p; }
