template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <int N> struct Tag { static constexpr int n = N; };
template <class T> T &&val();

template <class...> using Void = void;
template <bool, class T = void> struct If {}; template <class T> struct If<true, T> { using type = T; };
template <class T, class = void> constexpr bool sized = false;
template <class T> constexpr bool sized<T, Void<decltype(val<T>().size())>> = true;
struct Sized { int size(); };
static_assert(sized<Sized> && !sized<int>);
template <class T> typename If<sizeof(T) == 1, Tag<1>>::type pick(T);
template <class T> typename If<sizeof(T) != 1, Tag<2>>::type pick(T);
static_assert(decltype(pick('a'))::n == 1 && decltype(pick(1))::n == 2);

template <class... Ts> struct List { static constexpr int size = sizeof...(Ts); };
template <class A, class B> struct Join; template <class... A, class... B> struct Join<List<A...>, List<B...>> { using type = List<A..., B *...>; };
static_assert(same<Join<List<int>, List<char, long>>::type, List<int, char *, long *>>);
template <int... N> constexpr int left = (100 - ... - N);
template <int... N> constexpr int right = (N - ...);
static_assert(left<1, 2> == 97 && left<> == 100 && right<9, 5, 1> == 5);
template <template <class...> class F, class T> struct Rebind; template <template <class...> class F, template <class...> class G, class... A> struct Rebind<F, G<A...>> { using type = F<A...>; };
template <class...> struct Other; static_assert(same<Rebind<Other, List<int, int>>::type, Other<int, int>>);

template <class T> Tag<1> order(T); template <class T> Tag<2> order(T *); template <class T> Tag<3> order(const T *); template <class... T> Tag<4> order(T...);
static_assert(decltype(order(1))::n == 1 && decltype(order(val<int *>()))::n == 2 && decltype(order(""))::n == 3 && decltype(order(1, 2))::n == 4);
template <class T> struct Signature; template <class R, class C, class... A> struct Signature<R (C::*)(A...) const> { using Params = List<A...>; };
struct Functor { void operator()(int, char) const; };
static_assert(same<Signature<decltype(&Functor::operator())>::Params, List<int, char>>);
template <class T, int N> struct Vec {}; struct Colour : Vec<float, 3> {};
template <class T, int N> Tag<N> length(const Vec<T, N> &); template <class T, int N> Tag<N> length(T (&)[N]);
static_assert(decltype(length(Colour()))::n == 3 && decltype(length("four"))::n == 5);

template <class T> struct Outer { template <class U> constexpr int both(U) const; struct Inner; static const int n; };
template <class X> template <class Y> constexpr int Outer<X>::both(Y) const { return sizeof(X) + sizeof(Y); }
template <class X> struct Outer<X>::Inner { X x[2]; };
template <class X> const int Outer<X>::n = sizeof(X);
template <> const int Outer<char>::n = 7;
static_assert(Outer<int>().both('a') == 5 && sizeof(Outer<short>::Inner) == 4 && Outer<long>::n == 8 && Outer<char>::n == 7);
template <class T> struct Wrap { Wrap(T); }; Wrap(char) -> Wrap<long>;
static_assert(same<decltype(Wrap(1.5)), Wrap<double>> && same<decltype(Wrap('c')), Wrap<long>>);
template <auto V> using TypeOf = decltype(V);
static_assert(same<TypeOf<'a'>, char>);

template <class T> struct Elsewhere { static T defined_in_another_unit; };
template struct Elsewhere<int>;
int use_elsewhere() { return Elsewhere<int>::defined_in_another_unit; }
