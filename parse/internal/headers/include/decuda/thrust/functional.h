// Thrust's function objects, tuples and placeholders.
#pragma once
#include <cuda_runtime.h>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>

#define THRUST_VERSION 300001
#define THRUST_MAJOR_VERSION 3
#define THRUST_MINOR_VERSION 0
#define THRUST_SUBMINOR_VERSION 1

namespace thrust {
using std::get; using std::make_pair; using std::make_tuple; using std::pair; using std::tie; using std::tuple;
using std::tuple_element; using std::tuple_size; using std::iterator_traits; using std::distance; using std::advance;
using std::next; using std::prev; using std::swap;

template <class T> constexpr T min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> constexpr T max(const T &a, const T &b) { return a < b ? b : a; }

template <class A, class R> struct unary_function { typedef A argument_type; typedef R result_type; };
template <class A, class B, class R> struct binary_function { typedef A first_argument_type; typedef B second_argument_type; typedef R result_type; };

template <class T = void> struct plus : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a + b; } };
template <> struct plus<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a + b; } };
template <class T = void> struct minus : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a - b; } };
template <> struct minus<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a - b; } };
template <class T = void> struct multiplies : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a * b; } };
template <> struct multiplies<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a * b; } };
template <class T = void> struct divides : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a / b; } };
template <> struct divides<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a / b; } };
template <class T = void> struct modulus : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a % b; } };
template <> struct modulus<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a % b; } };
template <class T = void> struct bit_and : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a & b; } };
template <> struct bit_and<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a & b; } };
template <class T = void> struct bit_or : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a | b; } };
template <> struct bit_or<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a | b; } };
template <class T = void> struct bit_xor : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a ^ b; } };
template <> struct bit_xor<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a ^ b; } };
template <class T = void> struct equal_to : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a == b; } };
template <> struct equal_to<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a == b; } };
template <class T = void> struct not_equal_to : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a != b; } };
template <> struct not_equal_to<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a != b; } };
template <class T = void> struct less : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a < b; } };
template <> struct less<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a < b; } };
template <class T = void> struct greater : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a > b; } };
template <> struct greater<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a > b; } };
template <class T = void> struct less_equal : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a <= b; } };
template <> struct less_equal<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a <= b; } };
template <class T = void> struct greater_equal : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a >= b; } };
template <> struct greater_equal<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a >= b; } };
template <class T = void> struct logical_and : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a && b; } };
template <> struct logical_and<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a && b; } };
template <class T = void> struct logical_or : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a || b; } };
template <> struct logical_or<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a || b; } };
template <class T = void> struct minimum : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return b < a ? b : a; } };
template <> struct minimum<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return b < a ? b : a; } };
template <class T = void> struct maximum : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return a < b ? b : a; } };
template <> struct maximum<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a < b ? b : a; } };
template <class T = void> struct negate : unary_function<T, T> { [[decuda::inline]] constexpr T operator()(const T &a) const { return -a; } };
template <> struct negate<void> { template <class A> [[decuda::inline]] constexpr auto operator()(A a) const { return -a; } };
template <class T = void> struct square : unary_function<T, T> { [[decuda::inline]] constexpr T operator()(const T &a) const { return a * a; } };
template <> struct square<void> { template <class A> [[decuda::inline]] constexpr auto operator()(A a) const { return a * a; } };
template <class T = void> struct identity : unary_function<T, T> { [[decuda::inline]] constexpr T operator()(const T &a) const { return a; } };
template <> struct identity<void> { template <class A> [[decuda::inline]] constexpr auto operator()(A a) const { return a; } };
template <class T = void> struct logical_not : unary_function<T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a) const { return !a; } };
template <> struct logical_not<void> { template <class A> [[decuda::inline]] constexpr auto operator()(A a) const { return !a; } };

template <class F> struct negation {
    mutable F f;
    template <class... A> bool operator()(const A &...a) const { return !f(a...); }
};
template <class F> negation<F> not_fn(F f) { return {f}; }
template <class F> negation<F> not1(F f) { return {f}; }
template <class F> negation<F> not2(F f) { return {f}; }

template <class F> struct zip_function {
    mutable F f;
    zip_function(F f = F()) : f(f) {}
    template <class Tuple> decltype(auto) operator()(Tuple &&t) const { return std::apply(f, t); }
};
template <class F> zip_function<F> make_zip_function(F f) { return f; }

namespace placeholders {
struct actor {};
template <int N> struct argument : actor {
    template <class A> A operator()(const A &a) const { return a; }
    template <class A, class B> auto operator()(const A &a, const B &b) const { if constexpr (N == 1) return a; else return b; }
};
template <class Op, class L, class R> struct expression : actor {
    L left;
    R right;
    expression(L left, R right) : left(left), right(right) {}
    template <class X, class... A> static auto value(const X &x, const A &...a) { if constexpr (std::is_base_of<actor, X>::value) return x(a...); else return x; }
    template <class... A> auto operator()(const A &...a) const { return Op()(value(left, a...), value(right, a...)); }
};
template <class Op, class L, class R> expression<Op, L, R> combine(Op, L left, R right) { return {left, right}; }
template <class A, class B> using either_actor = std::enable_if_t<std::is_base_of<actor, A>::value || std::is_base_of<actor, B>::value>;

template <class A, class B, class = either_actor<A, B>> auto operator+(A a, B b) { return combine(plus<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator-(A a, B b) { return combine(minus<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator*(A a, B b) { return combine(multiplies<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator/(A a, B b) { return combine(divides<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator%(A a, B b) { return combine(modulus<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator&(A a, B b) { return combine(bit_and<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator==(A a, B b) { return combine(equal_to<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator!=(A a, B b) { return combine(not_equal_to<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator<(A a, B b) { return combine(less<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator>(A a, B b) { return combine(greater<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator<=(A a, B b) { return combine(less_equal<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator>=(A a, B b) { return combine(greater_equal<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator&&(A a, B b) { return combine(logical_and<>(), a, b); }
template <class A, class B, class = either_actor<A, B>> auto operator||(A a, B b) { return combine(logical_or<>(), a, b); }

constexpr argument<1> _1 = {};
constexpr argument<2> _2 = {};
}
}
