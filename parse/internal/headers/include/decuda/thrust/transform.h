// Thrust's algorithms that treat each element apart.
#pragma once
#include <decuda/thrust/iterators.h>

namespace thrust {
template <bool D, class In, class F>
In for_each_n(policy<D> p, In first, long n, F f) { detail::each(p, n, [=](long i) mutable { f(first[i]); }); return first + n; }
template <bool D, class In, class F>
In for_each(policy<D> p, In first, In last, F f) { return thrust::for_each_n(p, first, last - first, f); }
template <bool D, class Out, class F>
void tabulate(policy<D> p, Out first, Out last, F f) { detail::each(p, last - first, [=](long i) mutable { first[i] = f(i); }); }
template <bool D, class Out, class F>
Out generate_n(policy<D> p, Out first, long n, F f) { detail::each(p, n, [=](long i) mutable { first[i] = f(); }); return first + n; }
template <bool D, class Out, class F>
void generate(policy<D> p, Out first, Out last, F f) { thrust::generate_n(p, first, last - first, f); }
template <bool D, class Out, class T>
Out fill_n(policy<D> p, Out first, long n, T value) { detail::each(p, n, [=](long i) { first[i] = value; }); return first + n; }
template <bool D, class Out, class T>
void fill(policy<D> p, Out first, Out last, T value) { thrust::fill_n(p, first, last - first, value); }
template <bool D, class Out, class T>
void uninitialized_fill(policy<D> p, Out first, Out last, T value) { thrust::fill(p, first, last, value); }
template <bool D, class Out, class T>
Out uninitialized_fill_n(policy<D> p, Out first, long n, T value) { return thrust::fill_n(p, first, n, value); }
template <bool D, class Out, class T>
void sequence(policy<D> p, Out first, Out last, T start, T step)
{
    thrust::tabulate(p, first, last, [=](long i) { return start + step * (T)i; });
}
template <bool D, class Out, class T>
void sequence(policy<D> p, Out first, Out last, T start) { thrust::sequence(p, first, last, start, T(1)); }
template <bool D, class Out>
void sequence(policy<D> p, Out first, Out last) { thrust::sequence(p, first, last, detail::value_of<Out>(0)); }

template <bool D, class In, class Out>
Out copy_n(policy<D> p, In first, long n, Out out) { detail::each(p, n, [=](long i) { out[i] = first[i]; }); return out + n; }
template <bool D, class In, class Out>
Out copy(policy<D> p, In first, In last, Out out) { return thrust::copy_n(p, first, last - first, out); }

namespace detail {
template <class It> struct is_plain : std::is_pointer<It> {};
template <class T> struct is_plain<device_ptr<T>> : std::true_type {};

// evaluated returns a copy of a range in plain memory.
template <bool D, class In> value_of<In> *evaluated(policy<D> p, In first, long n)
{
    value_of<In> *values = scratch<value_of<In>>(n);
    thrust::copy_n(p, first, n, values);
    return values;
}
}

// A copy may cross between the systems, and the host's iterators may be of any category.
template <class In, class Out> Out copy(In first, In last, Out out)
{
    if constexpr (!(detail::space_of<In, Out> & detail::on_host)) {
        return thrust::copy(device, first, last, out);
    } else if constexpr (detail::space_of<In> == detail::on_device && !detail::is_plain<In>::value) {
        auto *values = detail::evaluated(device, first, last - first);
        return thrust::copy(values, values + (last - first), out);
    } else {
        for (; first != last; ++first, ++out) *out = *first;
        return out;
    }
}
template <class In, class Out> Out copy_n(In first, long n, Out out) { return thrust::copy(first, first + n, out); }
template <class... A> auto uninitialized_copy(A... a) { return thrust::copy(a...); }
template <class... A> auto uninitialized_copy_n(A... a) { return thrust::copy_n(a...); }

template <bool D, class In, class Out, class F>
Out transform(policy<D> p, In first, In last, Out out, F f)
{
    detail::each(p, last - first, [=](long i) mutable { out[i] = f(first[i]); }); return out + (last - first);
}
template <bool D, class In, class In2, class Out, class F>
Out transform(policy<D> p, In first, In last, In2 second, Out out, F f)
{
    detail::each(p, last - first, [=](long i) mutable { out[i] = f(first[i], second[i]); }); return out + (last - first);
}
template <bool D, class In, class Stencil, class Out, class F, class Test>
Out transform_if(policy<D> p, In first, In last, Stencil stencil, Out out, F f, Test test)
{
    detail::each(p, last - first, [=](long i) mutable { if (test(stencil[i])) out[i] = f(first[i]); }); return out + (last - first);
}
template <bool D, class In, class Out, class F, class Test>
Out transform_if(policy<D> p, In first, In last, Out out, F f, Test test)
{
    return thrust::transform_if(p, first, last, first, out, f, test);
}
template <bool D, class In, class In2, class Stencil, class Out, class F, class Test>
Out transform_if(policy<D> p, In first, In last, In2 second, Stencil stencil, Out out, F f, Test test)
{
    detail::each(p, last - first, [=](long i) mutable { if (test(stencil[i])) out[i] = f(first[i], second[i]); }); return out + (last - first);
}
template <bool D, class In, class Stencil, class Test, class T>
void replace_if(policy<D> p, In first, In last, Stencil stencil, Test test, T value)
{
    detail::each(p, last - first, [=](long i) mutable { if (test(stencil[i])) first[i] = value; });
}
template <bool D, class In, class Test, class T>
void replace_if(policy<D> p, In first, In last, Test test, T value) { thrust::replace_if(p, first, last, first, test, value); }
template <bool D, class In, class T>
void replace(policy<D> p, In first, In last, T old, T value)
{
    detail::each(p, last - first, [=](long i) { if (first[i] == old) first[i] = value; });
}
template <bool D, class In, class Stencil, class Out, class Test, class T>
Out replace_copy_if(policy<D> p, In first, In last, Stencil stencil, Out out, Test test, T value)
{
    detail::each(p, last - first, [=](long i) mutable { if (test(stencil[i])) out[i] = value; else out[i] = first[i]; }); return out + (last - first);
}
template <bool D, class In, class Out, class Test, class T>
Out replace_copy_if(policy<D> p, In first, In last, Out out, Test test, T value) { return thrust::replace_copy_if(p, first, last, first, out, test, value); }
template <bool D, class In, class Out, class T>
Out replace_copy(policy<D> p, In first, In last, Out out, T old, T value)
{
    return thrust::replace_copy_if(p, first, last, out, [=](const detail::value_of<In> &x) { return x == old; }, value);
}
template <bool D, class In, class Stencil, class Values, class Out, class Test = identity<>>
Out gather_if(policy<D> p, In first, In last, Stencil stencil, Values values, Out out, Test test = Test())
{
    detail::each(p, last - first, [=](long i) mutable { if (test(stencil[i])) out[i] = values[first[i]]; }); return out + (last - first);
}
template <bool D, class In, class Values, class Out>
Out gather(policy<D> p, In first, In last, Values values, Out out)
{
    return thrust::copy_n(p, thrust::make_permutation_iterator(values, first), last - first, out);
}
template <bool D, class In, class Map, class Out>
void scatter(policy<D> p, In first, In last, Map map, Out out)
{
    thrust::copy(p, first, last, thrust::make_permutation_iterator(out, map));
}
template <bool D, class In, class Map, class Stencil, class Out, class Test = identity<>>
void scatter_if(policy<D> p, In first, In last, Map map, Stencil stencil, Out out, Test test = Test())
{
    detail::each(p, last - first, [=](long i) mutable { if (test(stencil[i])) out[map[i]] = first[i]; });
}
template <bool D, class In, class In2>
In2 swap_ranges(policy<D> p, In first, In last, In2 second)
{
    detail::each(p, last - first, [=](long i) { detail::value_of<In> x = first[i]; first[i] = second[i]; second[i] = x; }); return second + (last - first);
}
template <bool D, class In>
void reverse(policy<D> p, In first, In last)
{
    thrust::swap_ranges(p, first, first + (last - first) / 2, thrust::make_reverse_iterator(last));
}
template <bool D, class In, class Out>
Out reverse_copy(policy<D> p, In first, In last, Out out)
{
    return thrust::copy_n(p, thrust::make_reverse_iterator(last), last - first, out);
}

template <bool D, class In, class Out, class F = minus<>>
Out adjacent_difference(policy<D> p, In first, In last, Out out, F f = F())
{
    auto *values = detail::evaluated(p, first, last - first);
    detail::each(p, last - first, [=](long i) mutable { if (i) out[i] = f(values[i], values[i - 1]); else out[0] = values[0]; });
    return out + (last - first);
}

#each f in for_each_n for_each tabulate generate_n generate fill_n fill uninitialized_fill sequence transform transform_if replace_if replace replace_copy_if gather scatter scatter_if swap_ranges reverse reverse_copy adjacent_difference uninitialized_fill_n replace_copy gather_if
#paste decuda/thrust/implied.inc
#end
}
