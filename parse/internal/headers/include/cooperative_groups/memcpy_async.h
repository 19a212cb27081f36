// Copies that the threads of a group share among them. They are done when the group next waits.
#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {

template <class Group, class T> __device__ void memcpy_async(const Group &group, T *to, const T *from, size_t bytes) {
    for (size_t i = group.thread_rank(); i < bytes / sizeof(T); i += group.size()) to[i] = from[i];
    if (bytes % sizeof(T) != 0 && group.thread_rank() == 0) memcpy(to + bytes / sizeof(T), from + bytes / sizeof(T), bytes % sizeof(T));
}

template <class Group, class T> __device__ void memcpy_async(const Group &group, T *to, size_t room, const T *from, size_t count) {
    memcpy_async(group, to, from, (count < room ? count : room) * sizeof(T));
}

template <class Group> __device__ void wait(const Group &group) { group.sync(); }
template <unsigned Pending, class Group> __device__ void wait_prior(const Group &group) { group.sync(); }

}
