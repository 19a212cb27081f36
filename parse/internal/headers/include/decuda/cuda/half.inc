// A 16-bit floating-point type T, which is H in the names of its functions. B begins their names in Go.
struct ${T}_raw { unsigned short x; };
struct ${T}2_raw { unsigned short x, y; };

struct [[decuda::go("half.${B}Float16")]] ${T} {
    typedef ${T}_raw __raw;
    unsigned short __x [[decuda::go("Bits")]];

    ${T}() = default;
    [[decuda::inline]] constexpr ${T}(${T}_raw raw) : __x(raw.x) {}
    [[decuda::go("half.${B}From32"), decuda::pure]] __host__ __device__ ${T}(float x);
    [[decuda::go("half.${B}From64"), decuda::pure]] __host__ __device__ ${T}(double x);
#each I in int unsigned long (unsigned long) (long long) (unsigned long long)
    [[decuda::inline]] ${T}(${I} x) : __x(${T}((double)x).__x) {}
#end
    template <class Other, class = __decuda::if_16_bits<Other>> explicit ${T}(Other x) : __x(${T}((float)x).__x) {}
    [[decuda::go("Float32"), decuda::reads]] __host__ __device__ operator float() const;
    [[decuda::inline]] operator ${T}_raw() const { return ${T}_raw{__x}; }
#each (I, name) in (char, char) (signed char, char) (unsigned char, uchar) (short, short) (unsigned short, ushort)
    explicit operator ${I}() const { return __decuda::to_${name}((float)*this); }
#end
};

struct alignas(4) ${T}2 {
    ${T} x, y;

    ${T}2() = default;
    [[decuda::inline]] constexpr ${T}2(${T} x, ${T} y) : x(x), y(y) {}
    ${T}2(${T}2_raw raw) : x(${T}_raw{raw.x}), y(${T}_raw{raw.y}) {}
    operator ${T}2_raw() const { return ${T}2_raw{x.__x, y.__x}; }
};

typedef ${T} nv_${H};
typedef ${T}2 nv_${H}2;

#each (NAME, bits) in (ZERO, 0) (NEG_ZERO, 0x8000) (ONE, ${one}) (INF, ${infinity}) (NAN, 0x7fff) (MAX_NORMAL, ${infinity} - 1) (MIN_DENORM, 1)
#define CUDART_${NAME}_${TAG} __ushort_as_${H}(${bits})
#end

namespace __decuda {
[[decuda::go("half.${B}Directed"), decuda::pure]] __host__ __device__ ${T} to_${H}(double x, rounding mode);
}

// Conversions.
[[decuda::go("half.${B}To32"), decuda::pure]] __host__ __device__ float __${H}2float(${T} h);
[[decuda::inline]] inline ${T} __float2${H}(float x) { return ${T}(x); }
[[decuda::inline]] inline ${T} __double2${H}(double x) { return ${T}(x); }
[[decuda::inline]] inline unsigned short __${H}_as_ushort(${T} h) { return h.__x; }
[[decuda::inline]] inline short __${H}_as_short(${T} h) { return (short)h.__x; }
[[decuda::inline]] inline ${T} __ushort_as_${H}(unsigned short bits) { return ${T}(${T}_raw{bits}); }
[[decuda::inline]] inline ${T} __short_as_${H}(short bits) { return __ushort_as_${H}(bits); }
[[decuda::inline]] inline signed char __${H}2char_rz(${T} h) { return __decuda::to_char(__${H}2float(h)); }
[[decuda::inline]] inline unsigned char __${H}2uchar_rz(${T} h) { return __decuda::to_uchar(__${H}2float(h)); }
#each (name, From) in (float, float) (short, short) (ushort, unsigned short) (int, int) (uint, unsigned) (ll, long long) (ull, unsigned long long)
[[decuda::inline]] inline ${T} __${name}2${H}_rn(${From} x) { return ${T}(x); }
#end
#each (mode, direction) in (rz, toward_zero) (ru, upward) (rd, downward)
#each (name, From) in (float, float) (short, short) (ushort, unsigned short) (int, int) (uint, unsigned)
[[decuda::inline]] inline ${T} __${name}2${H}_${mode}(${From} x) { return __decuda::to_${H}(x, __decuda::${direction}); }
#end
#each (name, From) in (ll, long long) (ull, unsigned long long)
[[decuda::inline]] inline ${T} __${name}2${H}_${mode}(${From} x) { return __decuda::to_${H}(__${name}2double_${mode}(x), __decuda::${direction}); }
#end
#end
#each (mode, round) in (rz, ) (rn, ::rintf) (ru, ::ceilf) (rd, ::floorf)
#each (name, To) in (short, short) (ushort, unsigned short) (int, int) (uint, unsigned) (ll, long long) (ull, unsigned long long)
[[decuda::inline]] inline ${To} __${H}2${name}_${mode}(${T} h) { return __decuda::to_${name}(${round}(__${H}2float(h))); }
#end
#end

