// The linked list beneath std::list and the associative containers.
#pragma once
#include <stdexcept>
#include <tuple>

namespace std {
namespace _impl {
template <class Node> struct chain {
    Node *first = nullptr, *last = nullptr;
    size_t count = 0;

    // link puts node before next, which is null for the end.
    void link(Node *node, Node *next) {
        node->next = next;
        node->previous = next ? next->previous : last;
        if (node->previous) node->previous->next = node;
        else first = node;
        if (next) next->previous = node;
        else last = node;
        ++count;
    }
    void unlink(Node *node) {
        if (node->previous) node->previous->next = node->next;
        else first = node->next;
        if (node->next) node->next->previous = node->previous;
        else last = node->previous;
        --count;
    }
    void destroy() {
        if constexpr (needs_destruction<typename Node::value_type>::value)
            while (first) delete std::exchange(first, first->next);
        *this = chain();
    }
};

template <class Node, class T> struct chain_iterator : iterator<bidirectional_iterator_tag, remove_const_t<T>, ptrdiff_t, T *, T &> {
    Node *node; // null at the end
    const chain<Node> *owner;

    chain_iterator() : node(nullptr), owner(nullptr) {}
    [[decuda::inline]] chain_iterator(Node *n, const chain<Node> *c) : node(n), owner(c) {}
    template <class U, when<__is_same(const U, T)> = 0> [[decuda::inline]] chain_iterator(chain_iterator<Node, U> it) : node(it.node), owner(it.owner) {}
    [[decuda::inline]] T &operator*() const { return node->value; }
    [[decuda::inline]] T *operator->() const { return &node->value; }
    chain_iterator &operator++() { node = node->next; return *this; }
    chain_iterator &operator--() { node = node ? node->previous : owner->last; return *this; }
    chain_iterator operator++(int) { chain_iterator old = *this; ++*this; return old; }
    chain_iterator operator--(int) { chain_iterator old = *this; --*this; return old; }
    template <class U> [[decuda::inline]] bool operator==(const chain_iterator<Node, U> &other) const { return node == other.node; }
    template <class U> [[decuda::inline]] bool operator!=(const chain_iterator<Node, U> &other) const { return node != other.node; }
};

// chained is what the containers over a chain have in common. Their iterators show elements as Shown.
template <class Node, class Shown> class chained {
public:
    chain<Node> nodes;

    using value_type = typename Node::value_type;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using reference = value_type &;
    using const_reference = const value_type &;
    using iterator = chain_iterator<Node, Shown>;
    using const_iterator = chain_iterator<Node, const Shown>;
    using reverse_iterator = std::reverse_iterator<iterator>;
    using const_reverse_iterator = std::reverse_iterator<const_iterator>;

    [[decuda::inline]] size_t size() const noexcept { return nodes.count; }
    [[decuda::inline]] size_t max_size() const noexcept { return 0x7fffffffffffffff / sizeof(Node); }
    [[decuda::inline]] bool empty() const noexcept { return nodes.count == 0; }
    [[decuda::inline]] iterator at_node(Node *node) const { return iterator(node, &nodes); }
    [[decuda::inline]] iterator begin() noexcept { return at_node(nodes.first); }
    [[decuda::inline]] iterator end() noexcept { return at_node(nullptr); }
    [[decuda::inline]] const_iterator begin() const noexcept { return const_iterator(nodes.first, &nodes); }
    [[decuda::inline]] const_iterator end() const noexcept { return const_iterator(nullptr, &nodes); }
    [[decuda::inline]] const_iterator cbegin() const noexcept { return begin(); }
    [[decuda::inline]] const_iterator cend() const noexcept { return end(); }
    reverse_iterator rbegin() { return reverse_iterator(end()); }
    reverse_iterator rend() { return reverse_iterator(begin()); }
    const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
    const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
    const_reverse_iterator crbegin() const { return rbegin(); }
    const_reverse_iterator crend() const { return rend(); }
};

// associative is the interface of maps and sets, ordered or not. Index finds, adds and removes nodes.
template <class Index, bool Multiple> class associative : public Index {
    using node = typename Index::node;
public:
    using typename Index::key_type;
    using typename Index::value_type;
    using typename Index::iterator;
    using typename Index::const_iterator;
    using insertion = conditional_t<Multiple, iterator, pair<iterator, bool>>;

    using Index::Index;
    associative() {}
    template <class It, class... Options, when<!is_arithmetic_v<It>> = 0> associative(It first, It last, Options... options) : Index(options...) { insert(first, last); }

    template <class... Args> insertion emplace(Args &&...args) {
        node *fresh = new node(std::forward<Args>(args)...);
        if constexpr (Multiple) {
            return this->at_node(this->add(fresh));
        } else {
            node *old = this->lookup(Index::key_of(fresh));
            if (!old) return insertion(this->at_node(this->add(fresh)), true);
            delete fresh;
            return insertion(this->at_node(old), false);
        }
    }
    template <class... Args> iterator emplace_hint(const_iterator, Args &&...args) {
        if constexpr (Multiple) return emplace(std::forward<Args>(args)...);
        else return emplace(std::forward<Args>(args)...).first;
    }
    [[decuda::inline]] insertion insert(const value_type &value) { return emplace(value); }
    [[decuda::inline]] insertion insert(value_type &&value) { return emplace(std::move(value)); }
    [[decuda::inline]] iterator insert(const_iterator hint, const value_type &value) { return emplace_hint(hint, value); }
    template <class It> void insert(It first, It last) {
        for (; first != last; ++first) emplace(*first);
    }
    void insert(initializer_list<value_type> list) { insert(list.begin(), list.end()); }

    [[decuda::inline]] iterator find(const key_type &key) { return this->at_node(this->lookup(key)); }
    [[decuda::inline]] const_iterator find(const key_type &key) const { return this->at_node(this->lookup(key)); }
    size_t count(const key_type &key) const {
        if constexpr (Multiple) return std::distance(equal_range(key).first, equal_range(key).second);
        else return this->lookup(key) != nullptr;
    }
    pair<iterator, iterator> equal_range(const key_type &key) const {
        pair<node *, node *> ends = this->run_of(key);
        return pair<iterator, iterator>(this->at_node(ends.first), this->at_node(ends.second));
    }

    iterator erase(const_iterator where) {
        node *next = where.node->next;
        this->remove(where.node);
        delete where.node;
        return this->at_node(next);
    }
    iterator erase(const_iterator first, const_iterator last) {
        while (first != last) first = erase(first);
        return this->at_node(last.node);
    }
    size_t erase(const key_type &key) {
        size_t before = this->size();
        pair<iterator, iterator> run = equal_range(key);
        erase(run.first, run.second);
        return before - this->size();
    }
};

// mapping adds what only maps with unique keys have.
template <class Index, class K, class V> class mapping : public associative<Index, false> {
    using base = associative<Index, false>;
public:
    using mapped_type = V;
    using typename base::insertion;
    using base::base;

    V &operator[](const K &key) {
        typename Index::node *found = this->lookup(key);
        return (found ? found : this->add(new typename Index::node(key_only(), key)))->value.second;
    }
    V &at(const K &key) {
        typename Index::node *found = this->lookup(key);
        if (!found) throw_out_of_range(Index::missing_key());
        return found->value.second;
    }
    [[decuda::inline]] const V &at(const K &key) const { return const_cast<mapping *>(this)->at(key); }
    template <class... Args> insertion try_emplace(const K &key, Args &&...args) {
        if (typename Index::node *found = this->lookup(key)) return insertion(this->at_node(found), false);
        return insertion(this->at_node(this->add(new typename Index::node(key_only(), key, std::forward<Args>(args)...))), true);
    }
    template <class U> insertion insert_or_assign(const K &key, U &&value) {
        typename Index::node *found = this->lookup(key);
        if (!found) return try_emplace(key, std::forward<U>(value));
        found->value.second = std::forward<U>(value);
        return insertion(this->at_node(found), false);
    }
};
}
}
