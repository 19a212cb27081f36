// std::string, which is the runtime's std.String.
#pragma once
#include <decuda/std/algobase.h>
#include <decuda/std/allocator.h>

namespace std {
class string;
class string_view;

namespace _impl {
// A text is a Go string, which is how the runtime takes characters from any source.
struct [[decuda::go("std.Text"), decuda::opaque(16)]] text {};
[[decuda::go("std.Text"), decuda::pure]] text text_of([[decuda::string]] const char *s);
[[decuda::go("std.TextOfChar"), decuda::pure]] text text_of(char c);
[[decuda::go("std.TextOfChars"), decuda::reads]] text text_of([[decuda::slice]] const char *s, size_t n);
[[decuda::go("std.Repeat"), decuda::throws]] text repeat(size_t n, char c);
[[decuda::go("std.Compare"), decuda::pure]] int compare_texts(text a, text b);
[[decuda::go("std.HashText"), decuda::pure]] size_t hash_text(text t);
[[decuda::go("std.TextOf"), decuda::reads]] text text_of(const string &s);
template <class V, when<__is_same(V, string_view)> = 0> text text_of(const V &v) { return _impl::text_of(v.data(), v.size()); }
}

template <class C> struct char_traits {
    using char_type = C;
    using int_type = int;
    using pos_type = long;
    using off_type = long;
    [[decuda::inline]] static constexpr int eof() { return -1; }
    [[decuda::inline]] static constexpr int to_int_type(C c) { return (unsigned char)c; }
    [[decuda::inline]] static constexpr C to_char_type(int c) { return (C)c; }
    static constexpr size_t length(const C *s) {
        size_t n = 0;
        while (s[n]) ++n;
        return n;
    }
};

class [[decuda::go("std.String"), decuda::opaque(32)]] string {
    using text = _impl::text;
    [[decuda::go("Replace"), decuda::throws]] string &splice(size_t at, size_t n, text t);
    [[decuda::go("Checked"), decuda::throws]] size_t checked(size_t i) const;
    [[decuda::go("Append")]] string &add(text t);
    [[decuda::go("Assign")]] string &set(text t);
    [[decuda::go("Find"), decuda::reads]] size_t find_text(text t, size_t from) const;
    [[decuda::go("FindLast"), decuda::reads]] size_t rfind_text(text t, size_t from) const;
    [[decuda::go("FindFirstOf"), decuda::reads]] size_t find_first_of_text(text t, size_t from) const;
    [[decuda::go("FindLastOf"), decuda::reads]] size_t find_last_of_text(text t, size_t from) const;
    [[decuda::go("FindFirstNotOf"), decuda::reads]] size_t find_first_not_of_text(text t, size_t from) const;
    [[decuda::go("FindLastNotOf"), decuda::reads]] size_t find_last_not_of_text(text t, size_t from) const;

public:
    using value_type = char;
    using traits_type = char_traits<char>;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using reference = char &;
    using const_reference = const char &;
    using pointer = char *;
    using const_pointer = const char *;
    using iterator = char *;
    using const_iterator = const char *;
    using reverse_iterator = std::reverse_iterator<char *>;
    using const_reverse_iterator = std::reverse_iterator<const char *>;
    [[decuda::go("std.NotFound")]] static constexpr size_t npos = 0xffffffffffffffff;

    string() = default;
    [[decuda::go("std.NewString")]] string([[decuda::string]] const char *s);
    [[decuda::go("std.NewString")]] explicit string(text t);
    [[decuda::go("std.CopyString")]] string(const string &other);
    [[decuda::go("std.MoveString")]] string(string &&other) noexcept;
    [[decuda::inline]] string(const char *s, size_t n) : string(_impl::text_of(s, n)) {}
    [[decuda::inline]] string(size_t n, char c) : string(_impl::repeat(n, c)) {}
    [[decuda::inline]] string(const string &other, size_t at, size_t n = npos) : string(other.substr(at, n)) {}
    string(initializer_list<char> chars) : string(chars.begin(), chars.size()) {}
    template <class V, _impl::when<__is_same(V, string_view)> = 0> explicit string(const V &v) : string(v.data(), v.size()) {}
    template <class It, _impl::when<!is_integral_v<It>> = 0> string(It first, It last) : string() {
        for (; first != last; ++first) push_back(*first);
    }

