// cuRAND's device API, with the XORWOW, Philox and MRG32k3a generators.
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
#paste decuda/cuda/random_state.inc
};

struct [[decuda::go("curand.Philox")]] __attribute__((aligned(16))) curandStatePhilox4_32_10 {
    unsigned long long __state[8];
#paste decuda/cuda/random_state.inc
    [[decuda::go("Next4")]] __host__ __device__ uint4 next4();
    [[decuda::go("Uniform4")]] __host__ __device__ float4 uniform4();
    [[decuda::go("Uniform2Double")]] __host__ __device__ double2 uniform2_double();
    [[decuda::go("Normal4")]] __host__ __device__ float4 normal4();
};

struct [[decuda::go("curand.MRG32k3a")]] curandStateMRG32k3a {
    unsigned long long __state[6];
#paste decuda/cuda/random_state.inc
    [[decuda::go("SkipSequences")]] __host__ __device__ void skip_sequences(unsigned long long n);
};

typedef curandStateMRG32k3a curandStateMRG32k3a_t;
typedef curandStateXORWOW curandStateXORWOW_t, curandState_t, curandState;
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

#each name in Mtgp32 Sobol32 Sobol64 ScrambledSobol32 ScrambledSobol64
struct [[decuda::unsupported("cuRAND's ${name} generator", "use curandState, curandStatePhilox4_32_10_t or curandStateMRG32k3a")]] curandState${name} {};
typedef curandState${name} curandState${name}_t;
#end

template <class State> [[decuda::inline]]
inline void curand_init(unsigned long long seed, unsigned long long subsequence, unsigned long long offset, State *state)
{
    return state->init(seed, subsequence, offset);
}
template <class State> [[decuda::inline]] inline void skipahead(unsigned long long n, State *state) { return state->skip(n); }
template <class State> [[decuda::inline]] inline void skipahead_sequence(unsigned long long n, State *state) { return state->skip_subsequences(n); }
[[decuda::inline]] inline void skipahead_sequence(unsigned long long n, curandStateMRG32k3a *state) { return state->skip_sequences(n); }
[[decuda::inline]] inline void skipahead_subsequence(unsigned long long n, curandStateMRG32k3a *state) { return state->skip_subsequences(n); }
template <class State> [[decuda::inline]] inline unsigned curand(State *state) { return state->next(); }
template <class State> [[decuda::inline]] inline uint4 curand4(State *state) { return state->next4(); }
template <class State> [[decuda::inline]] inline float2 curand_normal2(State *state) { return state->normal2(); }
#each f in uniform normal
#each (Result, form) in (float, ) (double, _double) (double2, 2_double) (float4, 4)
template <class State> [[decuda::inline]] inline ${Result} curand_${f}${form}(State *state) { return state->${f}${form}(); }
#end
template <class State> double4 curand_${f}4_double(State *state)
{
    const double2 a = state->${f}2_double(), b = state->${f}2_double();
    return double4{a.x, a.y, b.x, b.y};
}
#end

#each (T, form, exp) in (float, , ::expf) (double, _double, ::exp)
template <class State> [[decuda::inline]] inline ${T} curand_log_normal${form}(State *state, ${T} mean, ${T} deviation) { return state->log_normal${form}(mean, deviation); }
template <class State> ${T}2 curand_log_normal2${form}(State *state, ${T} mean, ${T} deviation)
{
    const ${T}2 pair = state->normal2${form}();
    return ${T}2{${exp}(mean + deviation * pair.x), ${exp}(mean + deviation * pair.y)};
}
template <class State> ${T}4 curand_log_normal4${form}(State *state, ${T} mean, ${T} deviation)
{
    const ${T}2 a = curand_log_normal2${form}(state, mean, deviation), b = curand_log_normal2${form}(state, mean, deviation);
    return ${T}4{a.x, a.y, b.x, b.y};
}
#end

#each f in poisson poisson4 discrete
[[decuda::unsupported("curand_${f}", "draw it from curand_uniform")]] int curand_${f}(...);
#end
