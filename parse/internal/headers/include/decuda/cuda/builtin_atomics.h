// The atomic built-ins of gcc and nvcc, on numbers. Every order is sequentially consistent.
#pragma once
#include <decuda/cuda/same.h>

enum { __NV_ATOMIC_RELAXED, __NV_ATOMIC_CONSUME, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_SEQ_CST };
enum { __NV_THREAD_SCOPE_THREAD, __NV_THREAD_SCOPE_BLOCK, __NV_THREAD_SCOPE_CLUSTER, __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM };
#ifndef __ATOMIC_RELAXED
#define __ATOMIC_RELAXED 0
#define __ATOMIC_CONSUME 1
#define __ATOMIC_ACQUIRE 2
#define __ATOMIC_RELEASE 3
#define __ATOMIC_ACQ_REL 4
#define __ATOMIC_SEQ_CST 5
#endif

namespace __decuda {
template <int Bytes> struct word_of;
template <> struct word_of<2> { typedef unsigned short type; };
template <> struct word_of<4> { typedef unsigned type; };
template <> struct word_of<8> { typedef unsigned long long type; };

template <class W> [[decuda::go("cuda.AtomicCAS")]] __host__ W host_swap_if([[decuda::ref]] W *p, W expected, W value);

// swap_if stores a value where the bits are those expected, and returns what was there.
template <class T> T swap_if(volatile T *p, T expected, T value)
{
    typedef typename word_of<sizeof(T)>::type W;
    W seen;
    if (__decuda_on_device()) seen = atomicCAS((W *)p, *(W *)&expected, *(W *)&value);
    else seen = host_swap_if((W *)p, *(W *)&expected, *(W *)&value);
    return *(T *)&seen;
}

template <class T> bool swapped(volatile T *p, T &expected, T value)
{
    typedef typename word_of<sizeof(T)>::type W;
    T wanted = expected;
    expected = __decuda::swap_if(p, wanted, value);
    return *(W *)&expected == *(W *)&wanted;
}

// update replaces *p by next(*p), and returns the old value.
template <class T, class F> T update(volatile T *p, F next)
{
    T old = *p;
    while (!__decuda::swapped(p, old, (T)next(old))) {}
    return old;
}
}