    [[decuda::go("AssignString")]] string &operator=(const string &other);
    [[decuda::go("Take")]] string &operator=(string &&other) noexcept;
    [[decuda::go("Assign")]] string &operator=([[decuda::string]] const char *s);
    string &operator=(initializer_list<char> chars) { return assign(chars.begin(), chars.size()); }
    [[decuda::inline]] string &operator=(char c) { return set(_impl::text_of(c)); }
    template <class V, _impl::when<__is_same(V, string_view)> = 0> string &operator=(const V &v) { return assign(v); }
    template <class S> [[decuda::inline]] string &assign(const S &s) { return set(_impl::text_of(s)); }
    [[decuda::inline]] string &assign(const char *s, size_t n) { return set(_impl::text_of(s, n)); }
    [[decuda::inline]] string &assign(size_t n, char c) { return set(_impl::repeat(n, c)); }
    string &assign(const string &s, size_t at, size_t n = npos) { return *this = s.substr(at, n); }
    template <class It, _impl::when<!is_integral_v<It>> = 0> string &assign(It first, It last) { return *this = string(first, last); }

    [[decuda::go("View"), decuda::reads]] text view() const;
    [[decuda::go("Size"), decuda::reads]] size_t size() const noexcept;
    [[decuda::go("Size"), decuda::reads]] size_t length() const noexcept;
    [[decuda::go("Empty"), decuda::reads]] bool empty() const noexcept;
    [[decuda::go("Capacity"), decuda::reads]] size_t capacity() const noexcept;
    [[decuda::inline]] size_t max_size() const noexcept { return 0x3fffffffffffffff; }
    [[decuda::go("Reserve"), decuda::throws]] void reserve(size_t n = 0);
    [[decuda::go("Resize"), decuda::throws]] void resize(size_t n, char c = 0);
    [[decuda::go("Clear")]] void clear() noexcept;
    void shrink_to_fit() {}
    [[decuda::go("Swap")]] void swap(string &other) noexcept;

    [[decuda::go("Chars"), decuda::slice, decuda::reads]] const char *c_str() const noexcept;
    [[decuda::go("Chars"), decuda::slice, decuda::reads]] char *data() noexcept;
    [[decuda::inline]] char &operator[](size_t i) { return data()[i]; }
    [[decuda::inline]] char &at(size_t i) { return data()[checked(i)]; }
    [[decuda::inline]] char &front() { return (*this)[0]; }
    [[decuda::inline]] char &back() { return data()[size() - 1]; }
    [[decuda::inline]] char *begin() noexcept { return data(); }
    [[decuda::go("End"), decuda::reads]] char *end() noexcept;
    [[decuda::inline]] reverse_iterator rbegin() { return reverse_iterator(end()); }
    [[decuda::inline]] reverse_iterator rend() { return reverse_iterator(begin()); }
    [[decuda::go("Chars"), decuda::slice, decuda::reads]] const char *data() const noexcept;
    [[decuda::inline]] const char &operator[](size_t i) const { return data()[i]; }
    [[decuda::inline]] const char &at(size_t i) const { return data()[checked(i)]; }
    [[decuda::inline]] const char &front() const { return (*this)[0]; }
    [[decuda::inline]] const char &back() const { return data()[size() - 1]; }
    [[decuda::inline]] const char *begin() const noexcept { return data(); }
    [[decuda::go("End"), decuda::reads]] const char *end() const noexcept;
    [[decuda::inline]] const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
    [[decuda::inline]] const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
    [[decuda::inline]] const char *cbegin() const noexcept { return begin(); }
    [[decuda::inline]] const char *cend() const noexcept { return end(); }
    [[decuda::inline]] const_reverse_iterator crbegin() const { return rbegin(); }
    [[decuda::inline]] const_reverse_iterator crend() const { return rend(); }

