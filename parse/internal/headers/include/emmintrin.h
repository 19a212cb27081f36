// The common integer intrinsics of SSE2, computed lane by lane.
#pragma once
#include <xmmintrin.h>

typedef union __attribute__((aligned(16))) __m128i {
    unsigned long long u64[2];
    int i32[4];
    unsigned u32[4];
    short i16[8];
    unsigned short u16[8];
    signed char i8[16];
    unsigned char u8[16];
} __m128i;

static inline int __decuda_saturate(int x, int low, int high) { return x < low ? low : x > high ? high : x; }
static inline void _mm_mfence(void) {}
static inline void _mm_lfence(void) {}

static inline __m128i _mm_setzero_si128(void) { __m128i r = {{0, 0}}; return r; }
static inline __m128i _mm_set_epi64x(long long b, long long a) { __m128i r; r.u64[0] = a; r.u64[1] = b; return r; }
static inline __m128i _mm_setr_epi32(int a, int b, int c, int d) { __m128i r; r.i32[0] = a; r.i32[1] = b; r.i32[2] = c; r.i32[3] = d; return r; }
static inline __m128i _mm_set_epi32(int d, int c, int b, int a) { return _mm_setr_epi32(a, b, c, d); }
static inline __m128i _mm_setr_epi16(short a, short b, short c, short d, short e, short f, short g, short h) {
    short lanes[8] = {a, b, c, d, e, f, g, h};
    __m128i r;
    for (int i = 0; i < 8; i++) r.i16[i] = lanes[i];
    return r;
}
static inline __m128i _mm_set_epi16(short h, short g, short f, short e, short d, short c, short b, short a) { return _mm_setr_epi16(a, b, c, d, e, f, g, h); }
static inline __m128i _mm_cvtsi32_si128(int x) { return _mm_setr_epi32(x, 0, 0, 0); }
static inline int _mm_cvtsi128_si32(__m128i a) { return a.i32[0]; }
static inline int _mm_extract_epi16(__m128i a, int lane) { return a.u16[lane & 7]; }
static inline __m128i _mm_insert_epi16(__m128i a, int x, int lane) { a.i16[lane & 7] = x; return a; }
static inline int _mm_movemask_epi8(__m128i a) { int mask = 0; for (int i = 0; i < 16; i++) mask |= a.u8[i] >> 7 << i; return mask; }
static inline __m128i _mm_loadl_epi64(const void *p) { __m128i r = {{0, 0}}; memcpy(&r, p, 8); return r; }
static inline void _mm_storel_epi64(void *p, __m128i a) { memcpy(p, &a, 8); }
static inline __m128i _mm_load_si128(const __m128i *p) { __m128i r; memcpy(&r, p, 16); return r; }
static inline __m128i _mm_loadu_si128(const __m128i *p) { __m128i r; memcpy(&r, p, 16); return r; }
static inline void _mm_store_si128(__m128i *p, __m128i a) { memcpy(p, &a, 16); }
static inline void _mm_storeu_si128(__m128i *p, __m128i a) { memcpy(p, &a, 16); }
static inline void _mm_stream_si128(__m128i *p, __m128i a) { memcpy(p, &a, 16); }

