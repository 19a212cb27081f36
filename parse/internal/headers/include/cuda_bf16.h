// __nv_bfloat16 and its pairs.
#pragma once
#include <cuda_fp16.h>

#each (H, T, B, GoName, TAG, one, infinity) in (bfloat16, __nv_bfloat16, B, BFloat16, BF16, 0x3f80, 0x7f80)
#paste decuda/cuda/half.inc
#end
