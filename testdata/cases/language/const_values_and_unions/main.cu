// Values of a class keep their const; generic lambdas become function pointers; unions at namespace scope need no name.
#include <cstdio>

struct Text {
    int n;
    Text(int n) : n(n) {}
    Text(const Text &other) : n(other.n) { printf("copy "); }
    Text(Text &&other) : n(other.n) { printf("move "); }
    const char *kind() { return "mutable"; }
    const char *kind() const { return "const"; }
};
struct Plain { int n; };
using Fixed = const Text;

const Text fixed() { return Text(1); }
const char *bound(Text &&) { return "mutable"; }
const char *bound(const Text &) { return "const"; }
const char *bound(Plain &&) { return "mutable"; }
const char *bound(const Plain &) { return "const"; }

static union { int whole; unsigned char bytes[4]; };
static union { float real; unsigned bits; };
namespace inner { static union { long wide = 7; char narrow; }; }

int apply(int (*f)(int, int)) { return f(6, 7); }

int main(int argc, char **) {
    const Text constant(2);
    Text variable(3);
    const Plain plain{4};
    puts(bound(argc ? constant : Text(5)));
    puts(bound(argc ? Text(5) : constant));
    puts(bound(argc ? variable : Text(5)));
    puts(bound(argc ? Text(5) : fixed()));
    puts(bound(argc ? plain : Plain{5}));
    puts(static_cast<const Text>(variable).kind());
    puts(static_cast<Text>(fixed()).kind());
    puts(((const Text)6).kind());
    puts(Fixed{7}.kind());
    puts(bound((const Plain)Plain{8}));
    Text elided = argc ? fixed() : constant;
    printf("%d\n", elided.n);

    auto twice = [](auto x) { return x + x; };
    int (*ints)(int) = twice;
    double (*doubles)(double) = twice;
    int (*again)(int) = twice;
    void (*bump)(int &) = [](auto &x) { x++; };
    bump(variable.n);
    printf("%d %g %d %d\n", ints(4), doubles(1.25), again(5), variable.n);
    printf("%d %d\n", apply([](auto a, int b) { return a * b; }), apply([](auto... all) -> int { return (all + ...); }));

    printf("%d %ld\n", whole, inner::wide);
    whole = 0x01020304;
    real = 1;
    printf("%d %x\n", bytes[1], bits);
}