static inline __m128i _mm_set1_epi8(char x) { __m128i r; for (int i = 0; i < 16; i++) r.i8[i] = x; return r; }
static inline __m128i _mm_set1_epi16(short x) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = x; return r; }
static inline __m128i _mm_set1_epi32(int x) { __m128i r; for (int i = 0; i < 4; i++) r.i32[i] = x; return r; }
static inline __m128i _mm_and_si128(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = a.u64[i] & b.u64[i]; return r; }
static inline __m128i _mm_andnot_si128(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = ~a.u64[i] & b.u64[i]; return r; }
static inline __m128i _mm_or_si128(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = a.u64[i] | b.u64[i]; return r; }
static inline __m128i _mm_xor_si128(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = a.u64[i] ^ b.u64[i]; return r; }
static inline __m128i _mm_add_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = a.u8[i] + b.u8[i]; return r; }
static inline __m128i _mm_sub_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = a.u8[i] - b.u8[i]; return r; }
static inline __m128i _mm_add_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = a.u16[i] + b.u16[i]; return r; }
static inline __m128i _mm_sub_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = a.u16[i] - b.u16[i]; return r; }
static inline __m128i _mm_add_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[i] + b.u32[i]; return r; }
static inline __m128i _mm_sub_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[i] - b.u32[i]; return r; }
static inline __m128i _mm_add_epi64(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = a.u64[i] + b.u64[i]; return r; }
static inline __m128i _mm_sub_epi64(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = a.u64[i] - b.u64[i]; return r; }
static inline __m128i _mm_adds_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.i8[i] = __decuda_saturate(a.i8[i] + b.i8[i], -128, 127); return r; }
static inline __m128i _mm_subs_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.i8[i] = __decuda_saturate(a.i8[i] - b.i8[i], -128, 127); return r; }
static inline __m128i _mm_adds_epu8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = __decuda_saturate(a.u8[i] + b.u8[i], 0, 255); return r; }
static inline __m128i _mm_subs_epu8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = __decuda_saturate(a.u8[i] - b.u8[i], 0, 255); return r; }
static inline __m128i _mm_avg_epu8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = (a.u8[i] + b.u8[i] + 1) >> 1; return r; }
static inline __m128i _mm_adds_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = __decuda_saturate(a.i16[i] + b.i16[i], -32768, 32767); return r; }
static inline __m128i _mm_subs_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = __decuda_saturate(a.i16[i] - b.i16[i], -32768, 32767); return r; }
static inline __m128i _mm_adds_epu16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = __decuda_saturate(a.u16[i] + b.u16[i], 0, 65535); return r; }
static inline __m128i _mm_subs_epu16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = __decuda_saturate(a.u16[i] - b.u16[i], 0, 65535); return r; }
static inline __m128i _mm_avg_epu16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = (a.u16[i] + b.u16[i] + 1) >> 1; return r; }
static inline __m128i _mm_min_epu8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = a.u8[i] < b.u8[i] ? a.u8[i] : b.u8[i]; return r; }
static inline __m128i _mm_max_epu8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = a.u8[i] > b.u8[i] ? a.u8[i] : b.u8[i]; return r; }
static inline __m128i _mm_min_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = a.i16[i] < b.i16[i] ? a.i16[i] : b.i16[i]; return r; }
static inline __m128i _mm_max_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = a.i16[i] > b.i16[i] ? a.i16[i] : b.i16[i]; return r; }
static inline __m128i _mm_mullo_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = a.i16[i] * b.i16[i]; return r; }
static inline __m128i _mm_mulhi_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = a.i16[i] * b.i16[i] >> 16; return r; }
static inline __m128i _mm_mulhi_epu16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = (unsigned)a.u16[i] * b.u16[i] >> 16; return r; }
static inline __m128i _mm_mul_epu32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = (unsigned long long)a.u32[2 * i] * b.u32[2 * i]; return r; }
static inline __m128i _mm_madd_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = (unsigned)(a.i16[2 * i] * b.i16[2 * i]) + a.i16[2 * i + 1] * b.i16[2 * i + 1]; return r; }
static inline __m128i _mm_cmpeq_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.i8[i] = -(a.i8[i] == b.i8[i]); return r; }
static inline __m128i _mm_cmpgt_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.i8[i] = -(a.i8[i] > b.i8[i]); return r; }
static inline __m128i _mm_cmplt_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.i8[i] = -(a.i8[i] < b.i8[i]); return r; }
static inline __m128i _mm_cmpeq_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = -(a.i16[i] == b.i16[i]); return r; }
static inline __m128i _mm_cmpgt_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = -(a.i16[i] > b.i16[i]); return r; }
static inline __m128i _mm_cmplt_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = -(a.i16[i] < b.i16[i]); return r; }
static inline __m128i _mm_cmpeq_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.i32[i] = -(a.i32[i] == b.i32[i]); return r; }
static inline __m128i _mm_cmpgt_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.i32[i] = -(a.i32[i] > b.i32[i]); return r; }
static inline __m128i _mm_cmplt_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.i32[i] = -(a.i32[i] < b.i32[i]); return r; }

