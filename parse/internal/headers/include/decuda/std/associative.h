// Maps and sets, ordered or not, which are the runtime's std.Map.
#pragma once
#include <decuda/std/chain.h>

namespace std {
namespace _impl {
// Copying a keyed copies the Go value, and so shares the elements.
template <class K, class T> struct [[decuda::go("std.Map"), decuda::opaque(48)]] keyed {
    [[decuda::go("Functors")]] void *functors;
};
template <class T> struct [[decuda::go("std.Insertion"), decuda::opaque(16)]] insertion {
    [[decuda::go("Where")]] position<T> where;
    [[decuda::go("Added")]] bool added;
};
template <class K, class T> [[decuda::go("std.CopyMap"), decuda::reads]] keyed<K, T> copy_map(const keyed<K, T> &from, func<T &(T &)> copy);
template <class K, class T> [[decuda::go("std.MoveMap")]] keyed<K, T> move_map(keyed<K, T> &from);

template <class K, class T> K &key_in(T &element) { return const_cast<K &>(element.first); }

// associative is the interface that all of them share. Quiet says that looking for a key cannot throw.
template <class K, class T, bool Multiple, bool Quiet>
class [[decuda::go("base")]] associative : public chained<keyed<K, T>, T, conditional_t<__is_same(K, T), const T, T>> {
    using base = chained<keyed<K, T>, T, conditional_t<__is_same(K, T), const T, T>>;
public:
    using key_type = K;
    using typename base::iterator;
    using typename base::const_iterator;
    using inserted = conditional_t<Multiple, iterator, pair<iterator, bool>>;

protected:
    [[decuda::go("Insert"), decuda::throws]] insertion<T> keep(T &element) noexcept(Quiet);
    [[decuda::go("InsertNear"), decuda::throws]] insertion<T> keep(position<T> hint, T &element) noexcept(Quiet);
    [[decuda::go("Take")]] associative &take(keyed<K, T> other);
    [[decuda::go("KeyedBy")]] void keyed_by(func<K &(T &)> key);
    // The runtime reads the key in an element as a K, so a pointer there must keep that form.
    [[decuda::inline]] void fix_key() {
        if constexpr (is_pointer_v<K> && !__is_same(K, T)) keyed_by(_impl::callback<K &(T &)>(key_in<K, T>));
    }
    [[decuda::inline]] static inserted outcome(insertion<T> result) {
        if constexpr (Multiple) return iterator(result.where);
        else return inserted(iterator(result.where), result.added);
    }
    template <class It> void insert_each(It first, It last) {
        for (; first != last; ++first) keep(*new T(*first));
    }

public:
    [[decuda::inline]] explicit associative(keyed<K, T> nodes) : base(nodes) {}
    [[decuda::inline]] associative(const associative &other) : base(_impl::copy_map<K, T>(other, cloner<T>())) {}
    [[decuda::inline]] associative(associative &&other) noexcept : base(_impl::move_map<K, T>(other)) {}
    ~associative() {
        if constexpr (needs_destruction<T>::value) this->clear();
    }
    associative &operator=(const associative &other) { return this == &other ? *this : take(_impl::copy_map<K, T>(other, cloner<T>())); }
    [[decuda::inline]] associative &operator=(associative &&other) noexcept { return take(_impl::move_map<K, T>(other)); }

    template <class... Args> [[decuda::inline]] inserted emplace(Args &&...args) { return outcome(keep(*new T(static_cast<Args &&>(args)...))); }
    template <class... Args> [[decuda::inline]] iterator emplace_hint(const_iterator hint, Args &&...args) {
        return iterator(keep(hint, *new T(static_cast<Args &&>(args)...)).where);
    }
    [[decuda::inline]] inserted insert(const T &value) { return emplace(value); }
    [[decuda::inline]] inserted insert(T &&value) { return emplace(std::move(value)); }
    template <class A, class B, when<!__is_same(K, T) && __is_constructible(T, pair<A, B> &&)> = 0>
    [[decuda::inline]] inserted insert(pair<A, B> &&value) { return emplace(std::move(value)); }
    [[decuda::inline]] iterator insert(const_iterator hint, const T &value) { return emplace_hint(hint, value); }
    [[decuda::inline]] iterator insert(const_iterator hint, T &&value) { return emplace_hint(hint, std::move(value)); }

    [[decuda::go("Find"), decuda::reads, decuda::throws]] iterator find([[decuda::reads]] const K &key) noexcept(Quiet);
    [[decuda::go("Find"), decuda::reads, decuda::throws]] const_iterator find([[decuda::reads]] const K &key) const noexcept(Quiet);
    [[decuda::go("Count"), decuda::reads, decuda::throws]] size_t count([[decuda::reads]] const K &key) const noexcept(Quiet);
    [[decuda::inline]] bool contains(const K &key) const { return count(key) != 0; }
    [[decuda::go("LowerBound"), decuda::reads, decuda::throws]] iterator lower_bound([[decuda::reads]] const K &key) const noexcept(Quiet);
    [[decuda::go("UpperBound"), decuda::reads, decuda::throws]] iterator upper_bound([[decuda::reads]] const K &key) const noexcept(Quiet);
    [[decuda::inline]] pair<iterator, iterator> equal_range(const K &key) const { return pair<iterator, iterator>(lower_bound(key), upper_bound(key)); }

    using base::erase;
    [[decuda::go("EraseRange")]] iterator erase(const_iterator first, const_iterator last);
    [[decuda::go("EraseKey"), decuda::throws]] size_t erase([[decuda::reads]] const K &key) noexcept(Quiet);
};

// mapping adds what only maps with unique keys have.
template <class Base, class K, class V> class [[decuda::go("base")]] mapping : public Base {
    using T = pair<const K, V>;
    [[decuda::go("Entry"), decuda::throws]] T &entry([[decuda::reads]] const K &key) noexcept(Base::quiet);
    [[decuda::go("At"), decuda::reads, decuda::throws]] T &checked([[decuda::reads]] const K &key) const;

public:
    using mapped_type = V;
    using typename Base::inserted;
    using Base::Base;

    [[decuda::inline]] V &operator[](const K &key) {
        if constexpr (plain_or_text<K> && starts_as_zero<V>::value) return entry(key).second;
        else return try_emplace(key).first->second;
    }
    [[decuda::inline]] V &at(const K &key) { return checked(key).second; }
    [[decuda::inline]] const V &at(const K &key) const { return checked(key).second; }
    template <class... Args> inserted try_emplace(const K &key, Args &&...args) {
        if (auto found = this->find(key); found != this->end()) return inserted(found, false);
        return this->emplace(key_only(), key, std::forward<Args>(args)...);
    }
    template <class U> inserted insert_or_assign(const K &key, U &&value) {
        auto found = this->find(key);
        if (found == this->end()) return this->emplace(key_only(), key, std::forward<U>(value));
        found->second = std::forward<U>(value);
        return inserted(found, false);
    }
};

// The operators of the standard library compare and hash these without throwing.
template <class K> struct quiet_key : bool_constant<is_scalar_v<K> || __is_same(K, string)> {};
template <class A, class B> struct quiet_key<pair<A, B>> : bool_constant<quiet_key<A>::value && quiet_key<B>::value> {};
}
}
