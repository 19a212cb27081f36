// Valid C++ that Go rejects, or would compute differently, if it were copied word for word.
#include <cmath>
#include <cstdio>
#include <cstdlib>

#define N 4
#define THIRD (1.0f / 3)
const double tenth = 0.1;

struct Node { Node *next; int value; };
Node ring = {&ring, 7};

int step(int);
int (*table[])(int) = {step, abs};
int step(int n) { return n > 0 ? 1 + table[0](n - 1) : table[1](n); }

static char huge[1u << 31];

int range = 2, len = 3;
int init(int type, int func) { int range = type; { int len = range + ::len; range = len * func; } return range + ::range; }
int sign(int x) { if (x > 0) return 1; else if (x <= 0) return -1; }
int early(int x) { return x; x++; puts("unreachable"); }
int calls;
int count() { return ++calls; }

void constants() {
    printf("%d %d %d\n", tenth + 0.2 == 0.3, 0.1f + 0.2f == 0.3f, THIRD * 3 == 1);
    printf("%.17g %.9g %.17g\n", tenth + 0.2, THIRD * N, (double)0.1f);
    printf("%u %u %d %d %llu\n", 0u - 1, ~N + 0u, (signed char)200, (int)3.9, -1ull >> 1);
    printf("%g %g %g %g\n", -0.0, 1 / -0.0, 1e38f * 10, (float)N / 8);
    int row[N] = {1, 2, 3, 4}, zero = 0;
    if (N < 0) printf("%d %d %d\n", row[N], row[-1], zero / 0);
    printf("%d\n", row[N - 1] << zero);
}

void loops() {
    int *seen[3], unused = count(), alsoUnused = N;
    for (int i = 0; i < 3; i++) {
        seen[i] = &i;
        if (i == 2) printf("%d %d\n", seen[0] == seen[2], *seen[0]);
    }
    for (int i = 0, j = i + 9; i < j; i++, j -= i) {
        if (i == 1) continue;
        printf("%d:%d ", i, j);
    }
    int limit = 5;
    for (int i = 0; i < limit; i++) limit -= i;
    for (int i = 0; i < (limit > 1 ? 2 : 3); i++) count();
    limit = limit;
    if (limit == 2 || limit == N / 2 || count() || limit == 2) printf("%d ", limit != 1 || limit != 2);
    printf("%d %d\n", limit, calls);
}

void products(float a, float b) {
    float product = a * a;
    float scaled = a;
    scaled *= a;
    printf("%a %a %a\n", a * a - b, product - b, scaled - b);
}

int main(int argc, char **argv) {
    constants();
    loops();
    products(1 + argc / 4096.0f + 1 / 8388608.0f, 1 + argc / 2048.0f);
    huge[sizeof huge - argc] = 5;
    printf("%d %d %d %d\n", ring.next->next->value, table[0](3), table[0] == step, huge[sizeof huge - 1]);
    printf("%d %d %d %d\n", init(1, 2), sign(argc), early(4), argv[argc] == NULL);
}
