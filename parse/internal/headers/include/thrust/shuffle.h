// Thrust's shuffle, which visits the indices in the order of a keyed Feistel cipher.
#pragma once
#include <decuda/thrust/all.h>
#include <thrust/random.h>

namespace thrust {
namespace detail {
// A cipher permutes the numbers below the least power of two that is at least n, and 16.
struct cipher {
    int low_bits, high_bits;
    unsigned keys[24];

    template <class Engine> cipher(long n, Engine &engine)
    {
        int bits = 4;
        while (1L << bits < n) bits++;
        high_bits = bits / 2;
        low_bits = bits - high_bits;
        for (unsigned &key : keys) key = engine();
    }

    long size() const { return 1L << (low_bits + high_bits); }

    long operator()(long i) const
    {
        const unsigned long low_mask = (1UL << low_bits) - 1, high_mask = (1UL << high_bits) - 1;
        unsigned long high = i >> low_bits, low = i & low_mask;
        for (unsigned key : keys) {
            const unsigned long product = 0xd2b74407b1ce6e93 * high;
            high = (product >> 32 ^ key ^ low) & high_mask;
            low = (product << (low_bits - high_bits) | low >> high_bits) & low_mask;
        }
        return high << low_bits | low;
    }
};
}

template <bool D, class In, class Out, class Engine> void shuffle_copy(policy<D> p, In first, In last, Out out, Engine &&engine)
{
    const long n = last - first;
    const detail::cipher cipher(n, engine);
    long *order = detail::scratch<long>(cipher.size());
    thrust::tabulate(p, order, order + cipher.size(), cipher);
    thrust::remove_if(p, order, order + cipher.size(), [=](long i) { return i >= n; });
    thrust::gather(p, order, order + n, first, out);
}

template <bool D, class In, class Engine> void shuffle(policy<D> p, In first, In last, Engine &&engine)
{
    auto *values = detail::evaluated(p, first, last - first);
    thrust::shuffle_copy(p, values, values + (last - first), first, engine);
}

template <class In, class Out, class Engine> void shuffle_copy(In first, In last, Out out, Engine &&engine) { thrust::shuffle_copy(detail::implied<In, Out>(), first, last, out, engine); }
template <class In, class Engine> void shuffle(In first, In last, Engine &&engine) { thrust::shuffle(detail::implied<In>(), first, last, engine); }
}
