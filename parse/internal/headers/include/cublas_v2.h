// cuBLAS.
#pragma once
#include <cuda_runtime.h>
#include <library_types.h>

#define CUBLAS_V2_H_
#define CUBLAS_API_H_
#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VERSION 130100

enum [[decuda::go("cublas.Status")]] cublasStatus : int {
    CUBLAS_STATUS_SUCCESS [[decuda::go("cublas.StatusSuccess")]] = 0,
    CUBLAS_STATUS_NOT_INITIALIZED [[decuda::go("cublas.StatusNotInitialized")]] = 1,
    CUBLAS_STATUS_ALLOC_FAILED [[decuda::go("cublas.StatusAllocFailed")]] = 3,
    CUBLAS_STATUS_INVALID_VALUE [[decuda::go("cublas.StatusInvalidValue")]] = 7,
    CUBLAS_STATUS_ARCH_MISMATCH [[decuda::go("cublas.StatusArchMismatch")]] = 8,
    CUBLAS_STATUS_MAPPING_ERROR [[decuda::go("cublas.StatusMappingError")]] = 11,
    CUBLAS_STATUS_EXECUTION_FAILED [[decuda::go("cublas.StatusExecutionFailed")]] = 13,
    CUBLAS_STATUS_INTERNAL_ERROR [[decuda::go("cublas.StatusInternalError")]] = 14,
    CUBLAS_STATUS_NOT_SUPPORTED [[decuda::go("cublas.StatusNotSupported")]] = 15,
    CUBLAS_STATUS_LICENSE_ERROR [[decuda::go("cublas.StatusLicenseError")]] = 16
};
typedef enum cublasStatus cublasStatus_t;
enum [[decuda::go("cublas.Operation")]] cublasOperation : int {
    CUBLAS_OP_N [[decuda::go("cublas.OpN")]],
    CUBLAS_OP_T [[decuda::go("cublas.OpT")]],
    CUBLAS_OP_C [[decuda::go("cublas.OpC")]]
};
typedef enum cublasOperation cublasOperation_t;
enum [[decuda::go("cublas.FillMode")]] cublasFillMode : int {
    CUBLAS_FILL_MODE_LOWER [[decuda::go("cublas.FillModeLower")]],
    CUBLAS_FILL_MODE_UPPER [[decuda::go("cublas.FillModeUpper")]]
};
typedef enum cublasFillMode cublasFillMode_t;
enum [[decuda::go("cublas.DiagType")]] cublasDiagType : int {
    CUBLAS_DIAG_NON_UNIT [[decuda::go("cublas.DiagNonUnit")]],
    CUBLAS_DIAG_UNIT [[decuda::go("cublas.DiagUnit")]]
};
typedef enum cublasDiagType cublasDiagType_t;
enum [[decuda::go("cublas.SideMode")]] cublasSideMode : int {
    CUBLAS_SIDE_LEFT [[decuda::go("cublas.SideLeft")]],
    CUBLAS_SIDE_RIGHT [[decuda::go("cublas.SideRight")]]
};
typedef enum cublasSideMode cublasSideMode_t;
enum [[decuda::go("cublas.PointerMode")]] cublasPointerMode : int {
    CUBLAS_POINTER_MODE_HOST [[decuda::go("cublas.PointerModeHost")]],
    CUBLAS_POINTER_MODE_DEVICE [[decuda::go("cublas.PointerModeDevice")]]
};
typedef enum cublasPointerMode cublasPointerMode_t;
enum [[decuda::go("cublas.Math")]] cublasMath : int {
    CUBLAS_DEFAULT_MATH,
    CUBLAS_TENSOR_OP_MATH,
    CUBLAS_PEDANTIC_MATH,
    CUBLAS_TF32_TENSOR_OP_MATH,
    CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
};
typedef enum cublasMath cublasMath_t;
enum cublasAtomicsMode : int {
    CUBLAS_ATOMICS_NOT_ALLOWED,
    CUBLAS_ATOMICS_ALLOWED
};
typedef enum cublasAtomicsMode cublasAtomicsMode_t;
enum cublasComputeType : int {
    CUBLAS_COMPUTE_16F = 64,
    CUBLAS_COMPUTE_16F_PEDANTIC,
    CUBLAS_COMPUTE_32F = 68,
    CUBLAS_COMPUTE_32F_PEDANTIC,
    CUBLAS_COMPUTE_64F,
    CUBLAS_COMPUTE_64F_PEDANTIC,
    CUBLAS_COMPUTE_32I,
    CUBLAS_COMPUTE_32I_PEDANTIC,
    CUBLAS_COMPUTE_32F_FAST_16F,
    CUBLAS_COMPUTE_32F_FAST_16BF,
    CUBLAS_COMPUTE_32F_FAST_TF32 = 77
};
typedef enum cublasComputeType cublasComputeType_t;
enum cublasGemmAlgo : int {
    CUBLAS_GEMM_DEFAULT = -1,
    CUBLAS_GEMM_DFALT = -1,
    CUBLAS_GEMM_AUTOTUNE = 999,
    CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
    CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
#each n in 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
    CUBLAS_GEMM_ALGO${n} = ${n},
    CUBLAS_GEMM_ALGO${n}_TENSOR_OP = 100 + ${n},
#end
};
typedef enum cublasGemmAlgo cublasGemmAlgo_t;

