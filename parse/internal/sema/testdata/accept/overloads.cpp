template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <int N> struct Tag { static constexpr int n = N; };
template <class T> T &&val();

namespace ranks {
Tag<1> f(int); Tag<2> f(long); Tag<3> f(double); Tag<4> f(const char *); Tag<5> f(bool); Tag<6> f(...);
enum Small { small }; enum Wide : long { wide }; struct Other {};
static_assert(decltype(f('a'))::n == 1 && decltype(f(small))::n == 1 && decltype(f(wide))::n == 2);
static_assert(decltype(f(1.0f))::n == 3 && decltype(f("s"))::n == 4 && decltype(f(val<int *>()))::n == 5);
static_assert(decltype(f(Other()))::n == 6);
}

namespace references {
Tag<1> f(int &); Tag<2> f(const int &); Tag<3> f(int &&);
static_assert(decltype(f(val<int &>()))::n == 1 && decltype(f(val<const int &>()))::n == 2);
static_assert(decltype(f(1))::n == 3 && decltype(f(val<short &>()))::n == 3 && decltype(f(val<const int>()))::n == 2);
struct S { Tag<1> g() &; Tag<2> g() const &; Tag<3> g() &&; };
static_assert(decltype(val<S &>().g())::n == 1 && decltype(val<const S &>().g())::n == 2 && decltype(S().g())::n == 3);
}

namespace bases {
struct A {}; struct B : A {}; struct C : B {};
Tag<1> f(A *); Tag<2> f(B *); Tag<3> f(void *); Tag<4> f(const B *); Tag<5> f(bool);
Tag<1> g(const A &); Tag<2> g(B);
static_assert(decltype(f(val<C *>()))::n == 2 && decltype(f(val<const C *>()))::n == 4 && decltype(f(val<int *>()))::n == 3);
static_assert(decltype(g(C()))::n == 2);
}

namespace user_conversions {
struct Metres { Metres(double); }; struct Strict { explicit Strict(int); }; struct Number { operator int() const; operator const char *() const; };
Tag<1> f(Metres); Tag<2> f(Strict); Tag<3> g(int); Tag<4> g(Metres);
static_assert(decltype(f(1))::n == 1 && decltype(g(1.5))::n == 3 && decltype(g(Number()))::n == 3);
struct Real { operator float() const; };
static_assert(same<decltype(Real() * 2), float> && same<decltype(Real() + 1.0), double> && same<decltype(-Real()), float>);
static_assert(same<decltype(true ? Real() : 1.0), double> && same<decltype(Real() < Real()), bool>);
struct Any { template <class T> operator T() const; };
static_assert(sizeof(f(Metres(val<double>()))) == 1);
void use() { long n = Any(); int *p = Any(); Number number; char c = *number; int i = number * 2; }
}

namespace lists {
struct Point { int x, y; }; struct Name { Name(const char *, int); };
Tag<1> f(Point); Tag<2> f(Name); Tag<3> f(int);
static_assert(decltype(f({1, 2}))::n == 1 && decltype(f({"a", 2}))::n == 2 && decltype(f({1}))::n == 3 && decltype(f({}))::n == 3);
}

namespace operators {
enum Flags { a = 1, b = 2 }; enum class Mode { x };
constexpr Flags operator|(Flags l, Flags r) { return Flags(int(l) | int(r)); }
Tag<1> operator+(Mode, int);
static_assert(same<decltype(a | b), Flags> && same<decltype(a | 1), int> && same<decltype(a & b), int> && decltype(Mode::x + 1)::n == 1);
struct V { Tag<1> operator*(float) const; Tag<2> operator*() const; friend Tag<3> operator*(float, V); Tag<4> operator++(int); Tag<5> operator++(); };
static_assert(decltype(V() * 2)::n == 1 && decltype(*V())::n == 2 && decltype(2 * V())::n == 3 && decltype(V()++)::n == 4 && decltype(++V())::n == 5);
}

namespace addresses {
int f(int); int f(double); template <class T> T id(T);
int (*p)(double) = f; int (&r)(int) = f; float (*q)(float) = id; auto s = &id<char>;
static_assert(same<decltype(s), char (*)(char)> && same<decltype(static_cast<int (*)(int)>(f)), int (*)(int)>);
struct S { int m; int g() const; int g(); };
int (S::*member)() const = &S::g;
static_assert(same<decltype(&S::m), int S::*> && same<decltype(val<const S &>().*&S::m), const int &>);
}

namespace subscripts {
struct Buffer { Tag<1> operator[](int); operator float *(); };
static_assert(decltype(Buffer()[1u])::n == 1 && same<decltype(Buffer() + 1), float *>);
}
