// The checks, timers, arguments and comparisons of the old SDK's utility library.
#pragma once
#include <cuda_runtime.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define CUDA_SAFE_CALL_NO_SYNC(call) __cutil_check((call), __FILE__, __LINE__)
#define CUDA_SAFE_CALL(call) CUDA_SAFE_CALL_NO_SYNC(call)
#define CUT_CHECK_ERROR(message) CUDA_SAFE_CALL(cudaGetLastError())
#define CUT_SAFE_CALL(call) ((void)(call))
#define CUT_DEVICE_INIT(...) ((void)0)
#define CUT_EXIT(argc, argv) exit(EXIT_SUCCESS)
#define CUFFT_SAFE_CALL(call) CUDA_SAFE_CALL((call) ? cudaErrorUnknown : cudaSuccess)
#define cufftSafeCall CUFFT_SAFE_CALL
#define cutilSafeThreadSync() CUDA_SAFE_CALL(cudaDeviceSynchronize())
#define cutilSafeCall CUDA_SAFE_CALL
#define cutilSafeCallNoSync CUDA_SAFE_CALL
#define cutilCheckMsg CUT_CHECK_ERROR
#define cutilCheckError CUT_SAFE_CALL
#define cutilDeviceInit CUT_DEVICE_INIT
#define cutilExit CUT_EXIT
#define cutilDeviceSynchronize cudaDeviceSynchronize
#define cutilDeviceReset cudaDeviceReset

enum CUTBoolean { CUTFalse, CUTTrue };

inline void __cutil_check(cudaError_t status, const char *file, int line)
{
    if (status == cudaSuccess) return;
    fprintf(stderr, "%s:%d: CUDA error: %s\n", file, line, cudaGetErrorString(status));
    exit(1);
}

[[decuda::inline]] inline int cutGetMaxGflopsDeviceId() { return 0; }

struct __cutil_timer { clock_t total, started; bool running; int runs; };
inline __cutil_timer *__cutil_timers;
inline unsigned __cutil_timer_count;

inline CUTBoolean cutResetTimer(unsigned timer)
{
    __cutil_timers[timer] = {0, clock(), __cutil_timers[timer].running, 0};
    return CUTTrue;
}

inline CUTBoolean cutCreateTimer(unsigned *timer)
{
    *timer = ++__cutil_timer_count;
    __cutil_timers = (__cutil_timer *)realloc(__cutil_timers, (*timer + 1) * sizeof(__cutil_timer));
    __cutil_timers[*timer] = {};
    return CUTTrue;
}

inline CUTBoolean cutStartTimer(unsigned timer)
{
    __cutil_timer &t = __cutil_timers[timer];
    t = {t.total, clock(), true, t.runs};
    return CUTTrue;
}

inline CUTBoolean cutStopTimer(unsigned timer)
{
    __cutil_timer &t = __cutil_timers[timer];
    t = {t.total + clock() - t.started, 0, false, t.runs + 1};
    return CUTTrue;
}

inline float cutGetTimerValue(unsigned timer)
{
    const __cutil_timer &t = __cutil_timers[timer];
    return (t.total + (t.running ? clock() - t.started : 0)) / 1e3f;
}

inline float cutGetAverageTimerValue(unsigned timer) { return __cutil_timers[timer].total / 1e3f / __cutil_timers[timer].runs; }
[[decuda::inline]] inline CUTBoolean cutDeleteTimer(unsigned timer) { return CUTTrue; }

[[decuda::inline]] inline void cutFree(void *p) { return free(p); }

// __cutil_argument returns what follows the name in the last -name or --name=value, or null.
inline const char *__cutil_argument(int argc, const char **argv, const char *name)
{
    const size_t length = strlen(name);
    for (int i = argc - 1; i > 0; i--) {
        const char *flag = argv[i] + strspn(argv[i], "-");
        if (flag > argv[i] && !strncmp(flag, name, length) && (!flag[length] || flag[length] == '=')) return flag + length;
    }
    return nullptr;
}

inline CUTBoolean cutCheckCmdLineFlag(int argc, const char **argv, const char *name) { return __cutil_argument(argc, argv, name) ? CUTTrue : CUTFalse; }

#each (kind, T, read) in (i, int, atoi) (f, float, atof) (str, char *, strdup)
inline CUTBoolean cutGetCmdLineArgument${kind}(int argc, const char **argv, const char *name, ${T} *value)
{
    const char *rest = __cutil_argument(argc, argv, name);
    if (!rest || !*rest) return CUTFalse;
    *value = ${read}(rest + 1);
    return CUTTrue;
}
#end

#each (kind, T, tolerance, margin) in (f, float, , 0) (i, int, , 0) (ub, unsigned char, , 0) (fe, float, ,float epsilon, epsilon)
inline CUTBoolean cutCompare${kind}(const ${T} *reference, const ${T} *data, unsigned n${tolerance})
{
    for (unsigned i = 0; i < n; i++)
        if (!(fabs((double)reference[i] - data[i]) <= ${margin})) return CUTFalse;
    return CUTTrue;
}
#end

inline CUTBoolean cutCompareL2fe(const float *reference, const float *data, unsigned n, float epsilon)
{
    double error = 0, size = 0;
    for (unsigned i = 0; i < n; i++) {
        error += (reference[i] - data[i]) * (reference[i] - data[i]);
        size += reference[i] * reference[i];
    }
    return sqrt(error / size) < epsilon ? CUTTrue : CUTFalse;
}
