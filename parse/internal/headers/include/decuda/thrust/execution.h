// Where algorithms run. Each is written once, over the three ways of running a function that are here.
#pragma once
#include <decuda/thrust/functional.h>

namespace thrust {
template <bool Device> struct policy {
    policy on(cudaStream_t stream) const { __decuda::forbid_capture(stream, "an algorithm of Thrust"); return {}; }
    template <class Allocator> constexpr policy operator()(Allocator &&) const { return {}; }
};
typedef policy<true> device_system_tag;
typedef policy<false> host_system_tag;
constexpr policy<true> device = {};
constexpr policy<false> host = {}, seq = {};
namespace cuda { constexpr policy<true> par = {}, par_nosync = {}; }
#each name in cpp omp tbb
namespace ${name} { constexpr policy<false> par = {}; }
#end
namespace system { namespace cuda = thrust::cuda; }

namespace detail {
// The memory that an argument reaches, as bits. A value or a counting iterator reaches none.
constexpr int anywhere = 0, on_host = 1, on_device = 2;
template <class T, class = void> struct foreign_space { static constexpr int value = std::is_pointer<T>::value && !std::is_function<std::remove_pointer_t<T>>::value; };
template <class T> struct foreign_space<T, std::void_t<typename T::iterator_category>> { static constexpr int value = on_host; };
template <class T, class = void> struct space : foreign_space<T> {};
template <class T> struct space<T, std::void_t<decltype(T::memory_space)>> { static constexpr int value = T::memory_space; };
template <class... T> constexpr int space_of = (anywhere | ... | space<T>::value);

template <class T> struct is_policy : std::false_type {};
template <bool D> struct is_policy<policy<D>> : std::true_type {};
// implied<Args...> is the policy of a call that names none.
template <class... T> using implied = std::enable_if_t<!(false || ... || is_policy<T>::value), policy<space_of<T...> != on_host>>;

template <class It> using value_of = std::remove_cv_t<typename std::iterator_traits<It>::value_type>;

template <class F> __global__ void for_each_index(long n, F f)
{
    long i = (long)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) f(i);
}

template <bool D, class F> void run(long n, int block, F f)
{
    if (!D || __decuda_on_device()) {
        for (long i = 0; i < n; i++) f(i);
    } else if constexpr (D) {
        if (n > 0) for_each_index<<<(n + block - 1) / block, block>>>(n, f);
        cudaDeviceSynchronize();
    }
}

// each calls f(i) for every element, tasks for every large piece of work, and once calls f() for work that is serial.
template <bool D, class F> [[decuda::inline]] void each(policy<D>, long n, F f) { return run<D>(n, 256, f); }
template <bool D, class F> [[decuda::inline]] void tasks(policy<D>, long n, F f) { return run<D>(n, 1, f); }
template <bool D, class F> void once(policy<D>, F f) { run<D>(1, 1, [&](long) { f(); }); }

// scratch returns memory that the collector frees.
template <class T> T *scratch(long n) { return (T *)::malloc(n * sizeof(T)); }
}
}
