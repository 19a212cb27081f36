// A container with std::allocator takes its memory from Go. Only vector calls another allocator.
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

namespace _impl {
template <class A> struct is_std_allocator : false_type {};
template <class T> struct is_std_allocator<allocator<T>> : true_type {};

// The containers assert these, so that an allocator that they would ignore is refused.
[[decuda::unsupported("an allocator in a container other than std::vector", "use std::allocator, whose memory kernels can read too")]]
void refuse_allocator();
[[decuda::unsupported("an allocator with data members", "use std::allocator, whose memory kernels can read too")]] void refuse_state();
template <class A> constexpr bool require_std_allocator() {
    if constexpr (!is_std_allocator<A>::value) refuse_allocator();
    return true;
}
template <class A> constexpr bool require_stateless() {
    if constexpr (!__is_empty(A)) refuse_state();
    return true;
}

// With 0 as the first argument, these prefer the allocator's own member.
template <class A, class T, class... Args>
auto construct(int, A &&a, T *p, Args &&...args) -> decltype(a.construct(p, std::forward<Args>(args)...)) { a.construct(p, std::forward<Args>(args)...); }
template <class A, class T, class... Args> void construct(long, A &&, T *p, Args &&...args) { new (p) T(std::forward<Args>(args)...); }
template <class A, class T> auto destroy(int, A &&a, T *p) -> decltype(a.destroy(p)) { a.destroy(p); }
template <class A, class T> void destroy(long, A &&, T *p) { p->~T(); }
}
}
