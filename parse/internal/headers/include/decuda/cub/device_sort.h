// CUB's sorts over the whole device, all stable. A DoubleBuffer is sorted within its current half.
#pragma once
#include <decuda/cub/device.h>
#include <decuda/thrust/sort.h>

namespace cub {
template <bool D, class K, class V> void sort_pairs(thrust::policy<D> p, const K *keys, K *sorted, const V *values, V *moved, long n, bool descending, int from_bit, int to_bit)
{
    unsigned *order = thrust::detail::scratch<unsigned>(n);
    thrust::detail::radix_order(order, keys, n, descending, from_bit, to_bit);
    thrust::gather(p, order, order + n, thrust::detail::evaluated(p, keys, n), sorted);
    if (values) thrust::gather(p, order, order + n, thrust::detail::evaluated(p, values, n), moved);
}

struct DeviceRadixSort {
#each (Order, descending) in (, false) (Descending, true)
    template <class K, class V>
    static cudaError_t SortPairs${Order}(void *temp, size_t &bytes, const K *keys, K *sorted, const V *values, V *moved, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs(thrust::device, keys, sorted, values, moved, n, ${descending}, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K, class V>
    static cudaError_t SortPairs${Order}(void *temp, size_t &bytes, DoubleBuffer<K> &keys, DoubleBuffer<V> &values, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        return SortPairs${Order}(temp, bytes, keys.Current(), keys.Current(), values.Current(), values.Current(), n, from_bit, to_bit, stream);
    }

    template <class K>
    static cudaError_t SortKeys${Order}(void *temp, size_t &bytes, const K *keys, K *sorted, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        return SortPairs${Order}(temp, bytes, keys, sorted, (const K *)nullptr, (K *)nullptr, n, from_bit, to_bit, stream);
    }

    template <class K>
    static cudaError_t SortKeys${Order}(void *temp, size_t &bytes, DoubleBuffer<K> &keys, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        return SortKeys${Order}(temp, bytes, keys.Current(), keys.Current(), n, from_bit, to_bit, stream);
    }
#end
};

struct DeviceSegmentedRadixSort {
#each (Order, descending) in (, false) (Descending, true)
    template <class K, class V, class Begins, class Ends>
    static cudaError_t SortPairs${Order}(void *temp, size_t &bytes, const K *keys, K *sorted, const V *values, V *moved, long n, long segments, Begins begins, Ends ends, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::detail::tasks(thrust::device, segments, [=](long s) {
            const long at = begins[s], count = ends[s] - at;
            if (count > 0) sort_pairs(thrust::seq, keys + at, sorted + at, values ? values + at : values, values ? moved + at : moved, count, ${descending}, from_bit, to_bit);
        });
        return cudaPeekAtLastError();
    }

    template <class K, class V, class Begins, class Ends>
    static cudaError_t SortPairs${Order}(void *temp, size_t &bytes, DoubleBuffer<K> &keys, DoubleBuffer<V> &values, long n, long segments, Begins begins, Ends ends, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        return SortPairs${Order}(temp, bytes, keys.Current(), keys.Current(), values.Current(), values.Current(), n, segments, begins, ends, from_bit, to_bit, stream);
    }

    template <class K, class Begins, class Ends>
    static cudaError_t SortKeys${Order}(void *temp, size_t &bytes, const K *keys, K *sorted, long n, long segments, Begins begins, Ends ends, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        return SortPairs${Order}(temp, bytes, keys, sorted, (const K *)nullptr, (K *)nullptr, n, segments, begins, ends, from_bit, to_bit, stream);
    }

    template <class K, class Begins, class Ends>
    static cudaError_t SortKeys${Order}(void *temp, size_t &bytes, DoubleBuffer<K> &keys, long n, long segments, Begins begins, Ends ends, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        return SortKeys${Order}(temp, bytes, keys.Current(), keys.Current(), n, segments, begins, ends, from_bit, to_bit, stream);
    }
#end
};

// These take a stream where the radix sorts take their first bit.
template <class T> T &without_stream(T &other) { return other; }
inline int without_stream(cudaStream_t stream) { return __decuda::forbid_capture(stream, "a device algorithm of CUB"), 0; }

struct DeviceSegmentedSort {
#each Stable in () Stable
#each Name in Keys KeysDescending Pairs PairsDescending
    template <class... A> static cudaError_t ${Stable}Sort${Name}(A &&...a) { return DeviceSegmentedRadixSort::Sort${Name}(without_stream(a)...); }
#end
#end
};

struct DeviceMergeSort {
#each Sort in Sort StableSort
    template <class Keys, class Less>
    static cudaError_t ${Sort}Keys(void *temp, size_t &bytes, Keys keys, long n, Less before, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::sort(thrust::device, keys, keys + n, before);
        return cudaPeekAtLastError();
    }

    template <class In, class Keys, class Less>
    static cudaError_t ${Sort}KeysCopy(void *temp, size_t &bytes, In in, Keys keys, long n, Less before, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::sort(thrust::device, keys, thrust::copy_n(thrust::device, in, n, keys), before);
        return cudaPeekAtLastError();
    }

    template <class Keys, class Values, class Less>
    static cudaError_t ${Sort}Pairs(void *temp, size_t &bytes, Keys keys, Values values, long n, Less before, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::sort_by_key(thrust::device, keys, keys + n, values, before);
        return cudaPeekAtLastError();
    }
#end

    template <class In, class Values, class Keys, class Out, class Less>
    static cudaError_t SortPairsCopy(void *temp, size_t &bytes, In in, Values values, Keys keys, Out out, long n, Less before, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::copy_n(thrust::device, values, n, out);
        thrust::sort_by_key(thrust::device, keys, thrust::copy_n(thrust::device, in, n, keys), out, before);
        return cudaPeekAtLastError();
    }
};
}