// Pairs.
[[decuda::inline]] inline ${T}2 make_${H}2(${T} x, ${T} y) { return ${T}2(x, y); }
[[decuda::inline]] inline ${T}2 __halves2${H}2(${T} x, ${T} y) { return ${T}2(x, y); }
[[decuda::inline]] inline ${T}2 __floats2${H}2_rn(float x, float y) { return ${T}2(x, y); }
inline ${T}2 __${H}2${H}2(${T} h) { return ${T}2(h, h); }
inline ${T}2 __float2${H}2_rn(float x) { return __${H}2${H}2(x); }
inline ${T}2 __float22${H}2_rn(float2 v) { return ${T}2(v.x, v.y); }
inline float2 __${H}22float2(${T}2 p) { return float2{__${H}2float(p.x), __${H}2float(p.y)}; }
inline ${T}2 __lowhigh2highlow(${T}2 p) { return ${T}2(p.y, p.x); }
#each (part, x) in (low, x) (high, y)
[[decuda::inline]] inline ${T} __${part}2${H}(${T}2 p) { return p.${x}; }
[[decuda::inline]] inline float __${part}2float(${T}2 p) { return __${H}2float(p.${x}); }
inline ${T}2 __${part}2${H}2(${T}2 p) { return ${T}2(p.${x}, p.${x}); }
inline ${T}2 __${part}s2${H}2(${T}2 a, ${T}2 b) { return ${T}2(a.${x}, b.${x}); }
#end

// Arithmetic, rounded at every step.
#each (f, f2, Go, op) in (__hadd, __hadd2, Add, +) (__hsub, __hsub2, Sub, -) (__hmul, __hmul2, Mul, *) (__hdiv, __h2div, Div, /)
[[decuda::go("half.${B}${Go}"), decuda::pure]] __host__ __device__ ${T} ${f}(${T} a, ${T} b);
inline ${T}2 ${f2}(${T}2 a, ${T}2 b) { return ${T}2(${f}(a.x, b.x), ${f}(a.y, b.y)); }
[[decuda::inline]] inline ${T} operator${op}(${T} a, ${T} b) { return ${f}(a, b); }
[[decuda::inline]] inline ${T}2 operator${op}(${T}2 a, ${T}2 b) { return ${f2}(a, b); }
inline ${T} &operator${op}=(${T} &a, ${T} b) { return a = a ${op} b; }
inline ${T}2 &operator${op}=(${T}2 &a, ${T}2 b) { return a = a ${op} b; }
#end
#each f in __hadd __hsub __hmul
[[decuda::inline]] inline ${T} ${f}_rn(${T} a, ${T} b) { return ${f}(a, b); }
[[decuda::inline]] inline ${T}2 ${f}2_rn(${T}2 a, ${T}2 b) { return ${f}2(a, b); }
inline ${T} ${f}_sat(${T} a, ${T} b) { return ${T}(__saturatef(${f}(a, b))); }
inline ${T}2 ${f}2_sat(${T}2 a, ${T}2 b) { return ${T}2(${f}_sat(a.x, b.x), ${f}_sat(a.y, b.y)); }
#end
#each (f, extreme) in (__hmin, ::fminf) (__hmax, ::fmaxf)
[[decuda::inline]] inline ${T} ${f}(${T} a, ${T} b) { return ${T}(${extreme}(__${H}2float(a), __${H}2float(b))); }
inline ${T} ${f}_nan(${T} a, ${T} b) { return ::isunordered(__${H}2float(a), __${H}2float(b)) ? __ushort_as_${H}(0x7fff) : ${f}(a, b); }
inline ${T}2 ${f}2(${T}2 a, ${T}2 b) { return ${T}2(${f}(a.x, b.x), ${f}(a.y, b.y)); }
inline ${T}2 ${f}2_nan(${T}2 a, ${T}2 b) { return ${T}2(${f}_nan(a.x, b.x), ${f}_nan(a.y, b.y)); }
#end
[[decuda::go("half.${B}FMA"), decuda::pure]] __host__ __device__ ${T} __hfma(${T} a, ${T} b, ${T} c);
inline ${T} __hfma_sat(${T} a, ${T} b, ${T} c) { return ${T}(__saturatef(__hfma(a, b, c))); }
inline ${T} __hfma_relu(${T} a, ${T} b, ${T} c) { return __hmax_nan(__hfma(a, b, c), ${T}(0.f)); }
#each kind in () _sat _relu
inline ${T}2 __hfma2${kind}(${T}2 a, ${T}2 b, ${T}2 c) { return ${T}2(__hfma${kind}(a.x, b.x, c.x), __hfma${kind}(a.y, b.y, c.y)); }
#end
[[decuda::inline]] inline ${T} __hneg(${T} a) { return ${T}(-__${H}2float(a)); }
[[decuda::inline]] inline ${T} __habs(${T} a) { return ${T}(::fabsf(__${H}2float(a))); }
inline ${T}2 __hneg2(${T}2 a) { return ${T}2(__hneg(a.x), __hneg(a.y)); }
inline ${T}2 __habs2(${T}2 a) { return ${T}2(__habs(a.x), __habs(a.y)); }
inline ${T}2 __hcmadd(${T}2 a, ${T}2 b, ${T}2 c) { return ${T}2(__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))); }
#each (n, make) in (, __float2${H}) (2, __float2${H}2_rn)
[[decuda::inline]] inline ${T}${n} operator+(${T}${n} a) { return a; }
[[decuda::inline]] inline ${T}${n} operator-(${T}${n} a) { return __hneg${n}(a); }
#each op in + -
inline ${T}${n} &operator${op}${op}(${T}${n} &a) { return a ${op}= ${make}(1); }
inline ${T}${n} operator${op}${op}(${T}${n} &a, int) { ${T}${n} old = a; ${op}${op}a; return old; }
#end
#end

