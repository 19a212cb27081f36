// CUB's algorithms over the whole device, by way of Thrust's.
#pragma once
#include <decuda/cub/thread.h>
#include <decuda/thrust/reduce.h>
#include <decuda/thrust/select.h>

namespace cub {
using thrust::detail::sum_of;
using thrust::detail::value_of;
template <class Out, class In> using output_of = std::conditional_t<std::is_same<value_of<Out>, thrust::detail::sink>::value, value_of<In>, value_of<Out>>;

// A call without temporary memory asks how much is needed.
inline bool only_sizing(const void *temp, size_t &bytes, cudaStream_t stream)
{
    if (temp) __decuda::forbid_capture(stream, "a device algorithm of CUB");
    else bytes = 1;
    return !temp;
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
        return Reduce(temp, bytes, in, out, n, cub::Sum(), output_of<Out, In>(), stream);
    }

#each (Name, extreme, limit) in (Min, min, max) (Max, max, lowest)
    template <class In, class Out>
    static cudaError_t ${Name}(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        return Reduce(temp, bytes, in, out, n, cub::${Name}(), std::numeric_limits<value_of<In>>::${limit}(), stream);
    }

    template <class In, class Out, class Index>
    static cudaError_t Arg${Name}(void *temp, size_t &bytes, In in, Out out, Index *index, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        const long at = thrust::${extreme}_element(thrust::device, in, in + n) - in;
        *index = n > 0 ? at : 1;
        *out = n > 0 ? *thrust::detail::evaluated(thrust::device, in + at, 1) : std::numeric_limits<value_of<In>>::${limit}();
        return cudaPeekAtLastError();
    }

    template <class In, class Out>
    static cudaError_t Arg${Name}(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        return Arg${Name}(temp, bytes, in, temp ? &out[0].value : nullptr, temp ? &out[0].key : nullptr, n, stream);
    }
#end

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
        thrust::detail::tasks(thrust::device, segments, [=](long s) { out[s] = thrust::reduce(thrust::seq, in + begins[s], in + ends[s], (sum_of<true, F, T, In>)start, f); });
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class Begins, class Ends>
    static cudaError_t Sum(void *temp, size_t &bytes, In in, Out out, long segments, Begins begins, Ends ends, cudaStream_t stream = 0)
    {
        return Reduce(temp, bytes, in, out, segments, begins, ends, cub::Sum(), output_of<Out, In>(), stream);
    }

#each (Name, extreme, limit) in (Min, min, max) (Max, max, lowest)
    template <class In, class Out, class Begins, class Ends>
    static cudaError_t ${Name}(void *temp, size_t &bytes, In in, Out out, long segments, Begins begins, Ends ends, cudaStream_t stream = 0)
    {
        return Reduce(temp, bytes, in, out, segments, begins, ends, cub::${Name}(), std::numeric_limits<value_of<In>>::${limit}(), stream);
    }

    template <class In, class Out, class Begins, class Ends>
    static cudaError_t Arg${Name}(void *temp, size_t &bytes, In in, Out out, long segments, Begins begins, Ends ends, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::detail::tasks(thrust::device, segments, [=](long s) {
            const In first = in + begins[s], last = in + ends[s], best = thrust::${extreme}_element(thrust::seq, first, last);
            out[s] = first < last ? value_of<Out>(best - first, *best) : value_of<Out>(1, std::numeric_limits<value_of<In>>::${limit}());
        });
        return cudaPeekAtLastError();
    }
#end
};

struct DeviceScan {
    template <class In, class Out, class F>
    static cudaError_t InclusiveScan(void *temp, size_t &bytes, In in, Out out, F f, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::inclusive_scan(thrust::device, in, in + n, out, f);
        return cudaPeekAtLastError();
    }

#each (Name, scan) in (InclusiveScanInit, inclusive_scan) (ExclusiveScan, exclusive_scan)
    template <class In, class Out, class F, class T>
    static cudaError_t ${Name}(void *temp, size_t &bytes, In in, Out out, F f, T start, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::${scan}(thrust::device, in, in + n, out, start, f);
        return cudaPeekAtLastError();
    }
#end

    template <class Keys, class In, class Out, class F, class Same = Equality>
    static cudaError_t InclusiveScanByKey(void *temp, size_t &bytes, Keys keys, In in, Out out, F f, long n, Same same = Same(), cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::inclusive_scan_by_key(thrust::device, keys, keys + n, in, out, same, f);
        return cudaPeekAtLastError();
    }

