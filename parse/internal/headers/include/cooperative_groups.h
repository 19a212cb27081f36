// Cooperative groups. What needs no state is static, so that a group costs nothing where only its type matters.
#pragma once
#define _COOPERATIVE_GROUPS_H_
#include <cuda_runtime.h>

namespace cooperative_groups {

namespace details {

[[decuda::inline]] inline __device__ unsigned lane() { return __decuda_thread_rank() % 32; }
[[decuda::inline]] inline __device__ unsigned block_size() { return blockDim.x * blockDim.y * blockDim.z; }

// The first lane of the calling thread's tile of the given size, and all its lanes.
[[decuda::inline]] inline __device__ unsigned tile_start(unsigned size) { return __decuda_thread_rank() & (32 - size); }
[[decuda::inline]] inline __device__ unsigned tile_lanes(unsigned size) { return 0xffffffffu >> (32 - size) << tile_start(size); }

inline __device__ unsigned rank_among(unsigned lanes) { return __popc(lanes & ((1u << lane()) - 1)); }

}

// CUDA derives a block and a coalesced group from thread_group. Here they convert to it, and a reference that is not const gets a copy.
// The operators for that are volatile, so that they lose to its constructors.
class thread_group;
namespace details {
template <class G> struct general {};
template <> struct general<thread_group> { typedef int only; };
}

class thread_block {
public:
    static __device__ void sync() { __syncthreads(); }
    [[decuda::inline]] static __device__ unsigned thread_rank() { return __decuda_thread_rank(); }
    [[decuda::inline]] static __device__ unsigned size() { return details::block_size(); }
    [[decuda::inline]] static __device__ unsigned num_threads() { return details::block_size(); }
    [[decuda::inline]] static __device__ dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
    [[decuda::inline]] static __device__ dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
    [[decuda::inline]] static __device__ dim3 group_dim() { return blockDim; }
    [[decuda::inline]] static __device__ dim3 dim_threads() { return blockDim; }

    struct arrival_token {};
    [[decuda::inline]] static __device__ arrival_token barrier_arrive() { return {}; }
    static __device__ void barrier_wait(arrival_token &&) { __syncthreads(); }

    template <class G, typename details::general<G>::only = 0> __device__ operator G &() const volatile { return *new G(thread_block()); }
};

template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};

[[decuda::inline]] inline __device__ thread_block this_thread_block() { return thread_block(); }
template <unsigned MaxBlockSize> [[decuda::inline]] __device__ thread_block this_thread_block(block_tile_memory<MaxBlockSize> &) { return thread_block(); }

class grid_group {
public:
    static __device__ void sync() { __decuda_sync_grid(); }
    [[decuda::inline]] static __device__ bool is_valid() { return true; }
    [[decuda::inline]] static __device__ unsigned long long num_blocks() { return (unsigned long long)gridDim.x * gridDim.y * gridDim.z; }
    [[decuda::inline]] static __device__ unsigned long long block_rank() { return ((unsigned long long)blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; }
    [[decuda::inline]] static __device__ unsigned long long num_threads() { return num_blocks() * details::block_size(); }
    [[decuda::inline]] static __device__ unsigned long long size() { return num_threads(); }
    [[decuda::inline]] static __device__ unsigned long long thread_rank() { return block_rank() * details::block_size() + __decuda_thread_rank(); }
    [[decuda::inline]] static __device__ dim3 block_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
    [[decuda::inline]] static __device__ dim3 dim_blocks() { return gridDim; }
    [[decuda::inline]] static __device__ dim3 group_dim() { return gridDim; }
};

[[decuda::inline]] inline __device__ grid_group this_grid() { return grid_group(); }

// Any lanes of one warp. Ranks count only those.
class coalesced_group {
public:
    unsigned lanes;
    unsigned meta_rank, meta_size;

