// Reductions over a tile or a coalesced group. Every thread gets the result.
#pragma once
#include <cooperative_groups/scan.h>

namespace cooperative_groups {

template <unsigned Size, class Parent, class T, class Op> __device__ T reduce(const thread_block_tile<Size, Parent> &tile, T value, Op op) {
    for (unsigned distance = Size / 2; distance > 0; distance /= 2) value = op(value, tile.shfl_xor(value, distance));
    return value;
}

template <class T, class Op> __device__ T reduce(const coalesced_group &group, T value, Op op) {
    return group.shfl(inclusive_scan(group, value, op), group.size() - 1);
}

}
