// Only the plain API is here: no callbacks, and one GPU.
#pragma once
#include <cufft.h>
#include <library_types.h>

[[decuda::go("cufft.XtMakePlanMany")]] cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, [[decuda::slice]] long long *sizes, [[decuda::slice]] long long *in_embed, long long in_stride, long long in_distance, cudaDataType in, [[decuda::slice]] long long *out_embed, long long out_stride, long long out_distance, cudaDataType out, long long batch, [[decuda::ref]] size_t *work_size, cudaDataType execution);
[[decuda::go("cufft.XtExec")]] cufftResult cufftXtExec(cufftHandle plan, void *in, void *out, int direction);

#ifdef __cplusplus
[[decuda::unsupported("a callback of cuFFT", "run a kernel before or after the transform")]] int cufftXtSetCallback(...);
#each f in SetGPUs Malloc Free Memcpy ExecDescriptor ExecDescriptorC2C ExecDescriptorZ2Z
[[decuda::unsupported("cuFFT on several GPUs", "use a plain plan")]] int cufftXt${f}(...);
#end
#endif
