// Code on which the rewrites that only tidy would change a result if they went too far.
#include <cstdio>
#include <cstring>

const char *const colours[] = {"red", "green"};
const char *verdict(bool ok) { return ok ? "pass" : "fail"; }
void report(const char *name, bool ok) { printf("%-6s%s\n", name, verdict(ok)); }
void tail(const char *text) { printf("%s %s\n", text, text + 2); }
void maybe(const char *text) { puts(text ? text : "none"); }

void conversions(unsigned char u, signed char s, unsigned big, float f) {
    printf("%d %d %d %d\n", u == 200, u == -56, s < 200, s == 0xC8u);
    printf("%d %d %d\n", (long long)big > -1, f == 0.1, f == 0.5);
    int negative = s;
    printf("%ld %lx %u %d %.1f\n", (long)negative, (long)s, s, u > 1, (double)u);
    u = u * 2 / 3;
    s = s * 3 + 1;
    printf("%d %d %lld %.9g\n", u, s, (long long)(unsigned)s, (float)(double)big);
}

void declarations(int n) {
    int i, j, last, carried, *pointers[2];
    for (i = 0; i < n; i++) last = i;
    for (i = 0; i < n; i++)
        for (j = i; j < n; j++) {
            if (j > 0) printf("%d", carried);
            carried = i + j;
        }
    printf(" %d %d\n", last, j);
    int shared;
    for (i = 0; i < 2; i++) {
        shared = i;
        pointers[i] = &shared;
    }
    printf("%d\n", *pointers[0]);
}

void swaps(int i) {
    int a[3] = {2, 0, 1}, t = i; i = a[i]; a[i] = t;
    int u = a[0]; a[0] = a[a[0] % 2]; a[a[0] % 2] = u;
    int v = a[1]; a[1] = a[i]; a[i] = v;
    printf("%d %d %d %d\n", i, a[0], a[1], a[2]);
}

int total;
int add(int n) { return total += n; }

int main() {
    report(colours[1], strlen(colours[0]) == 3);
    tail("abcd");
    maybe("some");
    maybe(NULL);
    conversions(200, -56, 4000000001u, 0.1f);
    declarations(3);
    swaps(0);
    int *fresh = new int[2], *reset = new int[2];
    if (!fresh || total > 0) return 1;
    if (fresh) reset = NULL;
    printf("%d %d\n", fresh && !reset, reset == NULL);
    int before = total++, after = add(2);
    bool either = total > 9 && add(5) > 0;
    printf("%d %d %d %d\n", before, after, either, total);
}
