// CUB's algorithms over the whole device, by way of Thrust's.
#pragma once
#include <decuda/cub/thread.h>
#include <decuda/thrust/reduce.h>
#include <decuda/thrust/select.h>
#include <decuda/thrust/sort.h>

namespace cub {
using thrust::detail::value_of;
template <class Out, class In> using output_of = std::conditional_t<std::is_same<value_of<Out>, thrust::detail::sink>::value, value_of<In>, value_of<Out>>;

// A call without temporary memory asks how much is needed.
inline bool only_sizing(const void *temp, size_t &bytes, cudaStream_t stream)
{
    if (temp) __decuda::forbid_capture(stream, "a device algorithm of CUB");
    else bytes = 1;
    return !temp;
}

template <class In, class Begins, class Ends, class Out, class T, class F> void reduce_segments(In in, Out out, long segments, Begins begins, Ends ends, F f, T start)
{
    thrust::detail::tasks(thrust::device, segments, [=](long s) { out[s] = thrust::reduce(thrust::seq, in + begins[s], in + ends[s], start, f); });
}

template <class K, class V> void sort_pairs(const K *keys, K *sorted_keys, const V *values, V *sorted_values, long n, bool descending, int from_bit, int to_bit)
{
    unsigned *order = thrust::detail::scratch<unsigned>(n);
    thrust::detail::radix_order(order, keys, n, descending, from_bit, to_bit);
    thrust::gather(thrust::device, order, order + n, thrust::detail::evaluated(thrust::device, keys, n), sorted_keys);
    if (values) thrust::gather(thrust::device, order, order + n, thrust::detail::evaluated(thrust::device, values, n), sorted_values);
}

struct DeviceReduce {
    template <class In, class Out, class F, class T>
    static cudaError_t Reduce(void *temp, size_t &bytes, In in, Out out, long n, F f, T start, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *out = thrust::reduce(thrust::device, in, in + n, start, f);
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class F, class G, class T>
    static cudaError_t TransformReduce(void *temp, size_t &bytes, In in, Out out, long n, F f, G g, T start, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *out = thrust::transform_reduce(thrust::device, in, in + n, g, start, f);
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t Sum(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *out = thrust::reduce(thrust::device, in, in + n, output_of<Out, In>(), cub::Sum());
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t Min(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *out = thrust::reduce(thrust::device, in, in + n, std::numeric_limits<value_of<In>>::max(), cub::Min());
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t Max(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *out = thrust::reduce(thrust::device, in, in + n, std::numeric_limits<value_of<In>>::lowest(), cub::Max());
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t ArgMin(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        long at = thrust::min_element(thrust::device, in, in + n) - in;
        *out = n > 0 ? value_of<Out>(at, *thrust::detail::evaluated(thrust::device, in + at, 1)) : value_of<Out>(1, std::numeric_limits<value_of<In>>::max());
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t ArgMax(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        long at = thrust::max_element(thrust::device, in, in + n) - in;
        *out = n > 0 ? value_of<Out>(at, *thrust::detail::evaluated(thrust::device, in + at, 1)) : value_of<Out>(1, std::numeric_limits<value_of<In>>::lowest());
        return cudaPeekAtLastError();
    }

    template <class In, class Keys, class Values, class Out, class Count, class F>
    static cudaError_t ReduceByKey(void *temp, size_t &bytes, In in, Keys keys, Values values, Out out, Count runs, F f, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *runs = thrust::reduce_by_key(thrust::device, in, in + n, values, keys, out, Equality(), f).first - keys;
        return cudaPeekAtLastError();
    }
};

struct DeviceSegmentedReduce {
    template <class In, class Out, class Begins, class Ends, class F, class T>
    static cudaError_t Reduce(void *temp, size_t &bytes, In in, Out out, long segments, Begins begins, Ends ends, F f, T start, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        reduce_segments(in, out, segments, begins, ends, f, start);
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class Begins, class Ends>
    static cudaError_t Sum(void *temp, size_t &bytes, In in, Out out, long segments, Begins begins, Ends ends, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        reduce_segments(in, out, segments, begins, ends, cub::Sum(), output_of<Out, In>());
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class Begins, class Ends>
    static cudaError_t Min(void *temp, size_t &bytes, In in, Out out, long segments, Begins begins, Ends ends, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        reduce_segments(in, out, segments, begins, ends, cub::Min(), std::numeric_limits<value_of<In>>::max());
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class Begins, class Ends>
    static cudaError_t Max(void *temp, size_t &bytes, In in, Out out, long segments, Begins begins, Ends ends, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        reduce_segments(in, out, segments, begins, ends, cub::Max(), std::numeric_limits<value_of<In>>::lowest());
        return cudaPeekAtLastError();
    }
};

struct DeviceScan {
    template <class In, class Out, class F>
    static cudaError_t InclusiveScan(void *temp, size_t &bytes, In in, Out out, F f, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::inclusive_scan(thrust::device, in, in + n, out, f);
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class F, class T>
    static cudaError_t ExclusiveScan(void *temp, size_t &bytes, In in, Out out, F f, T start, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::exclusive_scan(thrust::device, in, in + n, out, (decltype(f(start, *in)))start, f);
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t InclusiveSum(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::inclusive_scan(thrust::device, in, in + n, out);
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t ExclusiveSum(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::exclusive_scan(thrust::device, in, in + n, out);
        return cudaPeekAtLastError();
    }
};

struct DeviceSelect {
    template <class In, class Flags, class Out, class Count>
    static cudaError_t Flagged(void *temp, size_t &bytes, In in, Flags flags, Out out, Count count, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *count = thrust::copy_if(thrust::device, in, in + n, flags, out, thrust::identity<>()) - out;
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class Count, class Test>
    static cudaError_t If(void *temp, size_t &bytes, In in, Out out, Count count, long n, Test test, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *count = thrust::copy_if(thrust::device, in, in + n, out, test) - out;
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class Count>
    static cudaError_t Unique(void *temp, size_t &bytes, In in, Out out, Count count, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *count = thrust::unique_copy(thrust::device, in, in + n, out) - out;
        return cudaPeekAtLastError();
    }
};

struct DeviceRunLengthEncode {
    template <class In, class Keys, class Out, class Count>
    static cudaError_t Encode(void *temp, size_t &bytes, In in, Keys keys, Out lengths, Count runs, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *runs = thrust::reduce_by_key(thrust::device, in, in + n, thrust::make_constant_iterator(1), keys, lengths).first - keys;
        return cudaPeekAtLastError();
    }
};

struct DeviceHistogram {
    template <class In, class C, class L>
    static cudaError_t HistogramEven(void *temp, size_t &bytes, In in, C *bins, int levels, L low, L high, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::fill_n(thrust::device, bins, levels - 1, 0);
        thrust::detail::once(thrust::device, [=] {
            for (long i = 0; i < n; i++) {
                const auto x = in[i];
                if (x < low || !(x < high)) continue;
                if constexpr (std::is_integral<decltype(x + low)>::value) bins[((long)x - low) * (levels - 1) / ((long)high - low)]++;
                else bins[thrust::min((int)((x - low) * ((levels - 1) / (high - low))), levels - 2)]++;
            }
        });
        return cudaPeekAtLastError();
    }
};

struct DeviceMergeSort {
    template <class Keys, class Less>
    static cudaError_t SortKeys(void *temp, size_t &bytes, Keys keys, long n, Less before, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::sort(thrust::device, keys, keys + n, before);
        return cudaPeekAtLastError();
    }

    template <class Keys, class Values, class Less>
    static cudaError_t SortPairs(void *temp, size_t &bytes, Keys keys, Values values, long n, Less before, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::sort_by_key(thrust::device, keys, keys + n, values, before);
        return cudaPeekAtLastError();
    }
};

struct DeviceRadixSort {
    template <class K>
    static cudaError_t SortKeys(void *temp, size_t &bytes, const K *keys, K *sorted, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs<K, K>(keys, sorted, nullptr, nullptr, n, false, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K>
    static cudaError_t SortKeys(void *temp, size_t &bytes, DoubleBuffer<K> &keys, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs<K, K>(keys.Current(), keys.Current(), nullptr, nullptr, n, false, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K, class V>
    static cudaError_t SortPairs(void *temp, size_t &bytes, const K *keys, K *sorted, const V *values, V *moved, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs(keys, sorted, values, moved, n, false, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K, class V>
    static cudaError_t SortPairs(void *temp, size_t &bytes, DoubleBuffer<K> &keys, DoubleBuffer<V> &values, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs(keys.Current(), keys.Current(), values.Current(), values.Current(), n, false, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K>
    static cudaError_t SortKeysDescending(void *temp, size_t &bytes, const K *keys, K *sorted, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs<K, K>(keys, sorted, nullptr, nullptr, n, true, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K>
    static cudaError_t SortKeysDescending(void *temp, size_t &bytes, DoubleBuffer<K> &keys, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs<K, K>(keys.Current(), keys.Current(), nullptr, nullptr, n, true, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K, class V>
    static cudaError_t SortPairsDescending(void *temp, size_t &bytes, const K *keys, K *sorted, const V *values, V *moved, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs(keys, sorted, values, moved, n, true, from_bit, to_bit);
        return cudaPeekAtLastError();
    }

    template <class K, class V>
    static cudaError_t SortPairsDescending(void *temp, size_t &bytes, DoubleBuffer<K> &keys, DoubleBuffer<V> &values, long n, int from_bit = 0, int to_bit = 64, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        sort_pairs(keys.Current(), keys.Current(), values.Current(), values.Current(), n, true, from_bit, to_bit);
        return cudaPeekAtLastError();
    }
};
}
