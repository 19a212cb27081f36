// The index of std::map and std::set: a treap over a chain that is kept in order.
#pragma once
#include <decuda/std/chain.h>

namespace std {
namespace _impl {
template <class T> struct tree_node {
    using value_type = T;
    T value;
    tree_node *previous = nullptr, *next = nullptr, *parent = nullptr, *left = nullptr, *right = nullptr;
    unsigned priority = 0; // no child has a higher one
    template <class... Args> explicit tree_node(Args &&...args) : value(static_cast<Args &&>(args)...) {}
};

template <class K, class T, class Less> class tree : public chained<tree_node<T>, conditional_t<__is_same(K, T), const T, T>> {
public:
    using node = tree_node<T>;
    using key_type = K;
    using key_compare = Less;
    using iterator = chain_iterator<node, conditional_t<__is_same(K, T), const T, T>>;

private:
    node *root = nullptr;
    unsigned long random = 0;
    mutable Less less;

    void replace_child(node *old, node *fresh) {
        if (!old->parent) root = fresh;
        else if (old->parent->left == old) old->parent->left = fresh;
        else old->parent->right = fresh;
        if (fresh) fresh->parent = old->parent;
    }
    // lift rotates n above its parent.
    void lift(node *n) {
        node *parent = n->parent, *inner;
        replace_child(parent, n);
        if (parent->left == n) {
            inner = parent->left = n->right;
            n->right = parent;
        } else {
            inner = parent->right = n->left;
            n->left = parent;
        }
        if (inner) inner->parent = parent;
        parent->parent = n;
    }
    node *first_not_less(const K &key) const {
        node *found = nullptr;
        for (node *n = root; n;) {
            if (less(key_of(n), key)) n = n->right;
            else found = n, n = n->left;
        }
        return found;
    }
    node *first_greater(const K &key) const {
        node *found = nullptr;
        for (node *n = root; n;) {
            if (less(key, key_of(n))) found = n, n = n->left;
            else n = n->right;
        }
        return found;
    }

public:
    tree() : less() {}
    explicit tree(const Less &order) : less(order) {}
    tree(const tree &other) : less(other.less) { *this = other; }
    tree(tree &&other) noexcept : less(other.less) { take(other); }
    ~tree() {
        if constexpr (needs_destruction<T>::value) clear();
    }
    tree &operator=(const tree &other) {
        if (this == &other) return *this;
        clear();
        if constexpr (is_copy_assignable_v<Less>) less = other.less;
        for (node *n = other.nodes.first; n; n = n->next) add(new node(n->value));
        return *this;
    }
    tree &operator=(tree &&other) noexcept {
        clear();
        if constexpr (is_copy_assignable_v<Less>) less = other.less;
        take(other);
        return *this;
    }
    void take(tree &other) {
        this->nodes = std::exchange(other.nodes, chain<node>());
        root = std::exchange(other.root, nullptr);
        random = other.random;
    }
    void swap(tree &other) { std::swap(*this, other); }
    void clear() noexcept {
        this->nodes.destroy();
        root = nullptr;
    }
    Less key_comp() const { return less; }
    [[decuda::inline]] iterator lower_bound(const K &key) const { return this->at_node(first_not_less(key)); }
    [[decuda::inline]] iterator upper_bound(const K &key) const { return this->at_node(first_greater(key)); }

    [[decuda::inline]] static const char *missing_key() { return "map::at"; }
    template <class U = T, when<__is_same(K, U)> = 0> [[decuda::inline]] static const K &key_of(node *n) { return n->value; }
    template <class U = T, when<!__is_same(K, U)> = 0> [[decuda::inline]] static const K &key_of(node *n) { return n->value.first; }
    node *lookup(const K &key) const {
        node *n = first_not_less(key);
        return n && !less(key, key_of(n)) ? n : nullptr;
    }
    pair<node *, node *> run_of(const K &key) const { return pair<node *, node *>(first_not_less(key), first_greater(key)); }
    node *add(node *fresh) {
        this->nodes.link(fresh, first_greater(key_of(fresh)));
        // Of two neighbours in order, one has a free place on the side of the other.
        if (fresh->next && !fresh->next->left) fresh->parent = fresh->next, fresh->next->left = fresh;
        else if (fresh->previous) fresh->parent = fresh->previous, fresh->previous->right = fresh;
        else root = fresh;
        random = random * 6364136223846793005ul + 1442695040888963407ul;
        fresh->priority = random >> 32;
        while (fresh->parent && fresh->parent->priority < fresh->priority) lift(fresh);
        return fresh;
    }
    void remove(node *old) {
        while (old->left && old->right) lift(old->left->priority > old->right->priority ? old->left : old->right);
        replace_child(old, old->left ? old->left : old->right);
        this->nodes.unlink(old);
    }
};
}
}