    [[decuda::go("Append")]] string &operator+=([[decuda::string]] const char *s);
    [[decuda::go("AppendString")]] string &operator+=(const string &s);
    [[decuda::go("AppendChar")]] string &operator+=(char c);
    template <class V, _impl::when<__is_same(V, string_view)> = 0> string &operator+=(const V &v) { return append(v.data(), v.size()); }
    [[decuda::go("Append")]] string &append([[decuda::string]] const char *s);
    [[decuda::go("AppendString")]] string &append(const string &s);
    template <class V, _impl::when<__is_same(V, string_view)> = 0> string &append(const V &v) { return append(v.data(), v.size()); }
    [[decuda::inline]] string &append(const char *s, size_t n) { return add(_impl::text_of(s, n)); }
    [[decuda::inline]] string &append(size_t n, char c) { return add(_impl::repeat(n, c)); }
    string &append(const string &s, size_t at, size_t n = npos) { return append(s.substr(at, n)); }
    template <class It, _impl::when<!is_integral_v<It>> = 0> string &append(It first, It last) { return append(string(first, last)); }
    [[decuda::go("PushBack")]] void push_back(char c);
    [[decuda::go("PopBack")]] void pop_back();

    // The forms that take iterators are templates, so that the position 0 is never a null pointer.
    template <class S> [[decuda::inline]] string &insert(size_t at, const S &s) { return splice(at, 0, _impl::text_of(s)); }
    [[decuda::inline]] string &insert(size_t at, const char *s, size_t n) { return splice(at, 0, _impl::text_of(s, n)); }
    [[decuda::inline]] string &insert(size_t at, size_t n, char c) { return splice(at, 0, _impl::repeat(n, c)); }
    template <class C> char *insert(C *where, char c) { return insert(where, 1, c); }
    template <class C> char *insert(C *where, size_t n, char c) {
        size_t at = where - begin();
        return insert(at, n, c).begin() + at;
    }
    template <class C, class It, _impl::when<!is_integral_v<It>> = 0> char *insert(C *where, It first, It last) {
        size_t at = where - begin();
        return insert(at, string(first, last)).begin() + at;
    }
    [[decuda::go("Erase"), decuda::throws]] string &erase(size_t at = 0, size_t n = npos);
    template <class C> [[decuda::inline]] char *erase(C *where) { return erase(where, where + 1); }
    template <class C> [[decuda::go("EraseRange")]] char *erase(C *first, const char *last);
    template <class S> [[decuda::inline]] string &replace(size_t at, size_t n, const S &s) { return splice(at, n, _impl::text_of(s)); }
    [[decuda::inline]] string &replace(size_t at, size_t n, const char *s, size_t count) { return splice(at, n, _impl::text_of(s, count)); }
    [[decuda::inline]] string &replace(size_t at, size_t n, size_t count, char c) { return splice(at, n, _impl::repeat(count, c)); }
    template <class C, class S> string &replace(C *first, const char *last, const S &s) {
        return splice(first - begin(), last - first, _impl::text_of(s));
    }

    [[decuda::go("Substr"), decuda::throws]] string substr(size_t at = 0, size_t n = npos) const;
    size_t copy(char *to, size_t n, size_t at = 0) const {
        string part = substr(at, n);
        for (size_t i = 0; i < part.size(); ++i) to[i] = part[i];
        return part.size();
    }

