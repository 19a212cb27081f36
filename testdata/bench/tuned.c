// Four of the benchmarks as C that is written for a CPU, with the same inputs and checksums.
//
//     gcc -O3 -march=native -ffast-math -fopenmp tuned.c -lm -o tuned && ./tuned
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned state;
static double best, started;

static float *floats(int n, float high) {
    float *p = calloc(n + 64, sizeof *p); // Vectors may read past the end.
    for (int i = 0; i < n; i++) {
        state ^= state << 13, state ^= state >> 17, state ^= state << 5;
        p[i] = high * ((state >> 8) / 16777216.0f);
    }
    return p;
}

#define ROUNDS for (int r = 0; started = omp_get_wtime(), r < 7; r++, best = fmin(best, omp_get_wtime() - started))

static void report(const char *name, const float *p, int n) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += fabs(p[i]) * (1 + i % 13);
    printf("%-8s sum %.6e best_ms %.3f\n", name, sum, best * 1e3);
}

// One team for all launches, with each core on its own part.
static void saxpy(void) {
    enum { n = 100003 };
    float *restrict x = floats(n, 1), *restrict y = floats(n, 1);
    ROUNDS {
#pragma omp parallel
        for (int k = 0; k < 400; k++) {
#pragma omp for simd schedule(static)
            for (int i = 0; i < n; i++) y[i] += 0.001f * x[i];
        }
    }
    report("saxpy", y, n);
}

// Whole rows in order.
static void stencil(void) {
    enum { w = 1000, h = 1000 };
    float *field[2];
    for (int i = 0; i < 2; i++) field[i] = floats(w * h, 100);
    ROUNDS {
#pragma omp parallel
        for (int k = 0; k < 30; k++) {
            const float *restrict in = field[k % 2];
            float *restrict out = field[1 - k % 2];
#pragma omp for schedule(static)
            for (int y = 1; y < h - 1; y++)
#pragma omp simd
                for (int i = y * w + 1; i < y * w + w - 1; i++) out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - w] + in[i + w]);
        }
    }
    report("stencil", field[0], w * h);
}

typedef float lanes __attribute__((vector_size(32), aligned(4)));

// A packed strip of b, and five rows by sixteen columns of sums in registers.
static void matmul(void) {
    enum { n = 500, rows = 5, columns = 16 };
    float *a = floats(n * n, 1), *b = floats(n * n, 1), *c = floats(n * n, 1);
    ROUNDS {
#pragma omp parallel for schedule(static)
        for (int x = 0; x < n; x += columns) {
            lanes strip[n][2];
            for (int k = 0; k < n; k++) memcpy(strip[k], &b[k * n + x], sizeof strip[k]);
            for (int y = 0; y < n; y += rows) {
                lanes sum[rows][2] = {0};
                for (int k = 0; k < n; k++)
                    for (int i = 0; i < rows; i++)
                        for (int j = 0; j < 2; j++) sum[i][j] += a[(y + i) * n + k] * strip[k][j];
                for (int i = 0; i < rows; i++) {
                    lanes row[2] = {sum[i][0], sum[i][1]};
                    memcpy(&c[(y + i) * n + x], row, (n - x < columns ? n - x : columns) * sizeof(float));
                }
            }
        }
    }
    report("matmul", c, n * n);
}

// An array for each field, with the other bodies in the lanes.
static void nbody(void) {
    enum { n = 6000 };
    static float x[n], y[n], z[n], mass[n];
    float *body = floats(4 * n, 1), *acc = floats(3 * n, 1);
    ROUNDS {
        for (int i = 0; i < n; i++) x[i] = body[4 * i], y[i] = body[4 * i + 1], z[i] = body[4 * i + 2], mass[i] = body[4 * i + 3];
#pragma omp parallel for schedule(static)
        for (int i = 0; i < n; i++) {
            float ax = 0, ay = 0, az = 0;
#pragma omp simd reduction(+ : ax, ay, az)
            for (int j = 0; j < n; j++) {
                float dx = x[j] - x[i], dy = y[j] - y[i], dz = z[j] - z[i];
                float inv = 1 / sqrtf(dx * dx + dy * dy + dz * dz + 0.01f), pull = mass[j] * inv * inv * inv;
                ax += dx * pull, ay += dy * pull, az += dz * pull;
            }
            acc[3 * i] = ax, acc[3 * i + 1] = ay, acc[3 * i + 2] = az;
        }
    }
    report("nbody", acc, 3 * n);
}

int main(void) {
    void (*benchmarks[])(void) = {saxpy, stencil, matmul, nbody};
    for (int i = 0; i < 4; i++) {
        state = 2463534242u, best = 1e30;
        benchmarks[i]();
    }
}
