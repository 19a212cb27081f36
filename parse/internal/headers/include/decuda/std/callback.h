// How the containers and algorithms of the runtime get the program's comparisons, copies and destructors.
#pragma once
#include <type_traits>

namespace std {
class string;

namespace _impl {
// The runtime cannot call back into device code, so a function that uses it asks this first.
// It is false in a constant expression too.
[[decuda::intrinsic("onHost")]] constexpr bool on_host() { return false; }

// A func is a Go func, whose parameters are values unless the signature says reference.
template <class Signature> struct [[decuda::go("func"), decuda::opaque(8)]] func { void *code; };
// callback binds the first parameters of run, which takes only references. It gives nil if run does nothing.
// A variable among them is read at each call, so a func that the runtime keeps must bind a temporary in its place.
template <class Signature, class Run, class... Captured> [[decuda::intrinsic("callback")]] func<Signature> callback(Run *run, Captured &&...captured);

template <class R, class F, class T> R call_with_one(F &f, T &x) { return static_cast<R>(f(x)); }
template <class R, class F, class T> R call_with_two(F &f, T &a, T &b) { return static_cast<R>(f(a, b)); }
template <class T> void destroy_element(T &x) {
    if constexpr (needs_destruction<T>::value) x.~T();
}
template <class T> T copy_element(const T &x) { return x; }
template <class T> T &clone_element(const T &x) { return *new T(x); }

template <class R, class T, class F> [[decuda::inline]] func<R(T)> unary(F &f) { return _impl::callback<R(T)>(call_with_one<R, F, T>, f); }
template <class T, class F> [[decuda::inline]] func<bool(T, T)> relation(F &f) { return _impl::callback<bool(T, T)>(call_with_two<bool, F, T>, f); }
template <class T> [[decuda::inline]] func<void(T &)> destroyer() { return _impl::callback<void(T &)>(destroy_element<T>); }
template <class T> [[decuda::inline]] func<T(T &)> copier() { return _impl::callback<T(T &)>(copy_element<T>); }
template <class T> [[decuda::inline]] func<T &(T &)> cloner() { return _impl::callback<T &(T &)>(clone_element<T>); }

// These are all zero in Go when they are value-initialised.
template <class T> struct starts_as_zero : bool_constant<is_arithmetic_v<T> || __is_enum(T) || is_pointer_v<T> || __is_same(T, string)> {};
// Any object of a stateless class serves for any other.
template <class F> inline constexpr bool stateless = __is_empty(F) && __is_trivial(F);

namespace probe {
// This is as good a match as std::swap, so only an overload of the program's makes the call valid.
template <class T> void swap(T &, T &) = delete;
template <class T> auto own_swap(int, T *p) -> decltype(swap(*p, *p), true_type());
template <class T> false_type own_swap(long, T *);
}
template <class T, bool = __is_class(T) && __is_trivially_copyable(T)> struct has_own_swap : false_type {};
template <class T> struct has_own_swap<T, true> : decltype(probe::own_swap(0, (T *)nullptr)) {};

// Go moves and compares the elements of an array itself, if it can pass them by value.
template <class T> struct passable : bool_constant<relocatable<T>::value && !is_array_v<T> && sizeof(T) <= 96 && !has_own_swap<T>::value> {};
template <class It> struct go_range : false_type {};
template <class T> struct go_range<T *> : conditional_t<is_volatile_v<T>, false_type, passable<remove_cv_t<T>>> {};
template <class It> inline constexpr bool in_go = go_range<It>::value;
// It also knows what moving these leaves behind.
template <class T> inline constexpr bool plain_or_text = __is_trivially_copyable(T) || __is_same(T, string);

// A function that takes its one argument by value cannot tell an element from a copy.
template <class F, class = void> struct takes_copy : false_type {};
template <class R, class A> struct takes_copy<R (*)(A)> : bool_constant<!is_reference_v<A>> {};
template <class R, class C, class A> struct takes_copy<R (C::*)(A) const> : bool_constant<!is_reference_v<A>> {};
template <class F> struct takes_copy<F, void_t<decltype(&F::operator())>> : takes_copy<decltype(&F::operator())> {};
template <class It, class F> inline constexpr bool visits_in_go = in_go<It> && takes_copy<F>::value;
}
}
