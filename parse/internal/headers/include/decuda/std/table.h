// The index of the unordered containers. The nodes of a bucket are neighbours in one chain, and are placed as libstdc++
// places them, so that the order of iteration is the same.
#pragma once
#include <decuda/std/chain.h>

namespace std {
namespace _impl {
[[decuda::go("std.BucketCount"), decuda::pure]] size_t bucket_count_for(size_t least);

template <class T> struct table_node {
    using value_type = T;
    T value;
    table_node *previous = nullptr, *next = nullptr;
    size_t code = 0;
    template <class... Args> explicit table_node(Args &&...args) : value(static_cast<Args &&>(args)...) {}
};

template <class K, class T, class Hash, class Equal> class table : public chained<table_node<T>, conditional_t<__is_same(K, T), const T, T>> {
public:
    using node = table_node<T>;
    using key_type = K;
    using hasher = Hash;
    using key_equal = Equal;

private:
    node **buckets = nullptr; // the first node of each
    size_t width = 0;
    Hash hash;
    Equal equal;

    [[decuda::inline]] size_t bucket_of(node *n) const { return n->code % width; }
    void make_buckets(size_t count) {
        buckets = new node *[count]();
        width = count;
    }
    // place puts n before its equal if it has one, else first in its bucket. A new bucket goes first in the chain.
    void place(node *n, node *equal) {
        node *&head = buckets[bucket_of(n)];
        this->nodes.link(n, equal ? equal : head ? head : this->nodes.first);
        if (!equal || equal == head) head = n;
    }
    void spread(size_t count) {
        make_buckets(count);
        for (node *n = std::exchange(this->nodes, chain<node>()).first; n;) place(std::exchange(n, n->next), nullptr);
    }
    node *search(const K &key, size_t code) const {
        if (width == 0) return nullptr;
        size_t bucket = code % width;
        for (node *n = buckets[bucket]; n && bucket_of(n) == bucket; n = n->next)
            if (n->code == code && equal(key, key_of(n))) return n;
        return nullptr;
    }

public:
    table() : hash(), equal() {}
    explicit table(size_t least, const Hash &h = Hash(), const Equal &e = Equal()) : hash(h), equal(e) { rehash(least); }
    table(const table &other) : hash(other.hash), equal(other.equal) { *this = other; }
    table(table &&other) noexcept : hash(other.hash), equal(other.equal) { swap(other); }
    ~table() {
        if constexpr (needs_destruction<T>::value) clear();
    }
    table &operator=(const table &other) {
        if (this == &other) return *this;
        this->nodes.destroy();
        make_buckets(other.width);
        for (node *n = other.nodes.last; n; n = n->previous) {
            node *fresh = new node(n->value);
            fresh->code = n->code;
            place(fresh, nullptr);
        }
        return *this;
    }
    table &operator=(table &&other) noexcept {
        clear();
        swap(other);
        return *this;
    }
    void swap(table &other) {
        std::swap(this->nodes, other.nodes);
        std::swap(buckets, other.buckets);
        std::swap(width, other.width);
    }
    void clear() noexcept {
        this->nodes.destroy();
        make_buckets(width);
    }
    size_t bucket_count() const { return width == 0 ? 1 : width; }
    float load_factor() const { return (float)this->size() / bucket_count(); }
    float max_load_factor() const { return 1; }
    void max_load_factor(float) {}
    void rehash(size_t least) {
        if (least <= this->size()) least = this->size() + 1;
        if (size_t count = bucket_count_for(least); least > 1 && count != width) spread(count);
    }
    void reserve(size_t n) { rehash(n); }
    Hash hash_function() const { return hash; }
    bool operator==(const table &other) const {
        if (this->size() != other.size()) return false;
        for (node *n = this->nodes.first; n; n = n->next)
            if (copies_of(n) != other.copies_of(n)) return false;
        return true;
    }
    bool operator!=(const table &other) const { return !(*this == other); }

    [[decuda::inline]] static const char *missing_key() { return "_Map_base::at"; }
    template <class U = T, when<__is_same(K, U)> = 0> [[decuda::inline]] static const K &key_of(node *n) { return n->value; }
    template <class U = T, when<!__is_same(K, U)> = 0> [[decuda::inline]] static const K &key_of(node *n) { return n->value.first; }
    [[decuda::inline]] node *lookup(const K &key) const { return search(key, hash(key)); }
    pair<node *, node *> run_of(const K &key) const {
        node *first = lookup(key), *last = first;
        while (last && equal(key, key_of(last))) last = last->next;
        return pair<node *, node *>(first, last);
    }
    size_t copies_of(node *model) const {
        size_t count = 0;
        for (pair<node *, node *> run = run_of(key_of(model)); run.first != run.second; run.first = run.first->next)
            count += run.first->value == model->value;
        return count;
    }
    node *add(node *fresh) {
        if (this->size() >= width) spread(bucket_count_for(width == 0 ? 12 : 2 * width));
        fresh->code = hash(key_of(fresh));
        place(fresh, search(key_of(fresh), fresh->code));
        return fresh;
    }
    void remove(node *old) {
        node *&head = buckets[bucket_of(old)];
        if (head == old) head = old->next && bucket_of(old->next) == bucket_of(old) ? old->next : nullptr;
        this->nodes.unlink(old);
    }
};
}
}
