template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <int N> struct Tag { static constexpr int n = N; };
template <class T> T &&val();

namespace two_phase {
Tag<1> f(double);
template <class T> auto call(T t) { return f(t); }
auto early() { return f(1); }
Tag<2> f(int);
struct Later {}; Tag<3> f(Later);
static_assert(decltype(call(1))::n == 1 && decltype(early())::n == 1 && decltype(call(Later()))::n == 3);
constexpr int value = 1;
template <class T> struct Base { static constexpr int value = 2; };
template <class T> struct Derived : Base<T> { static constexpr int plain = value, qualified = Derived::value; };
static_assert(Derived<int>::plain == 1 && Derived<int>::qualified == 2);
}

namespace later_overloads {
struct S {};
Tag<1> f(S, double); Tag<1> operator*(S, double);
auto by_argument() { return f(S(), 1); }
auto qualified() { return later_overloads::f(S(), 1); }
auto by_operator() { return S() * 1; }
Tag<2> f(S, int); Tag<2> operator*(S, int);
static_assert(decltype(by_argument())::n == 1 && decltype(qualified())::n == 1 && decltype(by_operator())::n == 1 && decltype(S() * 1)::n == 2);
}

namespace directives {
namespace inner { constexpr int a = 1, b = 1; inline namespace v2 { constexpr int c = 3; } }
namespace alias = inner;
namespace nested { constexpr int a = 2; using namespace inner; static_assert(a == 2 && b == 1 && alias::c == 3); }
namespace { constexpr int hidden = 4; }
static_assert(directives::hidden == 4 && nested::b == 1);
}

namespace members {
struct A { Tag<1> f(int); Tag<2> f(char); using Type = int; static Tag<5> g(); };
struct B : A { using A::f; Tag<3> f(char); struct Inner; Type h(Inner); };
struct C : A { Tag<4> f(long); };
struct B::Inner { Type n; };
B::Type B::h(Inner i) { return i.n; }
static_assert(decltype(B().f(1))::n == 1 && decltype(B().f('a'))::n == 3 && decltype(C().f(1))::n == 4 && decltype(C().A::f('a'))::n == 2);
struct Late { constexpr int get(int n = fallback) const { return n + below; } static constexpr int fallback = 2; int below = 1; };
static_assert(Late().get() == 3);
}

namespace tags {
struct stat { int n; }; int stat(struct stat *);
struct stat s; int n = stat(&s);
struct Node { struct Edge *first; }; Edge *edge;
typedef struct Pair { int a; } Pair, *PairPointer;
typedef struct { union { int i; float f; }; struct { char c; } named; } Variant;
static_assert(same<decltype(Variant().f), float> && same<PairPointer, struct Pair *>);
}

namespace arguments {
namespace lib { template <class T> struct Box { friend Tag<1> open(Box) { return {}; } }; enum Kind { kind }; Tag<2> name(Kind); struct Base {}; Tag<3> touch(Base *); }
struct Mine : lib::Base {};
static_assert(decltype(open(lib::Box<int>()))::n == 1 && decltype(name(lib::kind))::n == 2 && decltype(touch(val<Mine *>()))::n == 3);
}

namespace later_overloads_in_templates {
struct S { int n; } global;
Tag<1> f(S, double); Tag<1> operator*(S, double); Tag<1> operator-(const S &);
template <class T> auto temporary() { return f(S(), 1); }
template <class T> auto parameter(S s) { return f(s, s.n + 1); }
template <class T> auto local() { S s[2]; int i = 0; return s[i] * i; }
template <class T> auto unary() { return -global; }
template <class T> auto dependent(T n) { return f(S(), n); }
template <class T> auto deduced(T n) { auto m = n; return global * m; }
template <class T> auto aliased() { using U = T; U s; return f(s, 1); }
template <class T> struct Holder { T s; auto member() { return f(s, 1); } auto self() { return f(this->s, 1); } };
Tag<2> f(S, int); Tag<2> operator*(S, int); Tag<2> operator-(S &);
static_assert(decltype(temporary<int>())::n == 1 && decltype(parameter<int>(S()))::n == 1);
static_assert(decltype(local<int>())::n == 1 && decltype(unary<int>())::n == 1);
static_assert(decltype(dependent(1))::n == 2 && decltype(deduced(1))::n == 2 && decltype(aliased<S>())::n == 2);
static_assert(decltype(Holder<S>().member())::n == 2 && decltype(Holder<S>().self())::n == 2);
}
