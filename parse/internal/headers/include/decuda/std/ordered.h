// What std::map and std::set have in common.
#pragma once
#include <decuda/std/associative.h>

namespace std {
namespace _impl {
template <class K, class T> [[decuda::go("std.NewMap"), decuda::type_args]] keyed<K, T> new_map(func<bool(K, K)> less, func<void(T &)> destroy);
template <class K, class T> [[decuda::go("std.NewMultimap"), decuda::type_args]] keyed<K, T> new_multimap(func<bool(K, K)> less, func<void(T &)> destroy);

template <class K, class Less> inline constexpr bool orders_quietly =
    quiet_key<K>::value && (__is_same(Less, less<K>) || __is_same(Less, greater<K>) || __is_same(Less, less<>) || __is_same(Less, greater<>));

template <class K, class T, class Less, bool Multiple> class [[decuda::go("base")]] ordered : public associative<K, T, Multiple, orders_quietly<K, Less>> {
    using base = associative<K, T, Multiple, orders_quietly<K, Less>>;
    [[decuda::inline]] static keyed<K, T> nodes_for(Less &&less) {
        if constexpr (Multiple) return _impl::new_multimap<K, T>(_impl::relation<K>(less), destroyer<T>());
        else return _impl::new_map<K, T>(_impl::relation<K>(less), destroyer<T>());
    }
    struct kept { Less *less; };
    explicit ordered(kept order) : base(nodes_for(std::move(*order.less))) {
        this->functors = order.less;
        this->fix_key();
    }
    static constexpr bool simple = stateless<Less> && !is_pointer_v<K>;

public:
    static constexpr bool quiet = orders_quietly<K, Less>;
    using key_compare = Less;

    template <bool Simple = simple, when<Simple> = 0> [[decuda::inline]] ordered() : base(nodes_for(Less())) {}
    template <bool Simple = simple, when<!Simple> = 0> [[decuda::inline]] ordered() : ordered(kept{new Less()}) {}
    [[decuda::inline]] explicit ordered(const Less &less) : ordered(kept{new Less(less)}) {}
    template <class It, class... Order, when<!is_arithmetic_v<It>> = 0> ordered(It first, It last, Order... less) : ordered(less...) { insert(first, last); }

    using base::insert;
    template <class It> [[decuda::inline]] void insert(It first, It last) { this->insert_each(first, last); }
    [[decuda::inline]] void insert(initializer_list<T> list) { insert(list.begin(), list.end()); }
    Less key_comp() const {
        if constexpr (stateless<Less>) return Less();
        else return *static_cast<Less *>(this->functors);
    }
};
}
}
