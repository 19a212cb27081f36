// host_vector and device_vector, which differ only in their iterators.
#pragma once
#include <decuda/thrust/transform.h>
#include <initializer_list>
#include <vector>

namespace thrust {
namespace detail {
template <class T, class It, class ConstIt> class vector_base {
    T *items = nullptr;
    size_t count = 0, room = 0;

    template <class In> using if_iterator = std::enable_if_t<!std::is_arithmetic<In>::value>;

    static constexpr bool on_host = std::is_pointer<It>::value;

    void replace_memory(T *memory, size_t n)
    {
        if constexpr (on_host) delete[] items;
        else cudaFree((void *)items);
        items = memory;
        room = n;
    }

    // open makes a gap of n elements at an index.
    It open(size_t at, size_t n)
    {
        if (count + n > room) reserve(thrust::max(count + n, 2 * room));
        for (size_t i = count; i > at; i--) items[i - 1 + n] = items[i - 1];
        count += n;
        return begin() + at;
    }

public:
    typedef T value_type, &reference;
    typedef const T &const_reference;
    typedef size_t size_type;
    typedef long difference_type;
    typedef It iterator, pointer;
    typedef ConstIt const_iterator, const_pointer;
    typedef thrust::reverse_iterator<It> reverse_iterator;
    typedef thrust::reverse_iterator<ConstIt> const_reverse_iterator;

    vector_base() {}
    explicit vector_base(size_t n) { resize(n); }
    vector_base(size_t n, const T &value) { resize(n, value); }
    template <class In, class = if_iterator<In>> vector_base(In first, In last) { assign(first, last); }
    vector_base(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
    vector_base(const vector_base &other) { assign(other.begin(), other.end()); }
    ~vector_base() { replace_memory(nullptr, 0); }
    vector_base(vector_base &&other) { swap(other); }
    template <class U, class I, class C> vector_base(const vector_base<U, I, C> &other) { assign(other.begin(), other.end()); }
    template <class U> vector_base(const std::vector<U> &other) { assign(other.begin(), other.end()); }

    // Assignment keeps the memory when it is large enough: programs hold raw pointers across it.
    vector_base &operator=(const vector_base &other) { assign(other.begin(), other.end()); return *this; }
    vector_base &operator=(vector_base &&other) { swap(other); other.clear(); return *this; }
    template <class U, class I, class C> vector_base &operator=(const vector_base<U, I, C> &other) { assign(other.begin(), other.end()); return *this; }
    template <class U> vector_base &operator=(const std::vector<U> &other) { assign(other.begin(), other.end()); return *this; }

    [[decuda::inline]] size_t size() const { return count; }
    size_t capacity() const { return room; }
    bool empty() const { return count == 0; }
    [[decuda::inline]] T &operator[](size_t i) { return items[i]; }
    [[decuda::inline]] const T &operator[](size_t i) const { return items[i]; }
    T &front() { return items[0]; }
    T &back() { return items[count - 1]; }
    const T &front() const { return items[0]; }
    const T &back() const { return items[count - 1]; }
    [[decuda::inline]] It data() { return It(items); }
    [[decuda::inline]] ConstIt data() const { return ConstIt(items); }
    It begin() { return data(); }
    It end() { return data() + count; }
    ConstIt begin() const { return data(); }
    ConstIt end() const { return data() + count; }
    ConstIt cbegin() const { return begin(); }
    ConstIt cend() const { return end(); }
    reverse_iterator rbegin() { return reverse_iterator(end()); }
    reverse_iterator rend() { return reverse_iterator(begin()); }
    const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
    const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }

    void reserve(size_t n)
    {
        if (n <= room) return;
        T *larger;
        if constexpr (on_host) larger = new T[n];
        else cudaMallocManaged(&larger, n * sizeof(T));
        for (size_t i = 0; i < count; i++) larger[i] = items[i];
        replace_memory(larger, n);
    }

    void resize(size_t n, T value = T())
    {
        if (n > count) insert(end(), n - count, value);
        count = n;
    }

    template <class In, class = if_iterator<In>> void assign(In first, In last)
    {
        count = 0;
        insert(begin(), first, last);
    }

    template <class In, class = if_iterator<In>> void insert(It at, In first, In last) { thrust::copy(first, last, open(at - begin(), std::distance(first, last))); }
    void insert(It at, size_t n, T value) { thrust::fill_n(host, open(at - begin(), n), n, value); }
    It insert(It at, T value) { It slot = open(at - begin(), 1); *slot = value; return slot; }
    void assign(size_t n, T value) { count = 0; resize(n, value); }
    void push_back(T value) { *open(count, 1) = value; }
    void pop_back() { count--; }
    It erase(It first, It last) { thrust::copy(host, last, end(), first); count -= last - first; return first; }
    It erase(It at) { return erase(at, at + 1); }
    void clear() { count = 0; }
    void shrink_to_fit() { if (count == 0) replace_memory(nullptr, 0); }
    void swap(vector_base &other) { std::swap(items, other.items); std::swap(count, other.count); std::swap(room, other.room); }

    template <class Other> bool operator==(const Other &other) const
    {
        size_t i = 0;
        while (i < count && i < other.size() && items[i] == other[i]) i++;
        return i == count && i == other.size();
    }
    template <class Other> bool operator!=(const Other &other) const { return !(*this == other); }
};
}

// All memory is of one kind, so vectors ignore their allocators.
template <class T> struct device_allocator { typedef T value_type; };
template <class T> using device_malloc_allocator = device_allocator<T>;
template <class T> using universal_allocator = device_allocator<T>;
namespace cuda { namespace experimental { template <class T> using pinned_allocator = device_allocator<T>; } }

template <class T, class Allocator = void> using host_vector = detail::vector_base<T, T *, const T *>;
template <class T, class Allocator = void> using device_vector = detail::vector_base<T, device_ptr<T>, device_ptr<const T>>;
template <class T, class Allocator = void> using universal_vector = device_vector<T>;
template <class T> using universal_host_pinned_vector = device_vector<T>;
namespace cuda { template <class T> using vector = device_vector<T>; }
}
