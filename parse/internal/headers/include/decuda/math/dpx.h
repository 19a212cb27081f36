// The instructions for dynamic programming: sums, minima and maxima in one.
#pragma once
#include <decuda/math/cuda.h>
#include <decuda/math/integer_intrinsics.h>

[[decuda::inline]] inline int __vimax3_s32(int a, int b, int c) { return ::max(::max(a, b), c); }
[[decuda::inline]] inline int __viaddmax_s32(int a, int b, int c) { return ::max(a + b, c); }
inline int __vibmax_s32(int a, int b, bool *first) { return (*first = a >= b) ? a : b; }
[[decuda::inline]] inline int __vimax_s32_relu(int a, int b) { return ::max(::max(a, b), 0); }
[[decuda::inline]] inline int __vimax3_s32_relu(int a, int b, int c) { return ::max(__vimax3_s32(a, b, c), 0); }
[[decuda::inline]] inline int __viaddmax_s32_relu(int a, int b, int c) { return ::max(__viaddmax_s32(a, b, c), 0); }
[[decuda::inline]] inline int __vimin3_s32(int a, int b, int c) { return ::min(::min(a, b), c); }
[[decuda::inline]] inline int __viaddmin_s32(int a, int b, int c) { return ::min(a + b, c); }
inline int __vibmin_s32(int a, int b, bool *first) { return (*first = a <= b) ? a : b; }
[[decuda::inline]] inline int __vimin_s32_relu(int a, int b) { return ::max(::min(a, b), 0); }
[[decuda::inline]] inline int __vimin3_s32_relu(int a, int b, int c) { return ::max(__vimin3_s32(a, b, c), 0); }
[[decuda::inline]] inline int __viaddmin_s32_relu(int a, int b, int c) { return ::max(__viaddmin_s32(a, b, c), 0); }

[[decuda::inline]] inline unsigned __vimax3_u32(unsigned a, unsigned b, unsigned c) { return ::max(::max(a, b), c); }
[[decuda::inline]] inline unsigned __viaddmax_u32(unsigned a, unsigned b, unsigned c) { return ::max(a + b, c); }
inline unsigned __vibmax_u32(unsigned a, unsigned b, bool *first) { return (*first = a >= b) ? a : b; }
[[decuda::inline]] inline unsigned __vimin3_u32(unsigned a, unsigned b, unsigned c) { return ::min(::min(a, b), c); }
[[decuda::inline]] inline unsigned __viaddmin_u32(unsigned a, unsigned b, unsigned c) { return ::min(a + b, c); }
inline unsigned __vibmin_u32(unsigned a, unsigned b, bool *first) { return (*first = a <= b) ? a : b; }

[[decuda::inline]] inline unsigned __vimax3_s16x2(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__vmaxs2(a, b), c); }
[[decuda::inline]] inline unsigned __viaddmax_s16x2(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__vadd2(a, b), c); }
inline unsigned __vibmax_s16x2(unsigned a, unsigned b, bool *high, bool *low) { *high = (short)(a >> 16) >= (short)(b >> 16); *low = (short)a >= (short)b; return __vmaxs2(a, b); }
[[decuda::inline]] inline unsigned __vimax_s16x2_relu(unsigned a, unsigned b) { return __vmaxs2(__vmaxs2(a, b), 0); }
[[decuda::inline]] inline unsigned __vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__vimax3_s16x2(a, b, c), 0); }
[[decuda::inline]] inline unsigned __viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__viaddmax_s16x2(a, b, c), 0); }
[[decuda::inline]] inline unsigned __vimin3_s16x2(unsigned a, unsigned b, unsigned c) { return __vmins2(__vmins2(a, b), c); }
[[decuda::inline]] inline unsigned __viaddmin_s16x2(unsigned a, unsigned b, unsigned c) { return __vmins2(__vadd2(a, b), c); }
inline unsigned __vibmin_s16x2(unsigned a, unsigned b, bool *high, bool *low) { *high = (short)(a >> 16) <= (short)(b >> 16); *low = (short)a <= (short)b; return __vmins2(a, b); }
[[decuda::inline]] inline unsigned __vimin_s16x2_relu(unsigned a, unsigned b) { return __vmaxs2(__vmins2(a, b), 0); }
[[decuda::inline]] inline unsigned __vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__vimin3_s16x2(a, b, c), 0); }
[[decuda::inline]] inline unsigned __viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c) { return __vmaxs2(__viaddmin_s16x2(a, b, c), 0); }

[[decuda::inline]] inline unsigned __vimax3_u16x2(unsigned a, unsigned b, unsigned c) { return __vmaxu2(__vmaxu2(a, b), c); }
[[decuda::inline]] inline unsigned __viaddmax_u16x2(unsigned a, unsigned b, unsigned c) { return __vmaxu2(__vadd2(a, b), c); }
inline unsigned __vibmax_u16x2(unsigned a, unsigned b, bool *high, bool *low) { *high = (unsigned short)(a >> 16) >= (unsigned short)(b >> 16); *low = (unsigned short)a >= (unsigned short)b; return __vmaxu2(a, b); }
[[decuda::inline]] inline unsigned __vimin3_u16x2(unsigned a, unsigned b, unsigned c) { return __vminu2(__vminu2(a, b), c); }
[[decuda::inline]] inline unsigned __viaddmin_u16x2(unsigned a, unsigned b, unsigned c) { return __vminu2(__vadd2(a, b), c); }
inline unsigned __vibmin_u16x2(unsigned a, unsigned b, bool *high, bool *low) { *high = (unsigned short)(a >> 16) <= (unsigned short)(b >> 16); *low = (unsigned short)a <= (unsigned short)b; return __vminu2(a, b); }
