// Thrust's device pointers and fancy iterators.
#pragma once
#include <decuda/thrust/execution.h>

namespace thrust {
struct use_default {};

// An iterator of the program's own makes this its friend.
struct iterator_core_access {
    template <class It> static decltype(auto) dereference(const It &it) { return it.dereference(); }
    template <class It> static void advance(It &it, long n) { it.advance(n); }
    template <class It> static long distance(const It &from, const It &to) { return from.distance_to(to); }
};

namespace detail {
struct adapted {};

// A facade makes a random-access iterator of a class with a position `at`, `distance_from` another,
// and operator[].
template <class Self, class Value, class Reference, int Space> struct facade {
    typedef std::random_access_iterator_tag iterator_category;
    typedef std::remove_cv_t<Value> value_type;
    typedef long difference_type;
    typedef Reference reference;
    typedef Value *pointer;
    static constexpr int memory_space = Space;

    friend Reference operator*(const Self &it) { return it[0]; }
    friend Self operator+(Self it, long n) { return it += n; }
    friend Self operator+(long n, Self it) { return it + n; }
    friend Self operator-(Self it, long n) { return it + -n; }
    friend Self &operator+=(Self &it, long n)
    {
        if constexpr (std::is_base_of<adapted, Self>::value) iterator_core_access::advance(it, n);
        else it.at += n;
        return it;
    }
    friend Self &operator-=(Self &it, long n) { return it += -n; }
    friend Self &operator++(Self &it) { return it += 1; }
    friend Self &operator--(Self &it) { return it += -1; }
    friend Self operator++(Self &it, int) { return (it += 1) - 1; }
    friend Self operator--(Self &it, int) { return (it += -1) + 1; }
    friend long operator-(const Self &a, const Self &b) { return a.distance_from(b); }
    friend bool operator==(const Self &a, const Self &b) { return a - b == 0; }
    friend bool operator!=(const Self &a, const Self &b) { return a - b != 0; }
    friend bool operator<(const Self &a, const Self &b) { return a - b < 0; }
    friend bool operator>(const Self &a, const Self &b) { return a - b > 0; }
    friend bool operator<=(const Self &a, const Self &b) { return a - b <= 0; }
    friend bool operator>=(const Self &a, const Self &b) { return a - b >= 0; }
};
template <class It> using reference_of = typename std::iterator_traits<It>::reference;
template <class Chosen, class Default> using or_default = std::conditional_t<std::is_same<Chosen, use_default>::value, Default, Chosen>;
}

// Host code can reach device memory here, so a device_ptr gives plain references.
template <class T> struct device_ptr {
    typedef std::random_access_iterator_tag iterator_category;
    typedef std::remove_cv_t<T> value_type;
    typedef long difference_type;
    typedef T &reference;
    typedef T *pointer;
    static constexpr int memory_space = detail::on_device;
    T *raw;

    [[decuda::inline]] device_ptr() : raw(nullptr) {}
    [[decuda::inline]] device_ptr(decltype(nullptr)) : raw(nullptr) {}
    [[decuda::inline]] explicit device_ptr(T *p) : raw(p) {}
    template <class U, class = std::enable_if_t<std::is_convertible<U *, T *>::value>> device_ptr(device_ptr<U> p) : raw(p.raw) {}
    [[decuda::inline]] T *get() const { return raw; }
    [[decuda::inline]] T *operator->() const { return raw; }
    [[decuda::inline]] T &operator*() const { return *raw; }
    [[decuda::inline]] T &operator[](long i) const { return raw[i]; }
    explicit operator bool() const { return raw != nullptr; }
    [[decuda::inline]] device_ptr operator+(long n) const { return device_ptr(raw + n); }
    [[decuda::inline]] device_ptr operator-(long n) const { return device_ptr(raw - n); }
    device_ptr &operator+=(long n) { raw += n; return *this; }
    device_ptr &operator-=(long n) { raw -= n; return *this; }
    device_ptr &operator++() { return *this += 1; }
    device_ptr &operator--() { return *this -= 1; }
    device_ptr operator++(int) { return device_ptr(raw++); }
    device_ptr operator--(int) { return device_ptr(raw--); }
    friend long operator-(device_ptr a, device_ptr b) { return a.raw - b.raw; }
    friend bool operator==(device_ptr a, device_ptr b) { return a.raw == b.raw; }
    friend bool operator!=(device_ptr a, device_ptr b) { return a.raw != b.raw; }
    friend bool operator<(device_ptr a, device_ptr b) { return a.raw < b.raw; }
    friend bool operator>(device_ptr a, device_ptr b) { return a.raw > b.raw; }
    friend bool operator<=(device_ptr a, device_ptr b) { return a.raw <= b.raw; }
    friend bool operator>=(device_ptr a, device_ptr b) { return a.raw >= b.raw; }
};

template <> struct device_ptr<void> {
    void *raw;
    [[decuda::inline]] explicit device_ptr(void *p = nullptr) : raw(p) {}
    template <class T> device_ptr(device_ptr<T> p) : raw(p.raw) {}
    [[decuda::inline]] void *get() const { return raw; }
};

template <class T> using device_reference = T &;
template <class T> [[decuda::inline]] inline device_ptr<T> device_pointer_cast(T *p) { return device_ptr<T>(p); }
template <class T> [[decuda::inline]] inline device_ptr<T> device_pointer_cast(device_ptr<T> p) { return p; }
template <class T> [[decuda::inline]] inline T *raw_pointer_cast(device_ptr<T> p) { return p.raw; }
template <class T> [[decuda::inline]] inline T *raw_pointer_cast(T *p) { return p; }
template <class T> [[decuda::inline]] inline T &raw_reference_cast(T &x) { return x; }
template <class T> device_ptr<T> device_malloc(size_t n) { T *p; cudaMallocManaged(&p, n * sizeof(T)); return device_ptr<T>(p); }
inline device_ptr<void> device_malloc(size_t bytes) { void *p; cudaMallocManaged(&p, bytes); return device_ptr<void>(p); }
template <class T> void device_free(device_ptr<T> p) { cudaFree(p.raw); }

template <class T> device_ptr<T> device_new(size_t n = 1)
{
    device_ptr<T> p = device_malloc<T>(n);
    for (size_t i = 0; i < n; i++) p[i] = T();
    return p;
}
template <class T> void device_delete(device_ptr<T> p, size_t = 1) { device_free(p); }

template <class T, bool D> device_ptr<T> malloc(policy<D>, size_t n) { return device_malloc<T>(n); }
template <class T, bool D> void free(policy<D>, device_ptr<T> p) { device_free(p); }
namespace cuda {
template <class T> using pointer = device_ptr<T>;
template <class T> device_ptr<T> malloc(size_t n) { return device_malloc<T>(n); }
template <class T> void free(device_ptr<T> p) { device_free(p); }
}

template <class It> struct iterator_system { typedef policy<detail::space_of<It> != detail::on_host> type; };
template <class It> struct iterator_reference { typedef detail::reference_of<It> type; };
template <class It> struct iterator_value { typedef detail::value_of<It> type; };
template <class It> struct iterator_difference { typedef long type; };

template <class T, class... Unused> struct counting_iterator : detail::facade<counting_iterator<T, Unused...>, T, T, detail::anywhere> {
    T at;
    explicit counting_iterator(T first = T()) : at(first) {}
    T operator[](long i) const { return at + i; }
    long distance_from(const counting_iterator &other) const { return (long)at - (long)other.at; }
};

template <class T, class... Unused> struct constant_iterator : detail::facade<constant_iterator<T, Unused...>, T, T, detail::anywhere> {
    T value;
    long at;
    constant_iterator(T value = T(), long index = 0) : value(value), at(index) {}
    T operator[](long) const { return value; }
    long distance_from(const constant_iterator &other) const { return at - other.at; }
};

namespace detail {
struct sink { template <class T> const sink &operator=(const T &) const { return *this; } };
}

template <class = use_default> struct discard_iterator : detail::facade<discard_iterator<>, detail::sink, detail::sink, detail::anywhere> {
    long at;
    discard_iterator(long index = 0) : at(index) {}
    detail::sink operator[](long) const { return {}; }
    long distance_from(const discard_iterator &other) const { return at - other.at; }
};

template <class F, class It, class Reference = use_default, class Value = use_default,
          class Result = detail::or_default<Reference, std::decay_t<decltype(std::declval<F &>()(std::declval<detail::reference_of<It>>()))>>>
struct transform_iterator : detail::facade<transform_iterator<F, It, Reference, Value>, detail::or_default<Value, std::decay_t<Result>>, Result, detail::space_of<It>> {
    It at;
    mutable F f;
    transform_iterator(It base, F f = F()) : at(base), f(f) {}
    transform_iterator(const transform_iterator &) = default;
    transform_iterator &operator=(const transform_iterator &other) { at = other.at; return *this; } // a lambda cannot be assigned
    It base() const { return at; }
    Result operator[](long i) const { return f(at[i]); }
    long distance_from(const transform_iterator &other) const { return at - other.at; }
};

namespace detail {
template <class F, class It> struct transforming_sink {
    mutable F f;
    It to;
    template <class T> void operator=(const T &x) const { *to = f(x); }
};
}

template <class F, class It> struct transform_output_iterator : detail::facade<transform_output_iterator<F, It>, detail::sink, detail::transforming_sink<F, It>, detail::space_of<It>> {
    It at;
    F f;
    transform_output_iterator(It base, F f) : at(base), f(f) {}
    detail::transforming_sink<F, It> operator[](long i) const { return {f, at + i}; }
    long distance_from(const transform_output_iterator &other) const { return at - other.at; }
};

namespace detail {
template <class Read, class Write, class It> struct transforming_reference {
    typedef std::decay_t<decltype(std::declval<Read &>()(*std::declval<It>()))> value_type;
    mutable Read read;
    mutable Write write;
    It at;
    operator value_type() const { return read(*at); }
    void operator=(const value_type &x) const { *at = write(x); }
    void operator=(const transforming_reference &other) const { *at = write((value_type)other); }
};
}

template <class Read, class Write, class It, class Reference = detail::transforming_reference<Read, Write, It>>
struct transform_input_output_iterator : detail::facade<transform_input_output_iterator<Read, Write, It>, typename Reference::value_type, Reference, detail::space_of<It>> {
    It at;
    Read read;
    Write write;
    transform_input_output_iterator(It base, Read read, Write write) : at(base), read(read), write(write) {}
    Reference operator[](long i) const { return {read, write, at + i}; }
    long distance_from(const transform_input_output_iterator &other) const { return at - other.at; }
};

template <class Elements, class Indices>
struct permutation_iterator : detail::facade<permutation_iterator<Elements, Indices>, detail::value_of<Elements>, detail::reference_of<Elements>, detail::space_of<Elements, Indices>> {
    Elements elements;
    Indices at;
    permutation_iterator(Elements elements, Indices indices) : elements(elements), at(indices) {}
    detail::reference_of<Elements> operator[](long i) const { return elements[at[i]]; }
    long distance_from(const permutation_iterator &other) const { return at - other.at; }
};

template <class It> struct reverse_iterator : detail::facade<reverse_iterator<It>, detail::value_of<It>, detail::reference_of<It>, detail::space_of<It>> {
    It end;
    long at = 0;
    explicit reverse_iterator(It end = It()) : end(end) {}
    It base() const { return end - at; }
    detail::reference_of<It> operator[](long i) const { return end[-1 - at - i]; }
    long distance_from(const reverse_iterator &other) const { return other.base() - base(); }
};

template <class Tuple> struct zip_iterator;
template <class... It> struct zip_iterator<tuple<It...>>
    : detail::facade<zip_iterator<tuple<It...>>, tuple<detail::value_of<It>...>, tuple<detail::reference_of<It>...>, detail::space_of<It...>> {
    tuple<It...> starts;
    long at = 0;
    zip_iterator() {}
    zip_iterator(tuple<It...> iterators) : starts(iterators) {}
    tuple<It...> get_iterator_tuple() const { return moved(std::index_sequence_for<It...>()); }
    tuple<detail::reference_of<It>...> operator[](long i) const { return elements(at + i, std::index_sequence_for<It...>()); }
    long distance_from(const zip_iterator &other) const { return std::get<0>(starts) - std::get<0>(other.starts) + at - other.at; }

    template <size_t... I> tuple<It...> moved(std::index_sequence<I...>) const { return tuple<It...>(std::get<I>(starts) + at...); }
    template <size_t... I> tuple<detail::reference_of<It>...> elements(long i, std::index_sequence<I...>) const
    {
        return tuple<detail::reference_of<It>...>(std::get<I>(starts)[i]...);
    }
};

template <class Self, class Base, class Value = use_default, class System = use_default, class Traversal = use_default, class Reference = use_default, class Difference = use_default>
struct iterator_adaptor : detail::facade<Self, detail::or_default<Value, detail::value_of<Base>>, detail::or_default<Reference, detail::reference_of<Base>>, detail::space_of<Base>>, detail::adapted {
    typedef Base base_type;
    typedef detail::or_default<Reference, detail::reference_of<Base>> reference;
    Base at;
    iterator_adaptor() {}
    explicit iterator_adaptor(const Base &base) : at(base) {}
    const Base &base() const { return at; }
    Base &base_reference() { return at; }
    const Base &base_reference() const { return at; }
    reference operator[](long i) const { return iterator_core_access::dereference(static_cast<const Self &>(*this) + i); }
    long distance_from(const Self &other) const { return iterator_core_access::distance(other, static_cast<const Self &>(*this)); }