    template <class Keys, class In, class Out, class F, class T, class Same = Equality>
    static cudaError_t ExclusiveScanByKey(void *temp, size_t &bytes, Keys keys, In in, Out out, F f, T start, long n, Same same = Same(), cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::exclusive_scan_by_key(thrust::device, keys, keys + n, in, out, (sum_of<true, F, T, In>)start, same, f);
        return cudaPeekAtLastError();
    }

#each (Kind, scan, start) in (Inclusive, inclusive_scan, ) (Exclusive, exclusive_scan, value_of<In>{},)
    template <class In, class Out, class = value_of<Out>>
    static cudaError_t ${Kind}Sum(void *temp, size_t &bytes, In in, Out out, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::${scan}(thrust::device, in, in + n, out);
        return cudaPeekAtLastError();
    }

    template <class Items>
    static cudaError_t ${Kind}Sum(void *temp, size_t &bytes, Items items, long n, cudaStream_t stream = 0)
    {
        return ${Kind}Sum(temp, bytes, items, items, n, stream);
    }

    template <class Keys, class In, class Out, class Same = Equality>
    static cudaError_t ${Kind}SumByKey(void *temp, size_t &bytes, Keys keys, In in, Out out, long n, Same same = Same(), cudaStream_t stream = 0)
    {
        return ${Kind}ScanByKey(temp, bytes, keys, in, out, cub::Sum(), ${start} n, same, stream);
    }
#end
};

struct DeviceSelect {
    template <class In, class Flags, class Out, class Count, class Test>
    static cudaError_t FlaggedIf(void *temp, size_t &bytes, In in, Flags flags, Out out, Count count, long n, Test test, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *count = thrust::copy_if(thrust::device, in, in + n, flags, out, test) - out;
        return cudaPeekAtLastError();
    }

    template <class In, class Flags, class Out, class Count, class = value_of<Count>>
    static cudaError_t Flagged(void *temp, size_t &bytes, In in, Flags flags, Out out, Count count, long n, cudaStream_t stream = 0)
    {
        return FlaggedIf(temp, bytes, in, flags, out, count, n, thrust::identity<>(), stream);
    }

    template <class Items, class Flags, class Count>
    static cudaError_t Flagged(void *temp, size_t &bytes, Items items, Flags flags, Count count, long n, cudaStream_t stream = 0)
    {
        return Flagged(temp, bytes, items, flags, items, count, n, stream);
    }

    template <class In, class Out, class Count, class Test>
    static cudaError_t If(void *temp, size_t &bytes, In in, Out out, Count count, long n, Test test, cudaStream_t stream = 0)
    {
        return FlaggedIf(temp, bytes, in, in, out, count, n, test, stream);
    }

    template <class Items, class Count, class Test>
    static cudaError_t If(void *temp, size_t &bytes, Items items, Count count, long n, Test test, cudaStream_t stream = 0)
    {
        return FlaggedIf(temp, bytes, items, items, items, count, n, test, stream);
    }

    template <class In, class Out, class Count>
    static cudaError_t Unique(void *temp, size_t &bytes, In in, Out out, Count count, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *count = thrust::unique_copy(thrust::device, in, in + n, out) - out;
        return cudaPeekAtLastError();
    }

    template <class In, class Values, class Keys, class Out, class Count>
    static cudaError_t UniqueByKey(void *temp, size_t &bytes, In in, Values values, Keys keys, Out out, Count count, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *count = thrust::unique_by_key_copy(thrust::device, in, in + n, values, keys, out).first - keys;
        return cudaPeekAtLastError();
    }
};

// The items that are not chosen fill the output from its end.
struct DevicePartition {
    template <class In, class Flags, class Out, class Count, class Test>
    static cudaError_t split(void *temp, size_t &bytes, In in, Flags flags, Out out, Count count, long n, Test test, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        *count = thrust::partition_copy(thrust::device, in, in + n, flags, out, thrust::make_reverse_iterator(out + n), test).first - out;
        return cudaPeekAtLastError();
    }

