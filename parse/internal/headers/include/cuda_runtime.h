// The CUDA runtime API. Every .cu file includes it first, and gets the C headers that nvcc gives it.
#pragma once
#define __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_API_H__
#define __DRIVER_TYPES_H__
#define CUDART_VERSION 13000
#define CUDART_CB
#define CUDARTAPI

#include <limits.h>
#include <stddef.h>
#include <vector_functions.h>
#include <decuda/builtins.h>
#include <decuda/cuda/status.h>
#include <decuda/cuda/device.h>
#include <decuda/cuda/stream.h>
#include <decuda/cuda/memory.h>
#include <decuda/cuda/array.h>
#ifdef __cplusplus
#include <decuda/cuda/overloads.h>
#include <decuda/cuda/texture.h>
#include <decuda/cuda/graph.h>
#include <decuda/cuda/hints.h>
#include <decuda/cuda/refused.h>
#endif

#ifdef __CUDACC__
#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <math.h>
#include <stdlib.h>
#include <limits>
#include <new>
#include <type_traits>
#include <utility>
#include <decuda/std/algobase.h>
#include <string.h>
#include <time.h>
#include <decuda/math/cuda.h>
#include <decuda/math/float_intrinsics.h>
#include <decuda/math/integer_intrinsics.h>
#include <decuda/math/dpx.h>
#include <decuda/cuda/cache_hints.h>
#include <decuda/simt.h>
#include <decuda/cuda/builtin_atomics.h>
#include <decuda/cuda/launch_config.h>

[[decuda::go("cuda.Clock")]] __device__ clock_t clock(void);
[[decuda::go("cuda.Clock")]] __device__ long long clock64(void);
#endif
