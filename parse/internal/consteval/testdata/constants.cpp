#include <cmath>

static_assert(7 / -2 == -3 && -7 % 2 == -1 && -1 >> 1 == -1 && ~0u >> 31 == 1);
static_assert(0u - 1 == 4294967295 && (unsigned char)300 == 44 && (signed char)200 == -56 && (-1 < 0u) == false);
static_assert(18446744073709551615ull / 2 == 9223372036854775807 && (unsigned long)1.5e19 == 15000000000000000000ul);
static_assert(0.1 + 0.2 != 0.3 && 0.1f + 0.2f == 0.3f && (float)16777217 == 16777216.f && (int)-2.9 == -2);
static_assert((float)9007199791611905l == 9007200328482816.f, "rounded once");
static_assert((false && 1 / 0) == false && (true ? 1 : 1 / 0) == 1 && (1, 2) == 2);
static_assert(std::sqrt(16.0) == 4 && (int)std::log10(1000.0) == 3 && std::pow(2.0, 10.0) == 1024 && __builtin_popcount(7) == 3);

constexpr long factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
static_assert(factorial(20) == 2432902008176640000);

constexpr int primes(int limit) {
    bool crossed[100] = {};
    int count = 0;
    for (int i = 2; i < limit; i++) {
        if (crossed[i]) continue;
        ++count;
        for (int j = i; j < limit; j += i) crossed[j] = true;
    }
    return count;
}
static_assert(primes(100) == 25);

constexpr int steps(int n) {
    int sum = 0;
    do {
        switch (n) {
        case 0: sum += 100; break;
        case 1: sum += 10;
        default: sum++;
        }
    } while (n--);
    return sum;
}
static_assert(steps(2) == 112);

constexpr int length(const char *s) {
    const char *end = s;
    while (*end) ++end;
    return end - s;
}
static_assert(length("four") == 4 && "abc"[1] == 'b');

struct Base { int id; constexpr Base(int n) : id(n) {} };
struct Point : Base {
    int x = 3, y;
    constexpr Point(int n) : Base(n), y(x * 2) {}
    constexpr Point &move(int by) { x += by; return *this; }
};
constexpr Point moved(Point p) { return p.move(1).move(2); }
constexpr Point origin(7);
static_assert(moved(origin).x == 6 && origin.x == 3 && static_cast<const Base &>(origin).id == 7 && origin.*&Point::y == 6);

constexpr void exchange(int &a, int &b) { int t = a; a = b; b = t; }
struct Table { int cells[2][2]; };
constexpr Table transposed(Table t) { exchange(t.cells[0][1], t.cells[1][0]); return t; }
static_assert(transposed({{{1, 2}, {3}}}).cells[0][1] == 3 && transposed({}).cells[1][1] == 0);

struct Bits { unsigned low : 3; int high : 3; };
constexpr int wrapped() { Bits b{7, 3}; b.low++; b.high = b.high + 1; return b.low * 10 + b.high; }
static_assert(wrapped() == -4);

union Either { int i; float f; };
static_assert(Either{5}.i == 5);

int global[2];
static_assert(&global[1] - global == 1 && global + 2 > global && &global[0] != nullptr);
constexpr long (*chosen)(int) = factorial;
static_assert(chosen(3) == 6);
constexpr int captured(int n) { return [n](int m) { return n * m; }(3); }
static_assert(captured(4) == 12);

struct Pair { int a, b = a + 1; constexpr Pair next() const { return {b}; } };
static_assert(Pair{1}.next().a == 2 && Pair{1}.next().b == 3);
