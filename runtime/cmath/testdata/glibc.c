// Prints glibc.txt: a function, the bits of two arguments, and the bits of glibc's result.
// Build with: gcc -fno-builtin glibc.c -lm
#define _GNU_SOURCE
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double edges[] = {0, -0.0, 1, -1, 1000, M_PI, M_PI / 2, 0.999999, 709.7, -740, 1e-310, INFINITY, -INFINITY, NAN};
enum { EDGES = sizeof edges / sizeof *edges, SAMPLES = 40 };

static double argument(int i) { return i < EDGES ? edges[i] : ldexp(drand48() - 0.2, lrand48() % 14 - 6); }
static unsigned long bits(double x) { return (union { double d; unsigned long u; }){x}.u; }

#define TABLE(name, type, ...) for (int i = 0; i < SAMPLES; i++) { \
    type x = argument(i), y = argument(i < EDGES ? i * 5 % EDGES : i); \
    printf(#name " %lx %lx %lx\n", bits(x), bits(y), bits(name(__VA_ARGS__))); }
#define BOTH(name, ...) TABLE(name, double, __VA_ARGS__) TABLE(name##f, float, __VA_ARGS__)

int main(void)
{
    BOTH(exp, x) BOTH(exp2, x) BOTH(log, x) BOTH(log2, x) BOTH(log10, x) BOTH(sin, x) BOTH(cos, x) BOTH(tan, x)
    BOTH(asin, x) BOTH(acos, x) BOTH(pow, x, y) BOTH(fmod, x, y) BOTH(fdim, x, y) BOTH(fma, x, y, -x)
    TABLE(sinh, double, x) TABLE(cosh, double, x)
    static const double tiny[] = {0, 5e-324, 1e-310, 1e-300};
    for (int i = 0; i < 4; i++) printf("lgamma %1$lx 0 %2$lx\ny0 %1$lx 0 %3$lx\n", bits(tiny[i]), bits(lgamma(tiny[i])), bits(y0(tiny[i])));
}
