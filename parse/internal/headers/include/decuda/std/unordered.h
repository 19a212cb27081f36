// What the unordered containers have in common.
#pragma once
#include <decuda/std/associative.h>

namespace std {
namespace _impl {
template <class K, class T> [[decuda::go("std.NewHashMap"), decuda::type_args]]
keyed<K, T> new_hash_map(func<size_t(K)> hash, func<bool(K, K)> equal, func<void(T &)> destroy);
template <class K, class T> [[decuda::go("std.NewHashMultimap"), decuda::type_args]]
keyed<K, T> new_hash_multimap(func<size_t(K)> hash, func<bool(K, K)> equal, func<void(T &)> destroy, bool hashes_text);

template <class K, class Hash, class Equal> inline constexpr bool hashes_quietly = quiet_key<K>::value && __is_same(Hash, hash<K>) && __is_same(Equal, equal_to<K>);

template <class K, class T, class Hash, class Equal, bool Multiple>
class [[decuda::go("base")]] unordered : public associative<K, T, Multiple, hashes_quietly<K, Hash, Equal>> {
    using base = associative<K, T, Multiple, hashes_quietly<K, Hash, Equal>>;
    [[decuda::inline]] static keyed<K, T> nodes_for(Hash &&hash, Equal &&equal) {
        if constexpr (!Multiple) return _impl::new_hash_map<K, T>(_impl::unary<size_t, K>(hash), _impl::relation<K>(equal), destroyer<T>());
        else return _impl::new_hash_multimap<K, T>(_impl::unary<size_t, K>(hash), _impl::relation<K>(equal), destroyer<T>(), hashes_text);
    }
    struct functions { Hash hash; Equal equal; };
    struct kept { functions *both; };
    unordered(kept own, size_t buckets) : base(nodes_for(std::move(own.both->hash), std::move(own.both->equal))) {
        this->functors = own.both;
        this->fix_key();
        start(buckets);
    }
    static constexpr bool simple = stateless<Hash> && stateless<Equal> && !is_pointer_v<K>;
    static constexpr bool hashes_text = __is_same(Hash, hash<string>) || __is_same(Hash, hash<string_view>);

    [[decuda::go("Start"), decuda::throws]] void start(size_t buckets);
    [[decuda::go("Expect"), decuda::throws]] void expect(size_t extra);
    template <class It> static size_t length_of(It first, It last) {
        if constexpr (iterates<It, forward_iterator_tag>) return std::distance(first, last);
        else return first != last;
    }
    size_t copies_of(const T &model) const {
        pair<typename base::iterator, typename base::iterator> run;
        if constexpr (__is_same(K, T)) run = this->equal_range(model);
        else run = this->equal_range(model.first);
        size_t count = 0;
        for (; run.first != run.second; ++run.first) count += *run.first == model;
        return count;
    }

protected:
    void assign(initializer_list<T> list) {
        this->clear();
        if (list.size() > bucket_count() * (double)max_load_factor()) reserve(list.size());
        insert(list);
    }

public:
    static constexpr bool quiet = hashes_quietly<K, Hash, Equal>;
    using hasher = Hash;
    using key_equal = Equal;

    template <bool Simple = simple, when<Simple> = 0> [[decuda::inline]] unordered() : base(nodes_for(Hash(), Equal())) {}
    template <bool Simple = simple, when<!Simple> = 0> [[decuda::inline]] unordered() : unordered(0) {}
    explicit unordered(size_t buckets, const Hash &hash = Hash(), const Equal &equal = Equal()) : unordered(kept{new functions{hash, equal}}, buckets) {}
    template <class It, class... Options, when<!is_arithmetic_v<It>> = 0> unordered(It first, It last, Options... options) : unordered(options...) {
        if constexpr (Multiple)
            if (size_t size = length_of(first, last); size > 0 && size >= bucket_count()) start(size);
        this->insert_each(first, last);
    }

    using base::insert;
    template <class It> void insert(It first, It last) {
        if constexpr (Multiple) expect(length_of(first, last));
        this->insert_each(first, last);
    }
    [[decuda::inline]] void insert(initializer_list<T> list) { insert(list.begin(), list.end()); }

    [[decuda::go("BucketCount"), decuda::reads]] size_t bucket_count() const noexcept;
    [[decuda::inline]] float load_factor() const noexcept { return (float)this->size() / bucket_count(); }
    [[decuda::go("MaxLoad"), decuda::reads]] float max_load_factor() const noexcept;
    [[decuda::go("SetMaxLoad")]] void max_load_factor(float load);
    [[decuda::go("Rehash"), decuda::throws]] void rehash(size_t buckets);
    [[decuda::go("Reserve"), decuda::throws]] void reserve(size_t size);
    size_t bucket(const K &key) const { return hash_function()(key) % bucket_count(); }
    Hash hash_function() const {
        if constexpr (stateless<Hash>) return Hash();
        else return static_cast<functions *>(this->functors)->hash;
    }
    Equal key_eq() const {
        if constexpr (stateless<Equal>) return Equal();
        else return static_cast<functions *>(this->functors)->equal;
    }
    bool operator==(const unordered &other) const {
        if (this->size() != other.size()) return false;
        for (const T &element : *this)
            if (copies_of(element) != other.copies_of(element)) return false;
        return true;
    }
    [[decuda::inline]] bool operator!=(const unordered &other) const { return !(*this == other); }
};
}
}