static inline __m128i _mm_slli_epi16(__m128i a, int n) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = (unsigned)n < 16 ? a.u16[i] << n : 0; return r; }
static inline __m128i _mm_srli_epi16(__m128i a, int n) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = (unsigned)n < 16 ? a.u16[i] >> n : 0; return r; }
static inline __m128i _mm_slli_epi32(__m128i a, int n) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = (unsigned)n < 32 ? a.u32[i] << n : 0; return r; }
static inline __m128i _mm_srli_epi32(__m128i a, int n) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = (unsigned)n < 32 ? a.u32[i] >> n : 0; return r; }
static inline __m128i _mm_slli_epi64(__m128i a, int n) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = (unsigned)n < 64 ? a.u64[i] << n : 0; return r; }
static inline __m128i _mm_srli_epi64(__m128i a, int n) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = (unsigned)n < 64 ? a.u64[i] >> n : 0; return r; }
static inline __m128i _mm_srai_epi16(__m128i a, int n) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = a.i16[i] >> ((unsigned)n < 16 ? n : 15); return r; }
static inline __m128i _mm_srai_epi32(__m128i a, int n) { __m128i r; for (int i = 0; i < 4; i++) r.i32[i] = a.i32[i] >> ((unsigned)n < 32 ? n : 31); return r; }
static inline __m128i _mm_slli_si128(__m128i a, int n) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = i >= n ? a.u8[i - n] : 0; return r; }
static inline __m128i _mm_srli_si128(__m128i a, int n) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = i + n < 16 ? a.u8[i + n] : 0; return r; }
static inline __m128i _mm_shuffle_epi32(__m128i a, int n) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[n >> 2 * i & 3]; return r; }
static inline __m128i _mm_unpacklo_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = i % 2 ? b.u8[i / 2] : a.u8[i / 2]; return r; }
static inline __m128i _mm_unpackhi_epi8(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = i % 2 ? b.u8[8 + i / 2] : a.u8[8 + i / 2]; return r; }
static inline __m128i _mm_unpacklo_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = i % 2 ? b.u16[i / 2] : a.u16[i / 2]; return r; }
static inline __m128i _mm_unpackhi_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.u16[i] = i % 2 ? b.u16[4 + i / 2] : a.u16[4 + i / 2]; return r; }
static inline __m128i _mm_unpacklo_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = i % 2 ? b.u32[i / 2] : a.u32[i / 2]; return r; }
static inline __m128i _mm_unpackhi_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = i % 2 ? b.u32[2 + i / 2] : a.u32[2 + i / 2]; return r; }
static inline __m128i _mm_unpacklo_epi64(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = i % 2 ? b.u64[i / 2] : a.u64[i / 2]; return r; }
static inline __m128i _mm_unpackhi_epi64(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 2; i++) r.u64[i] = i % 2 ? b.u64[1 + i / 2] : a.u64[1 + i / 2]; return r; }
static inline __m128i _mm_packs_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.i8[i] = __decuda_saturate(i < 8 ? a.i16[i] : b.i16[i - 8], -128, 127); return r; }
static inline __m128i _mm_packus_epi16(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 16; i++) r.u8[i] = __decuda_saturate(i < 8 ? a.i16[i] : b.i16[i - 8], 0, 255); return r; }
static inline __m128i _mm_packs_epi32(__m128i a, __m128i b) { __m128i r; for (int i = 0; i < 8; i++) r.i16[i] = __decuda_saturate(i < 4 ? a.i32[i] : b.i32[i - 4], -32768, 32767); return r; }

static inline __m128i _mm_cvttps_epi32(__m128 a) { __m128i r; for (int i = 0; i < 4; i++) r.i32[i] = a.f32[i]; return r; }
static inline __m128i _mm_cvtps_epi32(__m128 a) { __m128i r; for (int i = 0; i < 4; i++) r.i32[i] = rintf(a.f32[i]); return r; }
static inline __m128i _mm_castps_si128(__m128 a) { __m128i r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[i]; return r; }
static inline __m128 _mm_cvtepi32_ps(__m128i a) { __m128 r; for (int i = 0; i < 4; i++) r.f32[i] = a.i32[i]; return r; }
static inline __m128 _mm_castsi128_ps(__m128i a) { __m128 r; for (int i = 0; i < 4; i++) r.u32[i] = a.u32[i]; return r; }
