// Every line of this file must come out as it does from g++ -E.
#define N 512
#define TWICE (N * 2)
#define SQ(x) ((x) * (x))
#define STR(x) #x
#define XSTR(x) STR(x)
#define CAT(a, b) a##b
#define CAT3(a, b, c) a##b##c
#define XCAT(a, b) CAT(a, b)
#define EMPTY
#define ID(...) __VA_ARGS__
int a = SQ(TWICE) + SQ(SQ(N));
STR(N) XSTR(N) STR( a  +  "b\n" 'c' ) STR() STR(std::vector<int>) STR(p->*q) STR(@)
CAT(T, WICE) CAT(S, Q)(3) XCAT(x, N) CAT(1, e5f) CAT(+, =) CAT(, N) CAT(N, ) CAT(,) CAT(L, "w") CAT(1., 0f)
f(CAT3(a, , c), CAT3(, , c), CAT3(, b, ), CAT3(, , N), CAT3(, , ))
ID(a::b, x ? y : ::z, p->*m, o.*m, u8"s", U'c', L"w", k<<<1, 2>>>(v), a$b, 0x1p-3, 1e+5, "é")
#define SELF SELF + 1
#define PING PONG
#define PONG PING
SELF PING SQ(SELF) SQ EMPTY (1) SQ;
#define ALIAS SQ
#define OPEN SQ(
#define RETURNS_NAME(x) x SQ
ALIAS(2) OPEN 3) RETURNS_NAME(y)(4) ALIAS;
#define LOG(format, ...) printf(format, ##__VA_ARGS__)
#define LOG2(format, args...) printf(format,##args)
LOG("a") LOG("a", 1, N) LOG2("b") LOG2("b", 2, 3)
#define OPT(a, ...) g(a __VA_OPT__(, 0,) __VA_ARGS__)
OPT(1) OPT(1, 2) OPT(1, 2, 3) OPT(1, EMPTY) OPT(1,) OPT(1, (a, b)) OPT(OPT(1, 2), OPT(3))
#define HERE __LINE__
#define CHECK(x) check(x, __FILE__, __LINE__)
HERE CHECK(1) CHECK(f(1,
  __LINE__,
  2)) XSTR(__LINE__)
__COUNTER__ XCAT(v, __COUNTER__) __COUNTER__
SQ(
#ifdef N
  1
#else
  2
#endif
)
#define YES true
#define HAS_N defined(N)
#if YES && 0b11 == 3 && 1'000 == 1000 && (2 && 3) == 1 && not false and HAS_N
conditions
#endif
#if -1 < 0u || 'a' != 97 || UNKNOWN || (0 && 1 / 0) || 010 != 8 || (1 ? 0 : 1)
wrong
#elif defined __STDC_HOSTED__ && __has_include(<stddef.h>) == __has_include("stddef.h") && !__has_include("absent.h")
right
#endif
#ifdef ABSENT
don't
#if 1
#else
#endif
#elifdef N
elifdef
#else
wrong
#endif
#pragma push_macro("N")
#undef N
N
#define N 3
TWICE
#pragma pop_macro("N")
TWICE
#define UNROLL(n) _Pragma(STR(unroll n))
UNROLL(4) for (;;)
#pragma pack(push, 1)
spl\
iced "str\
ing" +\
= <% %> <: :> v<::t> __cplusplus __GNUC__ __SIZEOF_LONG__ FLAG VALUE
#define X_LIST X(a) X(b)
#define X(n) n##_t = #n,
X_LIST
#define f(a) a*g
#define g(a) f(a)
f(2)(9)
#line 100 "other.cu"
CHECK(0)
