    // What every state of cuRAND can do.
    [[decuda::go("Init")]] __host__ __device__ void init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset);
    [[decuda::go("Skip")]] __host__ __device__ void skip(unsigned long long n);
    [[decuda::go("SkipSubsequences")]] __host__ __device__ void skip_subsequences(unsigned long long n);
    [[decuda::go("Next")]] __host__ __device__ unsigned next();
    [[decuda::go("Uniform")]] __host__ __device__ float uniform();
    [[decuda::go("UniformDouble")]] __host__ __device__ double uniform_double();
    [[decuda::go("Normal")]] __host__ __device__ float normal();
    [[decuda::go("NormalDouble")]] __host__ __device__ double normal_double();
    [[decuda::go("Normal2")]] __host__ __device__ float2 normal2();
    [[decuda::go("Normal2Double")]] __host__ __device__ double2 normal2_double();
    [[decuda::go("LogNormal")]] __host__ __device__ float log_normal(float mean, float deviation);
    [[decuda::go("LogNormalDouble")]] __host__ __device__ double log_normal_double(double mean, double deviation);
