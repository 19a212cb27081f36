#include <initializer_list>
template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <int N> struct Tag { static constexpr int n = N; };
template <class T> T &&val();
#define PICKS(N, ...) static_assert(decltype(__VA_ARGS__)::n == N)

namespace literals {
Tag<1> f(char *); Tag<2> f(const char *); Tag<3> f(void *); char buf[3];
PICKS(1, f(buf)); PICKS(2, f("x"));
}

namespace forwarding {
template <class T> Tag<1> f(T &&); Tag<2> f(const int &); int i; const int c = 0;
PICKS(1, f(i)); PICKS(2, f(c)); PICKS(1, f(1));
}

namespace arrays {
template <class T> Tag<1> f(T); Tag<2> f(const char *); template <int N> Tag<3> g(const char (&)[N]); Tag<4> g(const char *); char m[2];
PICKS(2, f("x")); PICKS(1, f(m)); PICKS(4, g("x"));
}

namespace conversion_functions {
struct S { operator int(); operator double() const; }; Tag<1> f(int);
PICKS(1, f(S())); struct T { operator int() const; operator long() const; }; struct U { U(int); U(long); }; long x = T();
}

namespace lists {
Tag<1> f(std::initializer_list<int>); Tag<2> f(int); Tag<3> f(std::initializer_list<double>);
PICKS(1, f({1})); PICKS(3, f({1.0})); PICKS(2, f(1));
}

namespace derived_arguments {
struct B {}; struct D : B {}; template <class T> Tag<1> f(const T &); Tag<2> f(const B &);
PICKS(1, f(D())); PICKS(2, f(B()));
}

namespace characters {
Tag<1> f(unsigned); Tag<2> f(int); Tag<3> f(float);
PICKS(2, f((unsigned short)1)); PICKS(2, f(true)); PICKS(1, f(U'a')); PICKS(2, f(L'a'));
}

namespace objects {
struct S { Tag<1> f(); Tag<2> f() const; Tag<3> f() volatile; static Tag<4> g(int); Tag<5> g(long); };
PICKS(1, S().f()); PICKS(3, val<volatile S &>().f()); PICKS(4, S().g(1)); PICKS(5, S().g(1L));
}

namespace ordering {
template <class T> Tag<1> f(T, int); template <class T> Tag<2> f(T, long); template <class T, class U> Tag<3> f(T, U);
PICKS(1, f(1, 1)); PICKS(3, f(1, 'a')); PICKS(2, f(1, 1L));
}

namespace deep_qualifiers {
Tag<1> f(const int *const *); Tag<2> f(int *const *); Tag<3> f(void *);
PICKS(2, f(val<int **>())); PICKS(1, f(val<const int **>()));
}

namespace temporaries {
struct S { S(int); }; Tag<1> f(const S &); Tag<2> f(S &&);
PICKS(2, f(1)); PICKS(2, f({1})); Tag<1> g(const long &); Tag<2> g(long &&); int i; PICKS(2, g(i));
}

namespace smart_pointers {
struct P { operator int *(); operator const int *() const; };
static_assert(same<decltype(P()[0]), int &> && same<decltype(val<const P &>()[0]), const int &> && same<decltype(*P()), int &>); static_assert(same<decltype(P() + 1), int *>); bool z = P(); bool y = P() == nullptr;
}

namespace enumerations {
enum E { x }; Tag<1> operator==(E, E); Tag<2> operator<(E, int);
PICKS(1, x == x); static_assert(same<decltype(x == 0), bool>); PICKS(2, x < 1); static_assert(same<decltype(x < x), bool>);
}

namespace operator_templates {
template <class T> struct V {}; template <class T> Tag<1> operator*(V<T>, T); template <class T> Tag<2> operator*(T, V<T>); template <class T> Tag<3> operator*(V<T>, V<T>);
PICKS(3, V<int>() * V<int>()); PICKS(2, 1 * V<int>());
}

namespace greedy_constructors {
struct S { template <class T> S(T &&); S(const S &); }; struct W { S s; };
static_assert(__is_constructible(W, const W &));
}

namespace pointers {
Tag<1> f(int, ...); Tag<2> f(int, double); Tag<3> g(bool); Tag<4> g(const void *); Tag<5> h(decltype(nullptr)); Tag<6> h(int *);
PICKS(2, f(1, 1)); PICKS(4, g("s")); PICKS(5, h(nullptr));
}

namespace qualified_references {
template <class T> Tag<1> f(T &); template <class T> Tag<2> f(const T &); template <class T> Tag<3> f(volatile T &); int i; const int c = 1;
PICKS(1, f(i)); PICKS(2, f(c)); PICKS(2, f(1));
}

namespace mixed_operands {
struct A { operator int() const; }; struct B { B(A); }; Tag<1> operator+(B, B);
static_assert(same<decltype(A() + 1), int>); struct H { H(float); operator float() const; }; Tag<2> operator*(H, H); PICKS(2, H(1) * H(1));
}

namespace functors {
struct F { template <class T> Tag<1> operator()(T) const; Tag<2> operator()(int); };
PICKS(2, F()(1)); PICKS(1, val<const F &>()(1));
}

namespace hiding {
int f(); struct S { int f; int g() { return hiding::f() + f; } }; template <class T> struct B { typedef int X; }; typedef char X; template <class T> struct D : B<T> { X x; };
static_assert(sizeof(D<int>) == 1);
}

namespace const_results {
struct S { int a; }; const S f(); const int g();
static_assert(same<decltype(f()), const S> && same<decltype(g()), int>); Tag<1> h(S &&); Tag<2> h(const S &); PICKS(2, h(f())); PICKS(1, h(true ? S() : S()));
}

namespace array_operands {
int a[2]; struct S { int m[2]; };
static_assert(same<decltype(S().m[0]), int &&>); static_assert(same<decltype(true ? a : a), int (&)[2]>); static_assert(sizeof(true ? "a" : "b") == 2);
}

namespace defaults {
template <class T = int, int N = sizeof(T)> Tag<N> f(T = 0);
PICKS(4, f()); PICKS(8, f(1.0)); PICKS(1, f<char>(1.0)); template <class T> Tag<sizeof(T)> g(const T *); PICKS(4, g(val<volatile int *>()));
}

namespace explicit_constructors {
struct S { explicit S(int); S(long); }; constexpr int f(int) { return 1; } struct C { int k; constexpr explicit C(int) : k(1) {} constexpr C(long) : k(2) {} }; constexpr C a = 1, b(1);
static_assert(a.k == 2 && b.k == 1);
}

namespace list_constructors {
struct C { int k; constexpr C(std::initializer_list<int>) : k(1) {} constexpr C(int, int) : k(2) {} constexpr C() : k(3) {} constexpr C(const char *) : k(4) {} };
static_assert(C{1, 2}.k == 1 && C(1, 2).k == 2 && C{}.k == 3 && C({}).k == 1 && C{"s"}.k == 4 && C{{1, 2}}.k == 1);
}

namespace aliases {
using T = int[2]; const T c = {};
static_assert(same<decltype(c), const int[2]>); typedef int *P; const P p = 0; static_assert(same<decltype(p), int *const>); using R = int &; static_assert(same<const R, int &> && same<R &&, int &>); void f(const int, int[3], int()); static_assert(same<decltype(f), void(int, int *, int (*)())>);
}