    [[decuda::go("Find"), decuda::reads]] size_t find([[decuda::string]] const char *s, size_t from = 0) const;
    template <class S, _impl::when<!__is_convertible(const S &, const char *)> = 0>
    [[decuda::inline]] size_t find(const S &s, size_t from = 0) const { return find_text(_impl::text_of(s), from); }
    [[decuda::inline]] size_t find(const char *s, size_t from, size_t n) const { return find_text(_impl::text_of(s, n), from); }
    [[decuda::go("FindLast"), decuda::reads]] size_t rfind([[decuda::string]] const char *s, size_t from = npos) const;
    template <class S, _impl::when<!__is_convertible(const S &, const char *)> = 0>
    [[decuda::inline]] size_t rfind(const S &s, size_t from = npos) const { return rfind_text(_impl::text_of(s), from); }
    [[decuda::inline]] size_t rfind(const char *s, size_t from, size_t n) const { return rfind_text(_impl::text_of(s, n), from); }
    [[decuda::go("FindFirstOf"), decuda::reads]] size_t find_first_of([[decuda::string]] const char *s, size_t from = 0) const;
    template <class S, _impl::when<!__is_convertible(const S &, const char *)> = 0>
    [[decuda::inline]] size_t find_first_of(const S &s, size_t from = 0) const { return find_first_of_text(_impl::text_of(s), from); }
    [[decuda::inline]] size_t find_first_of(const char *s, size_t from, size_t n) const { return find_first_of_text(_impl::text_of(s, n), from); }
    [[decuda::go("FindLastOf"), decuda::reads]] size_t find_last_of([[decuda::string]] const char *s, size_t from = npos) const;
    template <class S, _impl::when<!__is_convertible(const S &, const char *)> = 0>
    [[decuda::inline]] size_t find_last_of(const S &s, size_t from = npos) const { return find_last_of_text(_impl::text_of(s), from); }
    [[decuda::inline]] size_t find_last_of(const char *s, size_t from, size_t n) const { return find_last_of_text(_impl::text_of(s, n), from); }
    [[decuda::go("FindFirstNotOf"), decuda::reads]] size_t find_first_not_of([[decuda::string]] const char *s, size_t from = 0) const;
    template <class S, _impl::when<!__is_convertible(const S &, const char *)> = 0>
    [[decuda::inline]] size_t find_first_not_of(const S &s, size_t from = 0) const { return find_first_not_of_text(_impl::text_of(s), from); }
    [[decuda::inline]] size_t find_first_not_of(const char *s, size_t from, size_t n) const { return find_first_not_of_text(_impl::text_of(s, n), from); }
    [[decuda::go("FindLastNotOf"), decuda::reads]] size_t find_last_not_of([[decuda::string]] const char *s, size_t from = npos) const;
    template <class S, _impl::when<!__is_convertible(const S &, const char *)> = 0>
    [[decuda::inline]] size_t find_last_not_of(const S &s, size_t from = npos) const { return find_last_not_of_text(_impl::text_of(s), from); }
    [[decuda::inline]] size_t find_last_not_of(const char *s, size_t from, size_t n) const { return find_last_not_of_text(_impl::text_of(s, n), from); }