struct [[decuda::go("cublas.Handle"), decuda::handle, decuda::opaque(8)]] cublasContext {};
typedef struct cublasContext *cublasHandle_t;

[[decuda::go("cublas.Create")]] cublasStatus_t cublasCreate([[decuda::ref]] cublasHandle_t *h);
[[decuda::go("cublas.Destroy")]] cublasStatus_t cublasDestroy(cublasHandle_t h);
[[decuda::go("cublas.SetStream")]] cublasStatus_t cublasSetStream(cublasHandle_t h, cudaStream_t stream);
[[decuda::go("cublas.GetStream")]] cublasStatus_t cublasGetStream(cublasHandle_t h, [[decuda::ref]] cudaStream_t *stream);
[[decuda::go("cublas.SetPointerMode")]] cublasStatus_t cublasSetPointerMode(cublasHandle_t h, cublasPointerMode_t mode);
[[decuda::go("cublas.GetPointerMode")]] cublasStatus_t cublasGetPointerMode(cublasHandle_t h, [[decuda::ref]] cublasPointerMode_t *mode);
[[decuda::go("cublas.GetStatusName"), decuda::string, decuda::pure]] const char *cublasGetStatusName(cublasStatus_t status);
[[decuda::go("cublas.GetStatusString"), decuda::string, decuda::pure]] const char *cublasGetStatusString(cublasStatus_t status);
[[decuda::inline]] inline cublasStatus_t cublasGetVersion(cublasHandle_t h, int *version) { return *version = 130100, CUBLAS_STATUS_SUCCESS; }
[[decuda::go("cublas.SetMathMode")]] cublasStatus_t cublasSetMathMode(cublasHandle_t h, cublasMath_t mode);
[[decuda::go("cublas.GetMathMode")]] cublasStatus_t cublasGetMathMode(cublasHandle_t h, [[decuda::ref]] cublasMath_t *mode);
[[decuda::inline]] inline cublasStatus_t cublasSetAtomicsMode(cublasHandle_t h, cublasAtomicsMode_t mode) { return CUBLAS_STATUS_SUCCESS; }
[[decuda::inline]] inline cublasStatus_t cublasSetWorkspace(cublasHandle_t h, void *workspace, size_t bytes) { return CUBLAS_STATUS_SUCCESS; }

#each way in Set Get
[[decuda::go("cublas.CopyVector")]] cublasStatus_t cublas${way}Vector(int n, int element_size, const void *from, int from_step, void *to, int to_step);
[[decuda::go("cublas.CopyVectorAsync")]] cublasStatus_t cublas${way}VectorAsync(int n, int element_size, const void *from, int from_step, void *to, int to_step, cudaStream_t stream);
[[decuda::go("cublas.CopyMatrix")]] cublasStatus_t cublas${way}Matrix(int rows, int columns, int element_size, const void *from, int from_lead, void *to, int to_lead);
[[decuda::go("cublas.CopyMatrixAsync")]] cublasStatus_t cublas${way}MatrixAsync(int rows, int columns, int element_size, const void *from, int from_lead, void *to, int to_lead, cudaStream_t stream);
#end

#each (X, x, Norm, T, R, Pair, s, u) in (S, s, S, float, float, float, s, ) (D, d, D, double, double, double, s, )
#paste decuda/cublas/routines.inc
[[decuda::go("cublas.Rotg")]] cublasStatus_t cublas${X}rotg(cublasHandle_t h, [[decuda::ref]] ${T} *a, [[decuda::ref]] ${T} *b, [[decuda::ref]] ${T} *c, [[decuda::ref]] ${T} *s);
[[decuda::go("cublas.Rotm")]] cublasStatus_t cublas${X}rotm(cublasHandle_t h, int n, [[decuda::slice]] ${T} *x, int incx, [[decuda::slice]] ${T} *y, int incy, [[decuda::slice]] const ${T} *param);
#end

// The names with which the library exports its routines.
#each f in Create Destroy SetStream GetStream SetPointerMode GetPointerMode GetVersion Isamax Idamax Icamax Izamax Isamin Idamin Scnrm2 Dznrm2 Scasum Dzasum
#define cublas${f}_v2 cublas${f}
#end
#each X in S D C Z
#each f in axpy copy swap scal rot dot dotu dotc asum nrm2 gemv symv ger geru trmv trsv gemm symm syrk trmm trsm
#define cublas${X}${f}_v2 cublas${X}${f}
#end
#end

#ifdef __cplusplus
#include <decuda/cublas/complex.h>
#include <decuda/cublas/mixed.h>
#endif
