// NVTX annotations, which do nothing without a profiler.
#pragma once
#include <stdint.h>

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

enum { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB };
enum { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII };
typedef uint64_t nvtxRangeId_t;

typedef struct {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t messageType;
    struct { const char *ascii; } message;
} nvtxEventAttributes_t;

[[decuda::inline]] inline int nvtxRangePushA(const char *name) { return -2; }
[[decuda::inline]] inline int nvtxRangePushEx(const nvtxEventAttributes_t *attributes) { return -2; }
[[decuda::inline]] inline int nvtxRangePop(void) { return -2; }
[[decuda::inline]] inline nvtxRangeId_t nvtxRangeStartA(const char *name) { return 0; }
[[decuda::inline]] inline nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t *attributes) { return 0; }
[[decuda::inline]] inline void nvtxRangeEnd(nvtxRangeId_t range) { return (void)0; }
[[decuda::inline]] inline void nvtxMarkA(const char *name) { return (void)0; }
[[decuda::inline]] inline void nvtxMarkEx(const nvtxEventAttributes_t *attributes) { return (void)0; }
[[decuda::inline]] inline void nvtxNameOsThreadA(uint32_t thread, const char *name) { return (void)0; }
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxMark nvtxMarkA
#define nvtxNameOsThread nvtxNameOsThreadA
#each name in CudaStream CudaEvent CudaDevice Category
#define nvtxName${name}A(object, text) ((void)(object), (void)(text))
#define nvtxName${name} nvtxName${name}A
#end

typedef struct nvtxDomainRegistration_st *nvtxDomainHandle_t;
[[decuda::inline]] inline nvtxDomainHandle_t nvtxDomainCreateA(const char *name) { return 0; }
[[decuda::inline]] inline void nvtxDomainDestroy(nvtxDomainHandle_t domain) { return (void)0; }
[[decuda::inline]] inline int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t *attributes) { return -2; }
[[decuda::inline]] inline int nvtxDomainRangePop(nvtxDomainHandle_t domain) { return -2; }
