#pragma once
#include <decuda/va_list.h>

[[decuda::intrinsic("vaStart")]] __host__ __device__ va_list __decuda_va_start(void);

#define va_start(list, last) ((void)((list) = __decuda_va_start()))
#define va_arg(list, type) __builtin_va_arg(list, type)
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)0)
