// The distribution that <algorithm> needs too.
#pragma once
#include <limits>

namespace std {
namespace _impl {
template <class Engine, class = void> struct is_runtime_engine : false_type {};
template <class Engine> struct is_runtime_engine<Engine, void_t<typename Engine::runtime_engine>> : true_type {};
template <class Engine> using if_runtime_engine = when<is_runtime_engine<Engine>::value>;
template <class Engine> using if_other_engine = when<!is_runtime_engine<Engine>::value>;
}

template <class T = int> struct [[decuda::go("std.UniformInt")]] uniform_int_distribution {
    using result_type = T;
    using param_type = uniform_int_distribution;
    T low;
    T high;
    [[decuda::inline]] uniform_int_distribution() : uniform_int_distribution(0) {}
    [[decuda::inline]] explicit uniform_int_distribution(T a, T b = numeric_limits<T>::max()) : low(a), high(b) {}
    [[decuda::inline]] T a() const { return low; }
    [[decuda::inline]] T b() const { return high; }
    [[decuda::inline]] T min() const { return low; }
    [[decuda::inline]] T max() const { return high; }
    [[decuda::inline]] uniform_int_distribution param() const { return *this; }
    void param(uniform_int_distribution other) { low = other.low; high = other.high; }
    void reset() {}
    template <class Engine, _impl::if_runtime_engine<Engine> = 0> [[decuda::go("Sample")]] T operator()(Engine &engine);
    template <class Engine, _impl::if_other_engine<Engine> = 0>
    [[decuda::unsupported("random engines other than the standard's", "use std::mt19937")]] T operator()(Engine &engine);
    template <class Engine> T operator()(Engine &engine, uniform_int_distribution other) { return other(engine); }
};
}
