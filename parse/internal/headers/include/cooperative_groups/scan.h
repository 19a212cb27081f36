// Scans over a tile or a coalesced group, and the operators that they share with reductions.
#pragma once
#include <cooperative_groups.h>

namespace cooperative_groups {

template <class T> struct plus { [[decuda::inline]] __device__ T operator()(T a, T b) const { return a + b; } };
template <class T> struct less { [[decuda::inline]] __device__ T operator()(T a, T b) const { return b < a ? b : a; } };
template <class T> struct greater { [[decuda::inline]] __device__ T operator()(T a, T b) const { return a < b ? b : a; } };
template <class T> struct bit_and { [[decuda::inline]] __device__ T operator()(T a, T b) const { return a & b; } };
template <class T> struct bit_or { [[decuda::inline]] __device__ T operator()(T a, T b) const { return a | b; } };
template <class T> struct bit_xor { [[decuda::inline]] __device__ T operator()(T a, T b) const { return a ^ b; } };

template <class Group, class T, class Op> __device__ T inclusive_scan(const Group &group, T value, Op op) {
    for (unsigned distance = 1; distance < group.size(); distance *= 2) {
        T before = group.shfl_up(value, distance);
        if (group.thread_rank() >= distance) value = op(value, before);
    }
    return value;
}

template <class Group, class T, class Op> __device__ T exclusive_scan(const Group &group, T value, Op op) {
    T before = group.shfl_up(inclusive_scan(group, value, op), 1);
    return group.thread_rank() == 0 ? T{} : before;
}

template <class Group, class T> __device__ T inclusive_scan(const Group &group, T value) { return inclusive_scan(group, value, plus<T>()); }
template <class Group, class T> __device__ T exclusive_scan(const Group &group, T value) { return exclusive_scan(group, value, plus<T>()); }

}
