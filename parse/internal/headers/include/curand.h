// cuRAND's host API, with the XORWOW, Philox and MRG32k3a generators.
#pragma once
#include <cuda_runtime.h>

#define CURAND_H_

enum [[decuda::go("curand.Status")]] curandStatus : int {
    CURAND_STATUS_SUCCESS [[decuda::go("curand.StatusSuccess")]] = 0,
    CURAND_STATUS_VERSION_MISMATCH [[decuda::go("curand.StatusVersionMismatch")]] = 100,
    CURAND_STATUS_NOT_INITIALIZED [[decuda::go("curand.StatusNotInitialized")]],
    CURAND_STATUS_ALLOCATION_FAILED [[decuda::go("curand.StatusAllocationFailed")]],
    CURAND_STATUS_TYPE_ERROR [[decuda::go("curand.StatusTypeError")]],
    CURAND_STATUS_OUT_OF_RANGE [[decuda::go("curand.StatusOutOfRange")]],
    CURAND_STATUS_LENGTH_NOT_MULTIPLE [[decuda::go("curand.StatusLengthNotMultiple")]],
    CURAND_STATUS_DOUBLE_PRECISION_REQUIRED [[decuda::go("curand.StatusDoublePrecisionRequired")]],
    CURAND_STATUS_LAUNCH_FAILURE [[decuda::go("curand.StatusLaunchFailure")]] = 201,
    CURAND_STATUS_PREEXISTING_FAILURE [[decuda::go("curand.StatusPreexistingFailure")]],
    CURAND_STATUS_INITIALIZATION_FAILED [[decuda::go("curand.StatusInitializationFailed")]],
    CURAND_STATUS_ARCH_MISMATCH [[decuda::go("curand.StatusArchMismatch")]],
    CURAND_STATUS_INTERNAL_ERROR [[decuda::go("curand.StatusInternalError")]] = 999
};
enum [[decuda::go("curand.RngType")]] curandRngType : int {
    CURAND_RNG_PSEUDO_DEFAULT [[decuda::go("curand.RngDefault")]] = 100,
    CURAND_RNG_PSEUDO_XORWOW [[decuda::go("curand.RngXORWOW")]] = 101,
    CURAND_RNG_PSEUDO_MRG32K3A [[decuda::go("curand.RngMRG32k3a")]] = 121,
    CURAND_RNG_PSEUDO_PHILOX4_32_10 [[decuda::go("curand.RngPhilox")]] = 161,
};
enum [[decuda::go("curand.Ordering")]] curandOrdering : int {
    CURAND_ORDERING_PSEUDO_BEST [[decuda::go("curand.OrderingBest")]] = 100,
    CURAND_ORDERING_PSEUDO_DEFAULT [[decuda::go("curand.OrderingDefault")]] = 101,
    CURAND_ORDERING_PSEUDO_LEGACY [[decuda::go("curand.OrderingLegacy")]] = 103
};
typedef enum curandStatus curandStatus_t;
typedef enum curandRngType curandRngType_t;
typedef enum curandOrdering curandOrdering_t;

#each name in PSEUDO_MTGP32 PSEUDO_MT19937 QUASI_DEFAULT QUASI_SOBOL32 QUASI_SCRAMBLED_SOBOL32 QUASI_SOBOL64 QUASI_SCRAMBLED_SOBOL64
[[decuda::unsupported("cuRAND's generator ${name}", "use CURAND_RNG_PSEUDO_DEFAULT, _PHILOX4_32_10 or _MRG32K3A")]] extern const curandRngType_t CURAND_RNG_${name};
#end
#each name in PSEUDO_SEEDED PSEUDO_DYNAMIC QUASI_DEFAULT
[[decuda::unsupported("cuRAND's ordering ${name}", "keep the default ordering")]] extern const curandOrdering_t CURAND_ORDERING_${name};
#end

struct [[decuda::go("curand.Generator"), decuda::handle, decuda::opaque(8)]] curandGenerator_st {};
typedef struct curandGenerator_st *curandGenerator_t;

[[decuda::go("curand.CreateGenerator")]] curandStatus_t curandCreateGenerator([[decuda::ref]] curandGenerator_t *generator, curandRngType_t type);
[[decuda::go("curand.CreateGenerator")]] curandStatus_t curandCreateGeneratorHost([[decuda::ref]] curandGenerator_t *generator, curandRngType_t type);
[[decuda::go("curand.DestroyGenerator")]] curandStatus_t curandDestroyGenerator(curandGenerator_t generator);
[[decuda::go("curand.SetSeed")]] curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t generator, unsigned long long seed);
[[decuda::go("curand.SetOffset")]] curandStatus_t curandSetGeneratorOffset(curandGenerator_t generator, unsigned long long offset);
[[decuda::go("curand.SetStream")]] curandStatus_t curandSetStream(curandGenerator_t generator, cudaStream_t stream);
[[decuda::go("curand.SetOrdering")]] curandStatus_t curandSetGeneratorOrdering(curandGenerator_t generator, curandOrdering_t ordering);
[[decuda::inline]] inline curandStatus_t curandGetVersion(int *version) { return *version = 10400, CURAND_STATUS_SUCCESS; }
[[decuda::inline]] inline curandStatus_t curandGenerateSeeds(curandGenerator_t generator) { return CURAND_STATUS_SUCCESS; }

[[decuda::go("curand.Generate")]] curandStatus_t curandGenerate(curandGenerator_t generator, [[decuda::slice]] unsigned *out, size_t n);
[[decuda::go("curand.GenerateUniform")]] curandStatus_t curandGenerateUniform(curandGenerator_t generator, [[decuda::slice]] float *out, size_t n);
[[decuda::go("curand.GenerateUniformDouble")]] curandStatus_t curandGenerateUniformDouble(curandGenerator_t generator, [[decuda::slice]] double *out, size_t n);
[[decuda::go("curand.GenerateNormal")]] curandStatus_t curandGenerateNormal(curandGenerator_t generator, [[decuda::slice]] float *out, size_t n, float mean, float deviation);
[[decuda::go("curand.GenerateNormalDouble")]] curandStatus_t curandGenerateNormalDouble(curandGenerator_t generator, [[decuda::slice]] double *out, size_t n, double mean, double deviation);
[[decuda::go("curand.GenerateLogNormal")]] curandStatus_t curandGenerateLogNormal(curandGenerator_t generator, [[decuda::slice]] float *out, size_t n, float mean, float deviation);
[[decuda::go("curand.GenerateLogNormalDouble")]] curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t generator, [[decuda::slice]] double *out, size_t n, double mean, double deviation);

[[decuda::unsupported("cuRAND's Poisson distribution", "draw it from uniform values")]] curandStatus_t curandGeneratePoisson(curandGenerator_t generator, unsigned *out, size_t n, double lambda);
[[decuda::unsupported("a quasi-random generator of cuRAND", "use a pseudo-random one")]] curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t generator, unsigned dimensions);
[[decuda::unsupported("a quasi-random generator of cuRAND", "use a pseudo-random one")]] curandStatus_t curandGenerateLongLong(curandGenerator_t generator, unsigned long long *out, size_t n);
