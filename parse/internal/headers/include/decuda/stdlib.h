// C's part of <stdlib.h> and <cstdlib>.
#pragma once
#include <sys/types.h>

#define _STDLIB_H 1
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define WEXITSTATUS(status) (((status) >> 8) & 0xff)
#define WIFEXITED(status) (((status) & 0x7f) == 0)

[[decuda::go("libc.Malloc"), decuda::intrinsic("malloc")]] __host__ __device__ void *malloc(size_t bytes);
[[decuda::go("libc.Calloc"), decuda::intrinsic("calloc")]] void *calloc(size_t count, size_t size);
[[decuda::go("libc.Realloc"), decuda::intrinsic("realloc")]] void *realloc(void *p, size_t bytes);
[[decuda::go("libc.Free"), decuda::intrinsic("free")]] __host__ __device__ void free(void *p);
// Every allocation is aligned for anything that converted code does with it.
[[decuda::inline]] inline void *aligned_alloc(size_t alignment, size_t bytes) { return malloc(bytes); }
[[decuda::inline]] inline void *memalign(size_t alignment, size_t bytes) { return malloc(bytes); }
[[decuda::inline]] inline void *valloc(size_t bytes) { return malloc(bytes); }
[[decuda::inline]] inline void *alloca(size_t bytes) { return malloc(bytes); }
[[decuda::go("libc.PosixMemalign")]] int posix_memalign([[decuda::ref]] void **p, size_t alignment, size_t bytes);

[[decuda::go("libc.Exit"), noreturn]] void exit(int status);
[[decuda::go("libc.ExitNow"), noreturn]] void _Exit(int status);
[[decuda::go("libc.ExitNow"), noreturn]] void quick_exit(int status);
[[decuda::go("libc.Abort"), noreturn]] void abort(void);
[[decuda::go("libc.Atexit")]] int atexit(void (*handler)(void));
[[decuda::go("libc.System")]] int system([[decuda::string]] const char *command);
[[decuda::go("libc.Getenv")]] char *getenv([[decuda::string]] const char *name);
[[decuda::go("libc.Setenv")]] int setenv([[decuda::string]] const char *name, [[decuda::string]] const char *value, int overwrite);
[[decuda::go("libc.Unsetenv")]] int unsetenv([[decuda::string]] const char *name);
[[decuda::go("libc.Putenv")]] int putenv([[decuda::string]] const char *assignment);
[[decuda::go("libc.Mkstemp")]] int mkstemp([[decuda::slice]] char *pattern);
[[decuda::go("libc.Realpath")]] char *realpath([[decuda::string]] const char *path, char *resolved);

[[decuda::go("libc.Atoi"), decuda::pure]] int atoi([[decuda::string]] const char *text);
[[decuda::go("libc.Atol"), decuda::pure]] long atol([[decuda::string]] const char *text);
[[decuda::go("libc.Atol"), decuda::pure]] long long atoll([[decuda::string]] const char *text);
[[decuda::go("libc.Atof"), decuda::pure]] double atof([[decuda::string]] const char *text);
[[decuda::go("libc.Strtol")]] long strtol(const char *text, [[decuda::ref]] char **end, int base);
[[decuda::go("libc.Strtol")]] long long strtoll(const char *text, [[decuda::ref]] char **end, int base);
[[decuda::go("libc.Strtoul")]] unsigned long strtoul(const char *text, [[decuda::ref]] char **end, int base);
[[decuda::go("libc.Strtoul")]] unsigned long long strtoull(const char *text, [[decuda::ref]] char **end, int base);
[[decuda::go("libc.Strtof")]] float strtof(const char *text, [[decuda::ref]] char **end);
[[decuda::go("libc.Strtod")]] double strtod(const char *text, [[decuda::ref]] char **end);
[[decuda::go("libc.Strtod")]] long double strtold(const char *text, [[decuda::ref]] char **end);

[[decuda::go("libc.Rand")]] int rand(void);
[[decuda::go("libc.Srand")]] void srand(unsigned seed);
[[decuda::go("libc.RandR")]] int rand_r([[decuda::ref]] unsigned *seed);
[[decuda::go("libc.Random")]] long random(void);
[[decuda::go("libc.Srand")]] void srandom(unsigned seed);
[[decuda::go("libc.Srand48")]] void srand48(long seed);
[[decuda::go("libc.Drand48")]] double drand48(void);
[[decuda::go("libc.Lrand48")]] long lrand48(void);
[[decuda::go("libc.Mrand48")]] long mrand48(void);
[[decuda::go("libc.Erand48")]] double erand48([[decuda::slice]] unsigned short *state);
[[decuda::go("libc.Nrand48")]] long nrand48([[decuda::slice]] unsigned short *state);

[[decuda::go("libc.Qsort")]] void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *));
[[decuda::go("libc.Bsearch")]] void *bsearch(const void *key, const void *base, size_t count, size_t size, int (*compare)(const void *, const void *));
typedef int (*__compar_fn_t)(const void *, const void *);

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;
static inline div_t div(int a, int b) { div_t d = {a / b, a % b}; return d; }
static inline ldiv_t ldiv(long a, long b) { ldiv_t d = {a / b, a % b}; return d; }
static inline lldiv_t lldiv(long long a, long long b) { lldiv_t d = {a / b, a % b}; return d; }

[[decuda::go("cmath.Abs"), decuda::pure]] __host__ __device__ int abs(int x);
[[decuda::go("cmath.Labs"), decuda::pure]] __host__ __device__ long labs(long x);
[[decuda::go("cmath.Labs"), decuda::pure]] __host__ __device__ long long llabs(long long x);
