// Prints glibc.txt: what glibc makes of formats and numbers, a call on each line, with tabs between the fields.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define EACH(i, array) for (size_t i = 0; i < sizeof array / sizeof *array; i++)

int main(void)
{
    const char *integers[] = {"%d", "%+5d", "%-+5i", "% 05d", "%8.3d", "%08.3d", "%.0d", "%#o", "%#.0o", "%#8x", "%#08X", "%hhd", "%hu", "%u", "%3c"};
    const int values[] = {0, 65, -42, 70000, -2147483647 - 1};
    EACH(f, integers) EACH(v, values) if (integers[f][2] != 'c' || values[v] == 65) {
        printf("int\t%s\t%d\t", integers[f], values[v]);
        printf(integers[f], values[v]);
        puts("");
    }

    const char *floats[] = {"%f", "%#.0f", "%+010.2f", "%e", "%-12.0E", "%#.0e", "%g", "%.0g", "%#g", "%.17G", "%a", "%.1a", "%012.0A"};
    const double reals[] = {0, -0.0, 2.5, 100000, 999999.1, 0.0001, -1.234e-5, 1.97, 1e21, 5e-324, -INFINITY, NAN};
    EACH(f, floats) EACH(v, reals) {
        printf("float\t%s\t%.17g\t", floats[f], reals[v]);
        printf(floats[f], reals[v]);
        puts("");
    }

    const char *texts[] = {"", " -12x", "+", "0x", "0x1F.8p1", "017", "1e", "1e+2 7", ".5e-1", "5.", ".", "-.e1", "infinity", "-INFI", "nan", "1e999",
                           "9223372036854775808", "-9223372036854775809", "18446744073709551616", "1.2.3", "0.1_0"};
    EACH(t, texts) {
        char *a, *b, *c;
        long n = strtol(texts[t], &a, 0);
        unsigned long u = strtoul(texts[t], &b, 16);
        double x = strtod(texts[t], &c);
        printf("parse\t\t%s\t%ld|%s|%lu|%s|%a|%s\n", texts[t], n, a, u, b, x, c);
    }

    const char *scans[] = {"%d%s%f", "%2i %3[^,],%f", "%x,%c%*d%f", " %d%%%[]a-c]%3f"};
    const char *inputs[] = {"", "  ", "x", "12", "012 abc,1.5", "ff,z7 -2e3", "5 %]ab1.25", "-7 long 1e"};
    EACH(f, scans) EACH(i, inputs) {
        int n = 0;
        char word[16] = "";
        float x = 0;
        int count = sscanf(inputs[i], scans[f], &n, word, &x);
        printf("scan\t%s\t%s\t%d|%d|%s|%g\n", scans[f], inputs[i], count, n, word, x);
    }

    const unsigned seeds[] = {0, 42, 3000000000u};
    EACH(s, seeds) {
        unsigned state = seeds[s];
        srand(state);
        srand48(state);
        int a = rand(), b = rand(), c = rand_r(&state);
        double d = drand48();
        long e = lrand48();
        printf("random\t\t%u\t%d %d %d %a %ld %ld\n", seeds[s], a, b, c, d, e, mrand48());
    }
}