    __device__ void sync() const { __syncwarp(lanes); }
    [[decuda::inline]] __device__ unsigned size() const { return __popc(lanes); }
    [[decuda::inline]] __device__ unsigned num_threads() const { return __popc(lanes); }
    [[decuda::inline]] __device__ unsigned thread_rank() const { return details::rank_among(lanes); }
    [[decuda::inline]] __device__ unsigned meta_group_rank() const { return meta_rank; }
    [[decuda::inline]] __device__ unsigned meta_group_size() const { return meta_size; }

    template <class T> __device__ T shfl(T value, unsigned rank) const { return __decuda_shfl(lanes, value, lane_of(rank), 32); }
    template <class T> __device__ T shfl_down(T value, unsigned delta) const { return shfl(value, thread_rank() + delta); }
    template <class T> __device__ T shfl_up(T value, unsigned delta) const { return shfl(value, thread_rank() - delta); }
    __device__ int any(int predicate) const { return __any_sync(lanes, predicate); }
    __device__ int all(int predicate) const { return __all_sync(lanes, predicate); }
    __device__ unsigned ballot(int predicate) const { return ranks_of(__ballot_sync(lanes, predicate)); }
    template <class T> __device__ unsigned match_any(T value) const { return ranks_of(__match_any_sync(lanes, value)); }
    template <class T> __device__ unsigned match_all(T value, int &same) const { return ranks_of(__match_all_sync(lanes, value, &same)); }

    template <class G, typename details::general<G>::only = 0> __device__ operator G &() const volatile { return *new G(lanes); }

private:
    // The lane that has the rank, or the caller's own if none has.
    __device__ int lane_of(unsigned rank) const {
        if (rank >= size()) return details::lane();
        unsigned rest = lanes;
        for (unsigned i = 0; i < rank; i++) rest &= rest - 1;
        return __ffs(rest) - 1;
    }