// Comparisons. Those that end in u hold for a NaN.
#each op in == != < <= > >=
[[decuda::inline]] inline bool operator${op}(${T} a, ${T} b) { return __${H}2float(a) ${op} __${H}2float(b); }
inline bool operator${op}(${T}2 a, ${T}2 b) { return a.x ${op} b.x && a.y ${op} b.y; }
#end
#each (r, op) in (eq, ==) (lt, <) (le, <=) (gt, >) (ge, >=)
[[decuda::inline]] inline bool __h${r}(${T} a, ${T} b) { return a ${op} b; }
#end
inline bool __hne(${T} a, ${T} b) { return a < b || a > b; }
#each (r, opposite) in (eq, ne) (ne, eq) (lt, ge) (le, gt) (gt, le) (ge, lt)
[[decuda::inline]] inline bool __h${r}u(${T} a, ${T} b) { return !__h${opposite}(a, b); }
#end
#each r in eq ne lt le gt ge equ neu ltu leu gtu geu
inline ${T}2 __h${r}2(${T}2 a, ${T}2 b) { return ${T}2((float)__h${r}(a.x, b.x), (float)__h${r}(a.y, b.y)); }
inline bool __hb${r}2(${T}2 a, ${T}2 b) { return __h${r}(a.x, b.x) && __h${r}(a.y, b.y); }
inline unsigned __h${r}2_mask(${T}2 a, ${T}2 b) { return (__h${r}(a.x, b.x) ? 0xffff : 0) | (__h${r}(a.y, b.y) ? 0xffff0000 : 0); }
#end
[[decuda::inline]] inline bool __hisnan(${T} a) { return ::isnan(__${H}2float(a)); }
inline int __hisinf(${T} a) { return (a.__x == ${infinity}) - (a.__x == (${infinity} | 0x8000)); }
inline ${T}2 __hisnan2(${T}2 a) { return ${T}2((float)__hisnan(a.x), (float)__hisnan(a.y)); }

// Functions.
[[decuda::inline]] inline ${T} hrcp(${T} a) { return ${T}(1 / __${H}2float(a)); }
inline ${T}2 h2rcp(${T}2 a) { return ${T}2(hrcp(a.x), hrcp(a.y)); }
#each f in sqrt rsqrt exp exp2 exp10 log log2 log10 sin cos tanh ceil floor trunc rint
[[decuda::inline]] inline ${T} h${f}(${T} a) { return ${T}(::${f}f(__${H}2float(a))); }
inline ${T}2 h2${f}(${T}2 a) { return ${T}2(h${f}(a.x), h${f}(a.y)); }
#end
[[decuda::inline]] inline ${T} htanh_approx(${T} a) { return htanh(a); }
[[decuda::inline]] inline ${T}2 h2tanh_approx(${T}2 a) { return h2tanh(a); }

#ifdef __CUDACC__
[[decuda::go("cuda.AtomicAdd${GoName}")]] __device__ ${T} atomicAdd([[decuda::ref]] ${T} *address, ${T} value);
__device__ inline ${T}2 atomicAdd(${T}2 *address, ${T}2 value) { return ${T}2(atomicAdd(&address->x, value.x), atomicAdd(&address->y, value.y)); }

#each (f, Lane) in (__shfl_sync, int) (__shfl_up_sync, unsigned) (__shfl_down_sync, unsigned) (__shfl_xor_sync, int)
[[decuda::inline]]
inline __device__ ${T} ${f}(unsigned mask, ${T} h, ${Lane} lane, int width = 32)
{
    return __ushort_as_${H}(${f}(mask, (unsigned)h.__x, lane, width));
}
__device__ inline ${T}2 ${f}(unsigned mask, ${T}2 p, ${Lane} lane, int width = 32)
{
    unsigned both = ${f}(mask, p.x.__x | (unsigned)p.y.__x << 16, lane, width);
    return ${T}2(__ushort_as_${H}(both), __ushort_as_${H}(both >> 16));
}
#end
#endif
