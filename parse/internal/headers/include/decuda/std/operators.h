// The function objects for operators.
#pragma once
#include <type_traits>

namespace std {
template <class T = void> struct plus {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a + b; }
};
template <> struct plus<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a + b; }
};
template <class T = void> struct minus {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a - b; }
};
template <> struct minus<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a - b; }
};
template <class T = void> struct multiplies {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a * b; }
};
template <> struct multiplies<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a * b; }
};
template <class T = void> struct divides {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a / b; }
};
template <> struct divides<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a / b; }
};
template <class T = void> struct modulus {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a % b; }
};
template <> struct modulus<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a % b; }
};
template <class T = void> struct bit_and {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a & b; }
};
template <> struct bit_and<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a & b; }
};
template <class T = void> struct bit_or {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a | b; }
};
template <> struct bit_or<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a | b; }
};
template <class T = void> struct bit_xor {
    [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a ^ b; }
};
template <> struct bit_xor<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a ^ b; }
};
template <class T = void> struct equal_to {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a == b; }
};
template <> struct equal_to<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a == b; }
};
template <class T = void> struct not_equal_to {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a != b; }
};
template <> struct not_equal_to<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a != b; }
};
template <class T = void> struct less {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a < b; }
};
template <> struct less<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a < b; }
};
template <class T = void> struct greater {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a > b; }
};
template <> struct greater<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a > b; }
};
template <class T = void> struct less_equal {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a <= b; }
};
template <> struct less_equal<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a <= b; }
};
template <class T = void> struct greater_equal {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a >= b; }
};
template <> struct greater_equal<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a >= b; }
};
template <class T = void> struct logical_and {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a && b; }
};
template <> struct logical_and<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a && b; }
};
template <class T = void> struct logical_or {
    [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a || b; }
};
template <> struct logical_or<void> {
    template <class A, class B> [[decuda::inline]] constexpr auto operator()(A &&a, B &&b) const { return a || b; }
};
template <class T = void> struct negate {
    [[decuda::inline]] constexpr T operator()(const T &a) const { return -a; }
};
template <> struct negate<void> {
    template <class A> [[decuda::inline]] constexpr auto operator()(A &&a) const { return -a; }
};
template <class T = void> struct bit_not {
    [[decuda::inline]] constexpr T operator()(const T &a) const { return ~a; }
};
template <> struct bit_not<void> {
    template <class A> [[decuda::inline]] constexpr auto operator()(A &&a) const { return ~a; }
};
template <class T = void> struct logical_not {
    [[decuda::inline]] constexpr bool operator()(const T &a) const { return !a; }
};
template <> struct logical_not<void> {
    template <class A> [[decuda::inline]] constexpr auto operator()(A &&a) const { return !a; }
};

template <class A, class R> struct unary_function { using argument_type = A; using result_type = R; };
template <class A, class B, class R> struct binary_function { using first_argument_type = A; using second_argument_type = B; using result_type = R; };

namespace _impl {
[[decuda::go("std.HashFloat"), decuda::pure]] size_t hash_number(float x);
[[decuda::go("std.HashDouble"), decuda::pure]] size_t hash_number(double x);
}
template <class T> struct hash {
    size_t operator()(const T &x) const noexcept {
        static_assert(is_scalar_v<T>, "std::hash has no specialisation for this type");
        if constexpr (is_floating_point_v<T>) return _impl::hash_number(x);
        else return (size_t)x;
    }
};
}