    __device__ unsigned ranks_of(unsigned chosen) const {
        unsigned ranks = 0, bit = 1;
        for (unsigned rest = lanes; rest != 0; rest &= rest - 1) {
            if (chosen & rest & -rest) ranks |= bit;
            bit <<= 1;
        }
        return ranks;
    }
};

inline __device__ coalesced_group coalesced_threads() { return coalesced_group{__activemask(), 0, 1}; }

template <unsigned Size, class Parent = void> class thread_block_tile {
    static_assert(Size >= 1 && Size <= 32 && (Size & (Size - 1)) == 0, "the size of a tile must be a power of two, up to 1024");

public:
    unsigned meta_rank, meta_size;

    [[decuda::inline]] static __device__ unsigned lanes() { return details::tile_lanes(Size); }
    static __device__ void sync() { __syncwarp(lanes()); }
    [[decuda::inline]] static constexpr __device__ unsigned size() { return Size; }
    [[decuda::inline]] static constexpr __device__ unsigned num_threads() { return Size; }
    [[decuda::inline]] static __device__ unsigned thread_rank() { return __decuda_thread_rank() % Size; }
    [[decuda::inline]] __device__ unsigned meta_group_rank() const { return meta_rank; }
    [[decuda::inline]] __device__ unsigned meta_group_size() const { return meta_size; }

    template <class T> [[decuda::inline]] static __device__ T shfl(T value, int rank) { return __decuda_shfl(lanes(), value, rank, Size); }
    template <class T> [[decuda::inline]] static __device__ T shfl_down(T value, unsigned delta) { return __decuda_shfl_down(lanes(), value, delta, Size); }
    template <class T> [[decuda::inline]] static __device__ T shfl_up(T value, unsigned delta) { return __decuda_shfl_up(lanes(), value, delta, Size); }
    template <class T> [[decuda::inline]] static __device__ T shfl_xor(T value, unsigned ranks) { return __decuda_shfl_xor(lanes(), value, ranks, Size); }
    [[decuda::inline]] static __device__ int any(int predicate) { return __any_sync(lanes(), predicate); }
    [[decuda::inline]] static __device__ int all(int predicate) { return __all_sync(lanes(), predicate); }
    [[decuda::inline]] static __device__ unsigned ballot(int predicate) { return ranks_of(__ballot_sync(lanes(), predicate)); }
    template <class T> [[decuda::inline]] static __device__ unsigned match_any(T value) { return ranks_of(__match_any_sync(lanes(), value)); }
    template <class T> [[decuda::inline]] static __device__ unsigned match_all(T value, int &same) { return ranks_of(__match_all_sync(lanes(), value, &same)); }

    template <class Other> [[decuda::inline]] __device__ operator thread_block_tile<Size, Other>() const { return {meta_rank, meta_size}; }

private:
    [[decuda::inline]] static __device__ unsigned ranks_of(unsigned chosen) { return chosen >> details::tile_start(Size); }
};

namespace details {

// Several warps. They meet by polling a count of arrivals, which only grows, and pass values in shared memory.
template <unsigned Size> class wide_tile {
    static __device__ unsigned *arrivals() {
        __shared__ unsigned counts[1024 / Size];
        return &counts[__decuda_thread_rank() / Size];
    }

public:
    unsigned meta_rank, meta_size;

    template <class Parent> __device__ wide_tile(const Parent &parent) : meta_rank(parent.thread_rank() / Size), meta_size(parent.size() / Size) {
        parent.sync();
        if (thread_rank() == 0) *arrivals() = 0;
        parent.sync();
    }
    __device__ wide_tile(unsigned rank, unsigned size) : meta_rank(rank), meta_size(size) {}

    static __device__ void sync() {
        const unsigned complete = (atomicAdd(arrivals(), 1u) / Size + 1) * Size;
        while (*(volatile unsigned *)arrivals() < complete) {}
    }
    [[decuda::inline]] static constexpr __device__ unsigned size() { return Size; }
    [[decuda::inline]] static constexpr __device__ unsigned num_threads() { return Size; }
    [[decuda::inline]] static __device__ unsigned thread_rank() { return __decuda_thread_rank() % Size; }
    [[decuda::inline]] __device__ unsigned meta_group_rank() const { return meta_rank; }
    [[decuda::inline]] __device__ unsigned meta_group_size() const { return meta_size; }

    template <class T> static __device__ T shfl(T value, unsigned rank) {
        __shared__ T values[1024];
        values[__decuda_thread_rank()] = value;
        sync();
        value = values[__decuda_thread_rank() - thread_rank() + rank % Size];
        sync();
        return value;
    }
    template <class T> static __device__ T shfl_up(T value, unsigned delta) { return shfl(value, thread_rank() - delta); }
    template <class T> static __device__ T shfl_xor(T value, unsigned ranks) { return shfl(value, thread_rank() ^ ranks); }
    static __device__ int any(int predicate) {
        for (unsigned distance = 1; distance < Size; distance *= 2) predicate = shfl_xor(predicate, distance) || predicate;
        return predicate;
    }
    static __device__ int all(int predicate) { return !any(!predicate); }
};

}

#each SIZE in 64 128 256 512 1024
template <class Parent> class thread_block_tile<${SIZE}, Parent> : public details::wide_tile<${SIZE}> {
public:
    using wide_tile::wide_tile;
    template <class Other> __device__ thread_block_tile(const thread_block_tile<${SIZE}, Other> &other) : wide_tile(other.meta_rank, other.meta_size) {}
};
#end

template <unsigned Size, class Parent> [[decuda::inline]] __device__ thread_block_tile<Size> tiled_partition(const Parent &parent) {
    if constexpr (Size > 32) return thread_block_tile<Size>(parent);
    else return {(unsigned)parent.thread_rank() / Size, ((unsigned)parent.size() + Size - 1) / Size};
}

[[decuda::inline]] inline __device__ thread_block_tile<1> this_thread() { return {0, 1}; }

// A block or lanes of a warp, told apart at run time.
class thread_group {
public:
    unsigned lanes; // 0 for the block
    unsigned count, rank;

