// Containers accept an allocator and do not use it: all memory is Go's.
#pragma once
#include <cstdlib>
#include <new>
#include <utility>

namespace std {
template <class T> struct allocator {
    using value_type = T;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using pointer = T *;
    using const_pointer = const T *;
    template <class U> struct rebind { using other = allocator<U>; };

    allocator() = default;
    template <class U> allocator(const allocator<U> &) {}
    T *allocate(size_t n) { return (T *)malloc(n * sizeof(T)); }
    void deallocate(T *p, size_t) { free(p); }
    template <class U, class... Args> void construct(U *p, Args &&...args) { new (p) U(std::forward<Args>(args)...); }
    template <class U> void destroy(U *p) { p->~U(); }
};
}