    [[decuda::go("Compare"), decuda::reads]] int compare([[decuda::string]] const char *s) const;
    [[decuda::go("CompareString"), decuda::reads]] int compare(const string &s) const;
    template <class S> int compare(size_t at, size_t n, const S &s) const { return _impl::compare_texts(substr(at, n).view(), _impl::text_of(s)); }
    int compare(size_t at, size_t n, const char *s, size_t count) const { return compare(at, n, string(s, count)); }
    int compare(size_t at, size_t n, const string &s, size_t from, size_t count = npos) const { return compare(at, n, s.substr(from, count)); }
    template <class S> bool starts_with(const S &s) const { return rfind_text(_impl::text_of(s), 0) == 0; }
    template <class S> bool ends_with(const S &s) const {
        const size_t at = rfind_text(_impl::text_of(s), npos);
        return at != npos && compare(at, npos, s) == 0;
    }
    [[decuda::inline]] bool operator==(const char *s) const { return compare(s) == 0; }
    [[decuda::inline]] bool operator==(const string &s) const { return compare(s) == 0; }
    [[decuda::inline]] bool operator!=(const char *s) const { return compare(s) != 0; }
    [[decuda::inline]] bool operator!=(const string &s) const { return compare(s) != 0; }
    [[decuda::inline]] bool operator<(const char *s) const { return compare(s) < 0; }
    [[decuda::inline]] bool operator<(const string &s) const { return compare(s) < 0; }
    [[decuda::inline]] bool operator>(const char *s) const { return compare(s) > 0; }
    [[decuda::inline]] bool operator>(const string &s) const { return compare(s) > 0; }
    [[decuda::inline]] bool operator<=(const char *s) const { return compare(s) <= 0; }
    [[decuda::inline]] bool operator<=(const string &s) const { return compare(s) <= 0; }
    [[decuda::inline]] bool operator>=(const char *s) const { return compare(s) >= 0; }
    [[decuda::inline]] bool operator>=(const string &s) const { return compare(s) >= 0; }
};

template <class C, class Traits = char_traits<C>, class Allocator = allocator<C>>
using basic_string = enable_if_t<__is_same(C, char) && __is_same(Traits, char_traits<C>) && __is_same(Allocator, allocator<C>), string>;

namespace _impl {
template <> struct relocatable<string> : true_type {};
}

template <class S, _impl::when<__is_same(S, string)> = 0> [[decuda::inline]] bool operator==(const char *a, const S &b) { return 0 == b.compare(a); }
template <class S, _impl::when<__is_same(S, string)> = 0> [[decuda::inline]] bool operator!=(const char *a, const S &b) { return 0 != b.compare(a); }
template <class S, _impl::when<__is_same(S, string)> = 0> [[decuda::inline]] bool operator<(const char *a, const S &b) { return 0 < b.compare(a); }
template <class S, _impl::when<__is_same(S, string)> = 0> [[decuda::inline]] bool operator>(const char *a, const S &b) { return 0 > b.compare(a); }
template <class S, _impl::when<__is_same(S, string)> = 0> [[decuda::inline]] bool operator<=(const char *a, const S &b) { return 0 <= b.compare(a); }
template <class S, _impl::when<__is_same(S, string)> = 0> [[decuda::inline]] bool operator>=(const char *a, const S &b) { return 0 >= b.compare(a); }
[[decuda::go("std.Join")]] string operator+(string a, [[decuda::string]] const char *b);
[[decuda::go("std.JoinString")]] string operator+(string a, const string &b);
[[decuda::go("std.JoinChar")]] string operator+(string a, char b);
[[decuda::go("std.Prepend")]] string operator+([[decuda::string]] const char *a, const string &b);
[[decuda::inline]] inline string operator+(char a, const string &b) { return string(1, a) + b; }
[[decuda::inline]] inline void swap(string &a, string &b) noexcept { a.swap(b); }

[[decuda::go("std.IntToString")]] string to_string(int x);
[[decuda::go("std.UintToString")]] string to_string(unsigned x);
[[decuda::go("std.Int64ToString")]] string to_string(long x);
[[decuda::go("std.Uint64ToString")]] string to_string(unsigned long x);
[[decuda::go("std.Int64ToString")]] string to_string(long long x);
[[decuda::go("std.Uint64ToString")]] string to_string(unsigned long long x);
[[decuda::go("std.FloatToString")]] string to_string(float x);
[[decuda::go("std.DoubleToString")]] string to_string(double x);
[[decuda::go("std.DoubleToString")]] string to_string(long double x);

[[decuda::go("std.Stoi"), decuda::throws]] int stoi(const string &s, [[decuda::ref]] size_t *used = nullptr, int base = 10);
[[decuda::go("std.Stol"), decuda::throws]] long stol(const string &s, [[decuda::ref]] size_t *used = nullptr, int base = 10);
[[decuda::go("std.Stoll"), decuda::throws]] long long stoll(const string &s, [[decuda::ref]] size_t *used = nullptr, int base = 10);
[[decuda::go("std.Stoul"), decuda::throws]] unsigned long stoul(const string &s, [[decuda::ref]] size_t *used = nullptr, int base = 10);
[[decuda::go("std.Stoull"), decuda::throws]] unsigned long long stoull(const string &s, [[decuda::ref]] size_t *used = nullptr, int base = 10);
[[decuda::go("std.Stof"), decuda::throws]] float stof(const string &s, [[decuda::ref]] size_t *used = nullptr);
[[decuda::go("std.Stod"), decuda::throws]] double stod(const string &s, [[decuda::ref]] size_t *used = nullptr);
[[decuda::go("std.Stod"), decuda::throws]] long double stold(const string &s, [[decuda::ref]] size_t *used = nullptr);

template <> struct hash<string> {
    [[decuda::inline]] size_t operator()(const string &s) const noexcept { return _impl::hash_text(s.view()); }
};

// Libraries overload on it for the sake of Windows, so it can be named but not made.
class wstring {
public:
    [[decuda::unsupported("std::wstring", "use std::string, with UTF-8")]] wstring(const wchar_t * = nullptr);
};

inline namespace literals {
inline namespace string_literals {
[[decuda::inline]] inline string operator""s(const char *s, size_t n) { return string(s, n); }
}
}
}
