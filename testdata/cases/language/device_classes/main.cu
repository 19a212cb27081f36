// Orders of evaluation and of destruction, unions, bit-fields and dispatch, where the device differs from the host.
#include <stdio.h>
#define HD __host__ __device__

struct Trace {
    int id;
    HD Trace(int id) : id(id) { printf("+%d ", id); }
    HD Trace(const Trace &o) : id(o.id + 100) { printf("copy%d ", id); }
    HD ~Trace() { printf("-%d ", id); }
};
struct Shape { HD virtual int sides() const = 0; HD virtual ~Shape() {} };
struct Named { const char *name = "named"; HD virtual const char *label() const { return name; } };
struct Square : Named, Shape { Trace t{4}; HD int sides() const override { return t.id; } };
struct Ring { Ring *next; int v; HD Ring(int v) : next(this), v(v) {} };
struct Flags { unsigned a : 3; int b : 9; };
union Bits { float f; unsigned u; };

HD int byValue(Trace a, Trace b) { return 10 * a.id + b.id; }
HD Trace named() { Trace t(7); t.id++; return t; }
HD int next() { static int n; return ++n; }
HD int saturate(float x) { return (int)x > 0; }
HD int twice(int v) { return 2 * v; }
HD int negate(int v) { return -v; }

HD void exercise(int one)
{
    int digits = byValue(Trace(1), Trace(2));
    printf("= %d\n", digits);
    { Trace t = named(); printf("= %d ", t.id); }
    Shape *s = new Square;
    printf("%d ", s->sides());
    printf("%s ", static_cast<Square *>(s)->label());
    delete s;
    Ring ring(5);
    ring.next->v += one;
    Flags f = {7, -200};
    f.a += one; f.b *= 2;
    Bits b; b.f = one;
    int (*ops[])(int) = {twice, negate};
    int first = next(), second = next();
    printf("\n%d %d %d %x %d %d %d %d\n", ring.v, f.a, f.b, b.u, ops[one](3), first, second, saturate(one * 1e20f));
    auto add = [&](int k) { first += k; };
    for (int i = 0; i < 3; i++) { if (i == one) goto done; add(10); }
done:
    printf("%d\n", first);
}

__global__ void onDevice(int one) { exercise(one); }

int main(int argc, char **)
{
    exercise(argc);
    onDevice<<<1, 1>>>(argc);
    cudaDeviceSynchronize();
}
