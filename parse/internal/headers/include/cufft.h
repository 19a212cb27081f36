// cuFFT in one to three dimensions.
#pragma once
#include <cuComplex.h>
#include <cuda_runtime.h>

#define _CUFFT_H_
#define CUFFT_FORWARD (-1)
#define CUFFT_INVERSE 1

enum cufftResult_t : int {
    CUFFT_SUCCESS,
    CUFFT_INVALID_PLAN,
    CUFFT_ALLOC_FAILED,
    CUFFT_INVALID_TYPE,
    CUFFT_INVALID_VALUE,
    CUFFT_INTERNAL_ERROR,
    CUFFT_EXEC_FAILED,
    CUFFT_SETUP_FAILED,
    CUFFT_INVALID_SIZE,
    CUFFT_UNALIGNED_DATA,
    CUFFT_INCOMPLETE_PARAMETER_LIST,
    CUFFT_INVALID_DEVICE,
    CUFFT_PARSE_ERROR,
    CUFFT_NO_WORKSPACE,
    CUFFT_NOT_IMPLEMENTED,
    CUFFT_LICENSE_ERROR,
    CUFFT_NOT_SUPPORTED,
    CUFFT_MISSING_DEPENDENCY,
    CUFFT_NVRTC_FAILURE,
    CUFFT_NVJITLINK_FAILURE,
    CUFFT_NVSHMEM_FAILURE
};
enum [[decuda::go("cufft.Type")]] cufftType_t : int {
    CUFFT_C2C [[decuda::go("cufft.C2C")]] = 0x29,
    CUFFT_R2C [[decuda::go("cufft.R2C")]] = 0x2a,
    CUFFT_C2R [[decuda::go("cufft.C2R")]] = 0x2c,
    CUFFT_Z2Z [[decuda::go("cufft.Z2Z")]] = 0x69,
    CUFFT_D2Z [[decuda::go("cufft.D2Z")]] = 0x6a,
    CUFFT_Z2D [[decuda::go("cufft.Z2D")]] = 0x6c
};
typedef enum cufftResult_t cufftResult;
typedef enum cufftType_t cufftType;
typedef int cufftHandle;
typedef float cufftReal;
typedef double cufftDoubleReal;
typedef cuComplex cufftComplex;
typedef cuDoubleComplex cufftDoubleComplex;

[[decuda::go("cufft.Create")]] cufftResult cufftCreate([[decuda::ref]] cufftHandle *plan);
[[decuda::go("cufft.Destroy")]] cufftResult cufftDestroy(cufftHandle plan);
[[decuda::go("cufft.SetStream")]] cufftResult cufftSetStream(cufftHandle plan, cudaStream_t stream);
[[decuda::inline]] inline cufftResult cufftGetSize(cufftHandle plan, size_t *work_size) { return *work_size = 0, CUFFT_SUCCESS; }
[[decuda::inline]] inline cufftResult cufftGetVersion(int *version) { return *version = 12000, CUFFT_SUCCESS; }
[[decuda::inline]] inline cufftResult cufftSetAutoAllocation(cufftHandle plan, int enabled) { return CUFFT_SUCCESS; }
[[decuda::inline]] inline cufftResult cufftSetWorkArea(cufftHandle plan, void *area) { return CUFFT_SUCCESS; }

[[decuda::go("cufft.Plan1d")]] cufftResult cufftPlan1d([[decuda::ref]] cufftHandle *plan, int n, cufftType type, int batch);
[[decuda::go("cufft.MakePlan1d")]] cufftResult cufftMakePlan1d(cufftHandle plan, int n, cufftType type, int batch, [[decuda::ref]] size_t *work_size);
[[decuda::go("cufft.Plan2d")]] cufftResult cufftPlan2d([[decuda::ref]] cufftHandle *plan, int nx, int ny, cufftType type);
[[decuda::go("cufft.MakePlan2d")]] cufftResult cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, [[decuda::ref]] size_t *work_size);
[[decuda::go("cufft.Plan3d")]] cufftResult cufftPlan3d([[decuda::ref]] cufftHandle *plan, int nx, int ny, int nz, cufftType type);
[[decuda::go("cufft.MakePlan3d")]] cufftResult cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, [[decuda::ref]] size_t *work_size);
[[decuda::go("cufft.PlanMany")]] cufftResult cufftPlanMany([[decuda::ref]] cufftHandle *plan, int rank, [[decuda::slice]] int *sizes, [[decuda::slice]] int *in_embed, int in_stride, int in_distance, [[decuda::slice]] int *out_embed, int out_stride, int out_distance, cufftType type, int batch);
[[decuda::go("cufft.MakePlanMany")]] cufftResult cufftMakePlanMany(cufftHandle plan, int rank, [[decuda::slice]] int *sizes, [[decuda::slice]] int *in_embed, int in_stride, int in_distance, [[decuda::slice]] int *out_embed, int out_stride, int out_distance, cufftType type, int batch, [[decuda::ref]] size_t *work_size);
[[decuda::go("cufft.MakePlanMany")]] cufftResult cufftMakePlanMany64(cufftHandle plan, int rank, [[decuda::slice]] long long *sizes, [[decuda::slice]] long long *in_embed, long long in_stride, long long in_distance, [[decuda::slice]] long long *out_embed, long long out_stride, long long out_distance, cufftType type, long long batch, [[decuda::ref]] size_t *work_size);

// No work area is needed.
#each (f, plan) in (Estimate, ) (GetSize, cufftHandle plan,)
[[decuda::inline]] inline cufftResult cufft${f}1d(${plan} int n, cufftType type, int batch, size_t *work_size) { return cufftGetSize(0, work_size); }
[[decuda::inline]] inline cufftResult cufft${f}2d(${plan} int nx, int ny, cufftType type, size_t *work_size) { return cufftGetSize(0, work_size); }
[[decuda::inline]] inline cufftResult cufft${f}3d(${plan} int nx, int ny, int nz, cufftType type, size_t *work_size) { return cufftGetSize(0, work_size); }
[[decuda::inline]] inline cufftResult cufft${f}Many(${plan} int rank, int *sizes, int *in_embed, int in_stride, int in_distance, int *out_embed, int out_stride, int out_distance, cufftType type, int batch, size_t *work_size) { return cufftGetSize(0, work_size); }
#end

[[decuda::go("cufft.ExecC2C")]] cufftResult cufftExecC2C(cufftHandle plan, [[decuda::slice]] cufftComplex *in, [[decuda::slice]] cufftComplex *out, int direction);
[[decuda::go("cufft.ExecR2C")]] cufftResult cufftExecR2C(cufftHandle plan, [[decuda::slice]] cufftReal *in, [[decuda::slice]] cufftComplex *out);
[[decuda::go("cufft.ExecC2R")]] cufftResult cufftExecC2R(cufftHandle plan, [[decuda::slice]] cufftComplex *in, [[decuda::slice]] cufftReal *out);
[[decuda::go("cufft.ExecZ2Z")]] cufftResult cufftExecZ2Z(cufftHandle plan, [[decuda::slice]] cufftDoubleComplex *in, [[decuda::slice]] cufftDoubleComplex *out, int direction);
[[decuda::go("cufft.ExecD2Z")]] cufftResult cufftExecD2Z(cufftHandle plan, [[decuda::slice]] cufftDoubleReal *in, [[decuda::slice]] cufftDoubleComplex *out);
[[decuda::go("cufft.ExecZ2D")]] cufftResult cufftExecZ2D(cufftHandle plan, [[decuda::slice]] cufftDoubleComplex *in, [[decuda::slice]] cufftDoubleReal *out);