    [[decuda::inline]] explicit __device__ thread_group(unsigned lanes) : lanes(lanes), count(__popc(lanes)), rank(details::rank_among(lanes)) {}
    [[decuda::inline]] __device__ thread_group(const thread_block &) : lanes(0), count(details::block_size()), rank(__decuda_thread_rank()) {}
    [[decuda::inline]] __device__ thread_group(const coalesced_group &group) : lanes(group.lanes), count(group.size()), rank(group.thread_rank()) {}
    template <unsigned Size, class Parent> [[decuda::inline]] __device__ thread_group(const thread_block_tile<Size, Parent> &)
        : lanes(details::tile_lanes(Size)), count(Size), rank(__decuda_thread_rank() % Size) {
        static_assert(Size <= 32, "decuda converts no tile of several warps to a thread_group");
    }

    __device__ void sync() const {
        if (lanes == 0) __syncthreads();
        else __syncwarp(lanes);
    }
    [[decuda::inline]] __device__ unsigned long long size() const { return count; }
    [[decuda::inline]] __device__ unsigned long long num_threads() const { return count; }
    [[decuda::inline]] __device__ unsigned long long thread_rank() const { return rank; }
};

inline __device__ coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
    unsigned tile = parent.thread_rank() / size, lanes = 0, rank = 0;
    for (unsigned rest = parent.lanes; rest != 0; rest &= rest - 1) {
        if (rank / size == tile) lanes |= rest & -rest;
        rank++;
    }
    return coalesced_group{lanes, tile, (parent.size() + size - 1) / size};
}

inline __device__ thread_group tiled_partition(const thread_group &parent, unsigned size) {
    if (size == 0 || size > 32 || (size & (size - 1)) != 0) __trap();
    if (parent.lanes == 0) return thread_group(details::tile_lanes(size));
    return thread_group(tiled_partition(coalesced_group{parent.lanes, 0, 1}, size).lanes);
}

template <class Group, class Label> __device__ coalesced_group labeled_partition(const Group &group, Label label) {
    unsigned lanes = thread_group(group).lanes;
    unsigned same = __match_any_sync(lanes, label);
    unsigned first = same & -same;
    unsigned leaders = __ballot_sync(lanes, first == 1u << details::lane());
    return coalesced_group{same, (unsigned)__popc(leaders & (first - 1)), (unsigned)__popc(leaders)};
}

template <class Group> __device__ coalesced_group binary_partition(const Group &group, bool predicate) {
    unsigned lanes = thread_group(group).lanes;
    unsigned chosen = __ballot_sync(lanes, predicate);
    if (chosen == 0 || chosen == lanes) return coalesced_group{lanes, 0, 1};
    return coalesced_group{predicate ? chosen : lanes ^ chosen, predicate ? 1u : 0u, 2};
}

template <class Group, class F, class... Args> __device__ void invoke_one(const Group &group, F &&f, Args &&...args) {
    if (group.thread_rank() == 0) f(static_cast<Args &&>(args)...);
}

template <class Group, class F, class... Args> __device__ auto invoke_one_broadcast(const Group &group, F &&f, Args &&...args) {
    decltype(f(static_cast<Args &&>(args)...)) result{};
    if (group.thread_rank() == 0) result = f(static_cast<Args &&>(args)...);
    return group.shfl(result, 0);
}

template <class Group> __device__ void sync(const Group &group) { group.sync(); }
template <class Group> __device__ void synchronize(const Group &group) { group.sync(); }
template <class Group> [[decuda::inline]] __device__ auto thread_rank(const Group &group) { return group.thread_rank(); }
template <class Group> [[decuda::inline]] __device__ auto group_size(const Group &group) { return group.size(); }

}