    // Self may hide these.
    reference dereference() const { return *at; }
    void advance(long n) { at += n; }
    long distance_to(const Self &other) const { return other.at - at; }
};

template <class T> counting_iterator<T> make_counting_iterator(T first) { return counting_iterator<T>(first); }
template <class T> constant_iterator<T> make_constant_iterator(T value, long index = 0) { return {value, index}; }
inline discard_iterator<> make_discard_iterator(long index = 0) { return index; }
template <class It, class F> transform_iterator<F, It> make_transform_iterator(It base, F f) { return {base, f}; }
template <class It, class F> transform_output_iterator<F, It> make_transform_output_iterator(It base, F f) { return {base, f}; }
template <class It, class R, class W> transform_input_output_iterator<R, W, It> make_transform_input_output_iterator(It base, R read, W write) { return {base, read, write}; }
template <class E, class I> permutation_iterator<E, I> make_permutation_iterator(E elements, I indices) { return {elements, indices}; }
template <class It> reverse_iterator<It> make_reverse_iterator(It end) { return reverse_iterator<It>(end); }
template <class... It> zip_iterator<tuple<It...>> make_zip_iterator(tuple<It...> iterators) { return iterators; }
template <class A, class B, class... It> zip_iterator<tuple<A, B, It...>> make_zip_iterator(A a, B b, It... rest) { return tuple<A, B, It...>(a, b, rest...); }
}
