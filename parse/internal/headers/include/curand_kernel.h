// cuRAND's device API, with the XORWOW and Philox generators.
#pragma once
#include <cuda_runtime.h>
#include <curand.h>
#include <math.h>

#define CURAND_2POW32_INV (2.3283064e-10f)
#define CURAND_2POW32_INV_DOUBLE (2.3283064365386963e-10)
#define CURAND_2POW53_INV_DOUBLE (1.1102230246251565e-16)
#define CURAND_2PI (6.2831855f)

// The states are plain data. Members whose names start with underscores only give them their size.
struct [[decuda::go("curand.XORWOW")]] curandStateXORWOW {
    unsigned d, v[5];
    unsigned long long __spare[3];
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
};

struct [[decuda::go("curand.Philox")]] __attribute__((aligned(16))) curandStatePhilox4_32_10 {
    unsigned long long __state[8];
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
    [[decuda::go("Next4")]] __host__ __device__ uint4 next4();
    [[decuda::go("Uniform4")]] __host__ __device__ float4 uniform4();
    [[decuda::go("Uniform2Double")]] __host__ __device__ double2 uniform2_double();
    [[decuda::go("Normal4")]] __host__ __device__ float4 normal4();
};

typedef curandStateXORWOW curandStateXORWOW_t, curandState_t, curandState;
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

struct [[decuda::unsupported("cuRAND's MRG32k3a generator", "use curandState or curandStatePhilox4_32_10_t")]] curandStateMRG32k3a {};
typedef curandStateMRG32k3a curandStateMRG32k3a_t;
struct [[decuda::unsupported("cuRAND's Mtgp32 generator", "use curandState or curandStatePhilox4_32_10_t")]] curandStateMtgp32 {};
typedef curandStateMtgp32 curandStateMtgp32_t;
struct [[decuda::unsupported("cuRAND's Sobol32 generator", "use curandState or curandStatePhilox4_32_10_t")]] curandStateSobol32 {};
typedef curandStateSobol32 curandStateSobol32_t;
struct [[decuda::unsupported("cuRAND's Sobol64 generator", "use curandState or curandStatePhilox4_32_10_t")]] curandStateSobol64 {};
typedef curandStateSobol64 curandStateSobol64_t;
struct [[decuda::unsupported("cuRAND's ScrambledSobol32 generator", "use curandState or curandStatePhilox4_32_10_t")]] curandStateScrambledSobol32 {};
typedef curandStateScrambledSobol32 curandStateScrambledSobol32_t;
struct [[decuda::unsupported("cuRAND's ScrambledSobol64 generator", "use curandState or curandStatePhilox4_32_10_t")]] curandStateScrambledSobol64 {};
typedef curandStateScrambledSobol64 curandStateScrambledSobol64_t;

template <class State> [[decuda::inline]]
inline void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset, State *state)
{
    return state->init(seed, subsequence, offset);
}
template <class State> [[decuda::inline]] inline void skipahead(unsigned long long n, State *state) { return state->skip(n); }
template <class State> [[decuda::inline]] inline void skipahead_sequence(unsigned long long n, State *state) { return state->skip_subsequences(n); }
template <class State> [[decuda::inline]] inline unsigned curand(State *state) { return state->next(); }
template <class State> [[decuda::inline]] inline uint4 curand4(State *state) { return state->next4(); }
template <class State> [[decuda::inline]] inline float curand_uniform(State *state) { return state->uniform(); }
template <class State> [[decuda::inline]] inline double curand_uniform_double(State *state) { return state->uniform_double(); }
template <class State> [[decuda::inline]] inline float curand_normal(State *state) { return state->normal(); }
template <class State> [[decuda::inline]] inline double curand_normal_double(State *state) { return state->normal_double(); }
template <class State> [[decuda::inline]] inline float2 curand_normal2(State *state) { return state->normal2(); }
template <class State> [[decuda::inline]] inline double2 curand_normal2_double(State *state) { return state->normal2_double(); }
template <class State> [[decuda::inline]] inline float4 curand_uniform4(State *state) { return state->uniform4(); }
template <class State> [[decuda::inline]] inline double2 curand_uniform2_double(State *state) { return state->uniform2_double(); }
template <class State> [[decuda::inline]] inline float4 curand_normal4(State *state) { return state->normal4(); }
template <class State> [[decuda::inline]] inline float curand_log_normal(State *state, float mean, float deviation) { return ::expf(mean + deviation * state->normal()); }
template <class State> [[decuda::inline]]
inline double curand_log_normal_double(State *state, double mean, double deviation)
{
    return ::exp(mean + deviation * state->normal_double());
}

template <class State> float2 curand_log_normal2(State *state, float mean, float deviation)
{
    float2 pair = state->normal2();
    return float2{::expf(mean + deviation * pair.x), ::expf(mean + deviation * pair.y)};
}

[[decuda::unsupported("cuRAND's Poisson and discrete distributions", "draw them from curand_uniform")]] int curand_poisson(...);
[[decuda::unsupported("cuRAND's Poisson and discrete distributions", "draw them from curand_uniform")]] int curand_poisson4(...);
[[decuda::unsupported("cuRAND's Poisson and discrete distributions", "draw them from curand_uniform")]] int curand_discrete(...);
