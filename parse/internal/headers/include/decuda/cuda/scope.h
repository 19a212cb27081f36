// What libcu++'s atomics, barriers and pipelines share.
#pragma once
#include <cuda_runtime.h>
#include <decuda/cuda/std.h>

namespace cuda {
enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread = 10 };

template <size_t Alignment> struct aligned_size_t {
    size_t value;
    [[decuda::inline]] explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
    [[decuda::inline]] constexpr operator size_t() const { return value; }
};

// An asynchronous copy is done at once, whatever would await it.
template <class Waiter> __device__ void memcpy_async(void *to, const void *from, size_t bytes, Waiter &) { memcpy(to, from, bytes); }
template <class Group, class Waiter> __device__ void memcpy_async(const Group &group, void *to, const void *from, size_t bytes, Waiter &)
{
    if (group.thread_rank() == 0) memcpy(to, from, bytes);
}
}
