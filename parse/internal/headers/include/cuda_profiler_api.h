// There is no profiler to start or stop.
#pragma once
#include <cuda_runtime.h>

[[decuda::inline]] inline cudaError_t cudaProfilerStart(void) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaProfilerStop(void) { return cudaSuccess; }
