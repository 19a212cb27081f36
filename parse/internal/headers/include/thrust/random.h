// Thrust's engines and distributions.
#pragma once
#include <decuda/thrust/functional.h>

namespace thrust {
namespace random {
template <class U, U A, U C, U M> struct linear_congruential_engine {
    typedef U result_type;
    static constexpr U min = C == 0 ? 1 : 0, max = M - 1, default_seed = 1;
    U state;

    static U step(U a, U x, U c) { return M == 0 ? a * x + c : (U)(((unsigned long long)a * x + c) % (M == 0 ? 1 : M)); }
    explicit linear_congruential_engine(U s = 1) { seed(s); }
    void seed(U s = 1) { state = step(1, s, 0); if (state == 0 && C == 0) state = 1; }
    U operator()() { return state = step(A, state, C); }

    void discard(unsigned long long n)
    {
        for (U a = A, c = C; n; n >>= 1, c = step(a, c, c), a = step(a, a, 0))
            if (n & 1) state = step(a, state, c);
    }
};
typedef linear_congruential_engine<unsigned, 16807, 0, 2147483647> minstd_rand0;
typedef linear_congruential_engine<unsigned, 48271, 0, 2147483647> minstd_rand, default_random_engine;

// L'Ecuyer's combination of three shift registers.
struct taus88 {
    typedef unsigned result_type;
    static constexpr unsigned min = 0, max = ~0u;
    unsigned state[3];

    template <int K, int Q, int S> static unsigned step(unsigned &x) { return x = (x & ~0u << (32 - K)) << S ^ (x << Q ^ x) >> (K - S); }
    explicit taus88(unsigned s = 341) { seed(s); }
    void seed(unsigned s = 341) { state[0] = state[1] = state[2] = s; }
    unsigned operator()() { return step<31, 13, 12>(state[0]) ^ step<29, 2, 4>(state[1]) ^ step<28, 3, 17>(state[2]); }
    void discard(unsigned long long n) { for (; n; n--) (*this)(); }
};

#each name in ranlux24 ranlux48 ranlux24_base ranlux48_base
struct [[decuda::unsupported("thrust::${name}", "use thrust::default_random_engine")]] ${name} {};
#end

template <class F = double> struct uniform_real_distribution {
    typedef F result_type;
    F low, high;
    explicit uniform_real_distribution(F low = 0, F high = 1) : low(low), high(high) {}
    template <class Engine> F operator()(Engine &engine) const { return (F)(engine() - Engine::min) / (1 + (F)(Engine::max - Engine::min)) * (high - low) + low; }
};

template <class I = int> struct uniform_int_distribution {
    typedef I result_type;
    I low, high;
    explicit uniform_int_distribution(I low = 0, I high = (I)(~0ULL >> (64 - 8 * sizeof(I) + std::is_signed<I>::value))) : low(low), high(high) {}
    template <class Engine> I operator()(Engine &engine) const { return (I)uniform_real_distribution<double>(low, (double)high + 1)(engine); }
};

template <class F = double> struct normal_distribution {
    typedef F result_type;
    F centre, deviation;
    explicit normal_distribution(F mean = 0, F deviation = 1) : centre(mean), deviation(deviation) {}

    // It inverts the distribution function, always on its lower half, where that is accurate.
    template <class Engine> F operator()(Engine &engine) const
    {
        const auto range = Engine::max - Engine::min;
        const auto draw = engine() - Engine::min;
        const bool upper = draw > range / 2;
        const F unit = (F)(1.0 / range), probability = (F)(upper ? range - draw : draw) * unit + unit / 2;
        return centre + deviation * (F)(upper ? 1.4142135623730951 : -1.4142135623730951) * ::erfcinv(2 * probability);
    }
};
namespace experimental { using random::normal_distribution; } // as before Thrust 1.7
}
using namespace random;
}
