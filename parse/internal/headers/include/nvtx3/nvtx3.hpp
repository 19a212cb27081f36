// NVTX's scoped ranges, which do nothing without a profiler.
#pragma once
#include <nvToolsExt.h>

#define NVTX3_FUNC_RANGE()

namespace nvtx3 {
struct scoped_range { template <class... Attributes> explicit scoped_range(const Attributes &...) {} };
template <class... Attributes> void mark(const Attributes &...) {}
}
