// The common intrinsics of SSE, computed lane by lane.
#pragma once
#include <math.h>
#include <stdlib.h>
#include <string.h>
#define _MM_SHUFFLE(d, c, b, a) ((d) << 6 | (c) << 4 | (b) << 2 | (a))
#define _MM_HINT_T0 3
#define _MM_HINT_T1 2
#define _MM_HINT_T2 1
#define _MM_HINT_NTA 0

typedef union __attribute__((aligned(16))) __m128 {
    float f32[4];
    unsigned u32[4];
} __m128;

static inline void *_mm_malloc(size_t bytes, size_t alignment) { return aligned_alloc(alignment, bytes); }
static inline void _mm_free(void *p) { free(p); }
static inline void _mm_prefetch(const void *p, int hint) {}
static inline void _mm_pause(void) {}
static inline void _mm_sfence(void) {}

static inline __m128 _mm_setr_ps(float a, float b, float c, float d) { __m128 r = {{a, b, c, d}}; return r; }
static inline __m128 _mm_set_ps(float d, float c, float b, float a) { return _mm_setr_ps(a, b, c, d); }
static inline __m128 _mm_set1_ps(float x) { return _mm_setr_ps(x, x, x, x); }
static inline __m128 _mm_setzero_ps(void) { return _mm_set1_ps(0); }
static inline float _mm_cvtss_f32(__m128 a) { return a.f32[0]; }
static inline __m128 _mm_shuffle_ps(__m128 a, __m128 b, int n) { return _mm_setr_ps(a.f32[n & 3], a.f32[n >> 2 & 3], b.f32[n >> 4 & 3], b.f32[n >> 6 & 3]); }
static inline __m128 _mm_movehl_ps(__m128 a, __m128 b) { return _mm_setr_ps(b.f32[2], b.f32[3], a.f32[2], a.f32[3]); }
static inline int _mm_movemask_ps(__m128 a) { int mask = 0; for (int i = 0; i < 4; i++) mask |= a.u32[i] >> 31 << i; return mask; }
static inline __m128 _mm_load_ps(const float *p) { return _mm_setr_ps(p[0], p[1], p[2], p[3]); }
static inline __m128 _mm_loadu_ps(const float *p) { return _mm_setr_ps(p[0], p[1], p[2], p[3]); }
static inline void _mm_store_ps(float *p, __m128 a) { for (int i = 0; i < 4; i++) p[i] = a.f32[i]; }
static inline void _mm_storeu_ps(float *p, __m128 a) { for (int i = 0; i < 4; i++) p[i] = a.f32[i]; }
static inline void _mm_stream_ps(float *p, __m128 a) { for (int i = 0; i < 4; i++) p[i] = a.f32[i]; }

static inline __m128 _mm_add_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = a.f32[i] + b.f32[i]; return r; }
static inline __m128 _mm_sub_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = a.f32[i] - b.f32[i]; return r; }
static inline __m128 _mm_mul_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = a.f32[i] * b.f32[i]; return r; }
static inline __m128 _mm_div_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = a.f32[i] / b.f32[i]; return r; }
static inline __m128 _mm_sqrt_ps(__m128 a) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = sqrtf(a.f32[i]); return r; }
static inline __m128 _mm_min_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = a.f32[i] < b.f32[i] ? a.f32[i] : b.f32[i]; return r; }
static inline __m128 _mm_max_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = a.f32[i] > b.f32[i] ? a.f32[i] : b.f32[i]; return r; }
static inline __m128 _mm_cmpeq_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = -(a.f32[i] == b.f32[i]); return r; }
static inline __m128 _mm_cmpneq_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = -(a.f32[i] != b.f32[i]); return r; }
static inline __m128 _mm_cmplt_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = -(a.f32[i] < b.f32[i]); return r; }
static inline __m128 _mm_cmple_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = -(a.f32[i] <= b.f32[i]); return r; }
static inline __m128 _mm_cmpgt_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = -(a.f32[i] > b.f32[i]); return r; }
static inline __m128 _mm_cmpge_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = -(a.f32[i] >= b.f32[i]); return r; }
static inline __m128 _mm_and_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[i] & b.u32[i]; return r; }
static inline __m128 _mm_andnot_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = ~a.u32[i] & b.u32[i]; return r; }
static inline __m128 _mm_or_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[i] | b.u32[i]; return r; }
static inline __m128 _mm_xor_ps(__m128 a, __m128 b) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[i] ^ b.u32[i]; return r; }
