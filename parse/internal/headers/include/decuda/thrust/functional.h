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
#define THRUST_PATCH_NUMBER 0

namespace thrust {
using std::get; using std::make_pair; using std::make_tuple; using std::pair; using std::tie; using std::tuple;
using std::tuple_element; using std::tuple_size; using std::iterator_traits; using std::distance; using std::advance;
using std::next; using std::prev; using std::swap;

template <class T> constexpr T min(const T &a, const T &b) { return b < a ? b : a; }
template <class T> constexpr T max(const T &a, const T &b) { return a < b ? b : a; }

template <class A, class R> struct unary_function { typedef A argument_type; typedef R result_type; };
template <class A, class B, class R> struct binary_function { typedef A first_argument_type; typedef B second_argument_type; typedef R result_type; };

#each (name, result) in (plus, a + b) (minus, a - b) (multiplies, a * b) (divides, a / b) (modulus, a % b) (bit_and, a & b) (bit_or, a | b) (bit_xor, a ^ b) (minimum, b < a ? b : a) (maximum, a < b ? b : a)
template <class T = void> struct ${name} : binary_function<T, T, T> { [[decuda::inline]] constexpr T operator()(const T &a, const T &b) const { return ${result}; } };
template <> struct ${name}<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return ${result}; } };
#end
#each (name, op) in (equal_to, ==) (not_equal_to, !=) (less, <) (greater, >) (less_equal, <=) (greater_equal, >=) (logical_and, &&) (logical_or, ||)
template <class T = void> struct ${name} : binary_function<T, T, bool> { [[decuda::inline]] constexpr bool operator()(const T &a, const T &b) const { return a ${op} b; } };
template <> struct ${name}<void> { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return a ${op} b; } };
#end
#each (name, Result, result) in (negate, T, -a) (square, T, a * a) (identity, T, a) (bit_not, T, ~a) (logical_not, bool, !a)
template <class T = void> struct ${name} : unary_function<T, ${Result}> { [[decuda::inline]] constexpr ${Result} operator()(const T &a) const { return ${result}; } };
template <> struct ${name}<void> { template <class A> [[decuda::inline]] constexpr auto operator()(A a) const { return ${result}; } };
#end

#each (name, result) in (project1st, a) (project2nd, b)
template <class = void, class = void> struct ${name} { template <class A, class B> [[decuda::inline]] constexpr auto operator()(A a, B b) const { return ${result}; } };
#end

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
template <class X> constexpr bool is_actor = std::is_base_of<actor, X>::value;

// evaluate gives the value of an operand, which is an actor or a constant.
template <class X, class... A> decltype(auto) evaluate(const X &x, A &...a) { if constexpr (is_actor<X>) return x(a...); else return X(x); }

template <int N> struct argument : actor {
    template <class A> A &operator()(A &&a) const { return a; }
    template <class A, class B> auto &operator()(A &&a, B &&b) const { if constexpr (N == 1) return a; else return b; }
};

template <class Op, class L, class R> struct expression : actor {
    L left;
    R right;
    expression(L left, R right) : left(left), right(right) {}
    template <class... A> auto operator()(A &&...a) const { return Op::apply(evaluate(left, a...), evaluate(right, a...)); }
};

#each (name, op) in (sum, +) (difference, -) (product, *) (quotient, /) (remainder, %) (both, &) (either, |) (one, ^) (up, <<) (down, >>) (same, ==) (other, !=) (below, <) (above, >) (at_most, <=) (at_least, >=) (all, &&) (any, ||) (add, +=) (subtract, -=) (multiply, *=) (divide, /=)
struct ${name}_op { template <class A, class B> static auto apply(A &&a, const B &b) { return a ${op} b; } };
template <class A, class B, class = std::enable_if_t<is_actor<A> || is_actor<B>>> expression<${name}_op, A, B> operator${op}(A a, B b) { return {a, b}; }
#end
#each (name, op) in (minus, -) (plus, +) (not, !) (flip, ~)
struct ${name}_op { template <class A> static auto apply(const A &a, int) { return ${op}a; } };
template <class A, class = std::enable_if_t<is_actor<A>>> expression<${name}_op, A, int> operator${op}(A a) { return {a, 0}; }
#end

constexpr argument<1> _1 = {};
constexpr argument<2> _2 = {};
}
}