    template <class In, class Flags, class Out, class Count>
    static cudaError_t Flagged(void *temp, size_t &bytes, In in, Flags flags, Out out, Count count, long n, cudaStream_t stream = 0)
    {
        return split(temp, bytes, in, flags, out, count, n, thrust::identity<>(), stream);
    }

    template <class In, class Out, class Count, class Test>
    static cudaError_t If(void *temp, size_t &bytes, In in, Out out, Count count, long n, Test test, cudaStream_t stream = 0)
    {
        return split(temp, bytes, in, in, out, count, n, test, stream);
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

    template <class In, class Starts, class Out, class Count>
    static cudaError_t NonTrivialRuns(void *temp, size_t &bytes, In in, Starts starts, Out lengths, Count runs, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::detail::once(thrust::device, [=] {
            long count = 0;
            for (long start = 0, end = 0; start < n; start = end) {
                while (++end < n && in[end - 1] == in[end]) {}
                if (end - start > 1) { starts[count] = start; lengths[count++] = end - start; }
            }
            *runs = count;
        });
        return cudaPeekAtLastError();
    }
};

struct DeviceAdjacentDifference {
    template <class In, class Out, class F = Difference>
    static cudaError_t SubtractLeftCopy(void *temp, size_t &bytes, In in, Out out, long n, F f = F(), cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::adjacent_difference(thrust::device, in, in + n, out, f);
        return cudaPeekAtLastError();
    }

    template <class In, class Out, class F = Difference>
    static cudaError_t SubtractRightCopy(void *temp, size_t &bytes, In in, Out out, long n, F f = F(), cudaStream_t stream = 0)
    {
        return SubtractLeftCopy(temp, bytes, thrust::make_reverse_iterator(in + n), thrust::make_reverse_iterator(out + n), n, f, stream);
    }

#each Side in Left Right
    template <class Items, class F = Difference>
    static cudaError_t Subtract${Side}(void *temp, size_t &bytes, Items items, long n, F f = F(), cudaStream_t stream = 0)
    {
        return Subtract${Side}Copy(temp, bytes, items, items, n, f, stream);
    }
#end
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

    template <class In, class C, class L>
    static cudaError_t HistogramRange(void *temp, size_t &bytes, In in, C *bins, int levels, const L *bounds, long n, cudaStream_t stream = 0)
    {
        if (only_sizing(temp, bytes, stream)) return cudaSuccess;
        thrust::fill_n(thrust::device, bins, levels - 1, 0);
        thrust::detail::once(thrust::device, [=] {
            for (long i = 0; i < n; i++) {
                const long above = thrust::upper_bound(thrust::seq, bounds, bounds + levels, (L)in[i]) - bounds;
                if (above > 0 && above < levels) bins[above - 1]++;
            }
        });
        return cudaPeekAtLastError();
    }
};

struct DeviceTransform {
    template <class In, class Out, class F> static cudaError_t Transform(In in, Out out, long n, F f, cudaStream_t stream = 0)
    {
        thrust::transform(thrust::device.on(stream), in, in + n, out, f);
        return cudaPeekAtLastError();
    }

    template <class... In, class Out, class F> static cudaError_t Transform(std::tuple<In...> in, Out out, long n, F f, cudaStream_t stream = 0)
    {
        return Transform(thrust::make_zip_iterator(in), out, n, thrust::make_zip_function(f), stream);
    }
};

struct DeviceFor {
    template <class I, class F> static cudaError_t Bulk(I n, F f, cudaStream_t stream = 0)
    {
        thrust::for_each_n(thrust::device.on(stream), thrust::make_counting_iterator<I>(0), n, f);
        return cudaPeekAtLastError();
    }

    template <class It, class F> static cudaError_t ForEachN(It first, long n, F f, cudaStream_t stream = 0)
    {
        thrust::for_each_n(thrust::device.on(stream), first, n, f);
        return cudaPeekAtLastError();
    }

    template <class It, class F> static cudaError_t ForEach(It first, It last, F f, cudaStream_t stream = 0)
    {
        thrust::for_each(thrust::device.on(stream), first, last, f);
        return cudaPeekAtLastError();
    }

#each Name in Bulk ForEachN ForEach
    template <class A, class B, class... Rest> static cudaError_t ${Name}(void *temp, size_t &bytes, A a, B b, Rest... rest)
    {
        return only_sizing(temp, bytes, 0) ? cudaSuccess : ${Name}(a, b, rest...);
    }
#end
};
}
