// abs, which <stdlib.h> and C++'s <math.h> both declare.
#pragma once

[[decuda::go("cmath.Abs"), decuda::pure]] __host__ __device__ int abs(int x);
[[decuda::go("cmath.Labs"), decuda::pure]] __host__ __device__ long labs(long x);
[[decuda::go("cmath.Labs"), decuda::pure]] __host__ __device__ long long llabs(long long x);

#ifdef __cplusplus
[[decuda::go("cmath.Labs"), decuda::pure]] __host__ __device__ long abs(long x);
[[decuda::go("cmath.Labs"), decuda::pure]] __host__ __device__ long long abs(long long x);
[[decuda::go("cmath.Fabsf"), decuda::pure]] __host__ __device__ float abs(float x);
[[decuda::go("math.Abs"), decuda::pure]] __host__ __device__ double abs(double x);
[[decuda::go("math.Abs"), decuda::pure]] __host__ __device__ long double abs(long double x);
namespace std { using ::abs; }
#endif
