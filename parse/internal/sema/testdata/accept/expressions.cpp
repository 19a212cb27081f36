template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <int N> struct Tag { static constexpr int n = N; };
template <class T> T &&val();

static_assert(same<decltype('a' + 'b'), int> && same<decltype(1u + 1), unsigned> && same<decltype(1u + 1L), long>);
static_assert(same<decltype(1UL + 1LL), unsigned long long> && same<decltype(1.0f + 1UL), float> && same<decltype(1 << 1L), int>);
static_assert(same<decltype(true ? 'a' : 'b'), char> && same<decltype(true ? 'a' : 0), int> && same<decltype(true ? nullptr : "s"), const char *>);
static_assert(same<decltype(val<int *>() - val<const int *>()), long> && same<decltype(sizeof 1), unsigned long>);

struct Bits { unsigned narrow : 3; unsigned whole : 32; mutable int m; int &r; };
static_assert(same<decltype(+val<Bits>().narrow), int> && same<decltype(+val<Bits>().whole), unsigned>);
static_assert(same<decltype(val<Bits &>().narrow++ - 2), int> && same<decltype((val<Bits &>().narrow = 1) - 2), int>);
static_assert(same<decltype(+(unsigned)val<Bits>().narrow), unsigned>);
static_assert(same<decltype((val<const Bits &>().m)), int &> && same<decltype((val<Bits>().m)), int &&> && same<decltype((val<Bits>().r)), int &>);

int n; const int k = 0; int grid[2][3];
static_assert(same<decltype(true ? n : k), const int &> && same<decltype(n = 1), int &> && same<decltype(n++), int> && same<decltype((n, k)), const int &>);
static_assert(same<decltype(grid[0]), int (&)[3]> && same<decltype(&grid), int (*)[2][3]> && same<decltype(+grid), int (*)[3]>);
auto a1 = k; auto &a2 = k; auto &&a3 = n; auto &&a4 = 1; const auto *a5 = &n; decltype(auto) a6 = (n); auto a7{1.5};
static_assert(same<decltype(a1), int> && same<decltype(a2), const int &> && same<decltype(a3), int &> && same<decltype(a4), int &&>);
static_assert(same<decltype(a5), const int *> && same<decltype(a6), int &> && same<decltype(a7), double>);

enum Big { big = 0x80000000 }; enum Negative { negative = -1 }; enum Huge { huge = 1L << 40 }; enum Byte : unsigned char { byte };
static_assert(same<decltype(+big), unsigned> && same<decltype(+negative), int> && sizeof(Huge) == 8 && same<decltype(+byte), int>);
enum Steps { first = 5, second, third = second * 2 };
static_assert(third == 12);

int lengths[] = {1, 2, 3}; char text[] = "abc"; int rows[][2] = {1, 2, 3}; struct P { int x; char s[4]; } points[] = {1, "ab", 2, "cd", {3}};
static_assert(sizeof lengths == 12 && sizeof text == 4 && sizeof rows == 16 && sizeof points == 24);
struct Defaults { int a = 1, b = a + 1; int c[2]; };
constexpr Defaults d{5};
static_assert(d.b == 6 && d.c[1] == 0);

struct Plain { int n; }; struct Owner { Owner(const Owner &); }; struct Holder { Owner o; }; struct Mover { Mover(Mover &&); }; struct Fixed { const int n; };
static_assert(__is_trivially_copyable(Plain) && !__is_trivially_copyable(Holder) && !__is_constructible(Holder) && !__is_constructible(Mover, Mover &));
static_assert(__is_constructible(Mover, Mover) && !__is_assignable(Fixed &, Fixed) && __is_assignable(Plain &, Plain));

void lambdas() {
	const int size = 4; int n = 0;
	auto none = [] { return size; }; auto copy = [=] { return n; }; auto refer = [&]() -> auto & { return n; }; auto generic = [](auto x) { return x + 1; };
	static_assert(sizeof none == 1 && sizeof copy == 4 && same<decltype(refer()), int &> && same<decltype(generic(1L)), long>);
	int (*pointer)() = none;
	struct { int a; double b; } pair{};
	auto [a, b] = pair;
	static_assert(same<decltype(b), double>);
}