template <class T> T __sync_fetch_and_add(volatile T *p, typename __decuda::same<T>::type x) { return __decuda::update(p, [=](T old) { return old + x; }); }
template <class T> T __sync_add_and_fetch(volatile T *p, typename __decuda::same<T>::type x) { return __sync_fetch_and_add(p, x) + x; }
template <class T> [[decuda::inline]] inline T __atomic_fetch_add(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_fetch_and_add(p, x); }
template <class T> [[decuda::inline]] inline T __atomic_add_fetch(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_add_and_fetch(p, x); }
template <class T> [[decuda::inline]]
inline T __nv_atomic_fetch_add(volatile T *p, typename __decuda::same<T>::type x, int order, int scope = 0)
{
    return __sync_fetch_and_add(p, x);
}
template <class T> T __sync_fetch_and_sub(volatile T *p, typename __decuda::same<T>::type x) { return __decuda::update(p, [=](T old) { return old - x; }); }
template <class T> T __sync_sub_and_fetch(volatile T *p, typename __decuda::same<T>::type x) { return __sync_fetch_and_sub(p, x) - x; }
template <class T> [[decuda::inline]] inline T __atomic_fetch_sub(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_fetch_and_sub(p, x); }
template <class T> [[decuda::inline]] inline T __atomic_sub_fetch(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_sub_and_fetch(p, x); }
template <class T> [[decuda::inline]]
inline T __nv_atomic_fetch_sub(volatile T *p, typename __decuda::same<T>::type x, int order, int scope = 0)
{
    return __sync_fetch_and_sub(p, x);
}
template <class T> T __sync_fetch_and_and(volatile T *p, typename __decuda::same<T>::type x) { return __decuda::update(p, [=](T old) { return old & x; }); }
template <class T> T __sync_and_and_fetch(volatile T *p, typename __decuda::same<T>::type x) { return __sync_fetch_and_and(p, x) & x; }
template <class T> [[decuda::inline]] inline T __atomic_fetch_and(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_fetch_and_and(p, x); }
template <class T> [[decuda::inline]] inline T __atomic_and_fetch(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_and_and_fetch(p, x); }
template <class T> [[decuda::inline]]
inline T __nv_atomic_fetch_and(volatile T *p, typename __decuda::same<T>::type x, int order, int scope = 0)
{
    return __sync_fetch_and_and(p, x);
}
template <class T> T __sync_fetch_and_or(volatile T *p, typename __decuda::same<T>::type x) { return __decuda::update(p, [=](T old) { return old | x; }); }
template <class T> T __sync_or_and_fetch(volatile T *p, typename __decuda::same<T>::type x) { return __sync_fetch_and_or(p, x) | x; }
template <class T> [[decuda::inline]] inline T __atomic_fetch_or(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_fetch_and_or(p, x); }
template <class T> [[decuda::inline]] inline T __atomic_or_fetch(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_or_and_fetch(p, x); }
template <class T> [[decuda::inline]]
inline T __nv_atomic_fetch_or(volatile T *p, typename __decuda::same<T>::type x, int order, int scope = 0)
{
    return __sync_fetch_and_or(p, x);
}
template <class T> T __sync_fetch_and_xor(volatile T *p, typename __decuda::same<T>::type x) { return __decuda::update(p, [=](T old) { return old ^ x; }); }
template <class T> T __sync_xor_and_fetch(volatile T *p, typename __decuda::same<T>::type x) { return __sync_fetch_and_xor(p, x) ^ x; }
template <class T> [[decuda::inline]] inline T __atomic_fetch_xor(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_fetch_and_xor(p, x); }
template <class T> [[decuda::inline]] inline T __atomic_xor_fetch(volatile T *p, typename __decuda::same<T>::type x, int order) { return __sync_xor_and_fetch(p, x); }
template <class T> [[decuda::inline]]
inline T __nv_atomic_fetch_xor(volatile T *p, typename __decuda::same<T>::type x, int order, int scope = 0)
{
    return __sync_fetch_and_xor(p, x);
}
template <class T> T __sync_lock_test_and_set(volatile T *p, typename __decuda::same<T>::type x) { return __decuda::update(p, [=](T) { return x; }); }
template <class T> [[decuda::inline]] inline void __sync_lock_release(volatile T *p) { return (void)__sync_lock_test_and_set(p, 0); }
template <class T> [[decuda::inline]]
inline T __sync_val_compare_and_swap(volatile T *p, typename __decuda::same<T>::type expected, typename __decuda::same<T>::type x)
{
    return __decuda::swap_if(p, expected, x);
}
template <class T> bool __sync_bool_compare_and_swap(volatile T *p, typename __decuda::same<T>::type expected, typename __decuda::same<T>::type x) { return __decuda::swapped(p, expected, x); }

template <class T> [[decuda::inline]] inline T __atomic_load_n(const volatile T *p, int order) { return *p; }
template <class T> [[decuda::inline]] inline void __atomic_store_n(volatile T *p, typename __decuda::same<T>::type x, int order) { return (void)(*p = x); }
template <class T> [[decuda::inline]]
inline T __atomic_exchange_n(volatile T *p, typename __decuda::same<T>::type x, int order)
{
    return __sync_lock_test_and_set(p, x);
}
template <class T> [[decuda::inline]]
inline bool __atomic_compare_exchange_n(volatile T *p, T *expected, typename __decuda::same<T>::type x, bool weak, int success, int failure)
{
    return __decuda::swapped(p, *expected, x);
}

template <class T> [[decuda::inline]] inline T __nv_atomic_load_n(const volatile T *p, int order, int scope = 0) { return *p; }
template <class T> [[decuda::inline]]
inline void __nv_atomic_store_n(volatile T *p, typename __decuda::same<T>::type x, int order, int scope = 0)
{
    return (void)(*p = x);
}
template <class T> [[decuda::inline]]
inline T __nv_atomic_exchange_n(volatile T *p, typename __decuda::same<T>::type x, int order, int scope = 0)
{
    return __sync_lock_test_and_set(p, x);
}
template <class T> [[decuda::inline]]
inline bool __nv_atomic_compare_exchange_n(volatile T *p, T *expected, typename __decuda::same<T>::type x, bool weak, int success, int failure, int scope = 0)
{
    return __decuda::swapped(p, *expected, x);
}
