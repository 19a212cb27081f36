// Edge cases of device arithmetic: division by zero, narrow conversions, directed rounding and packed integers.
#include <stdio.h>

__global__ void divide(int a, int zero, long long wide) { printf("quotients %d %d %u %lld\n", a / zero, -a / zero, (unsigned)a / zero, wide / zero); }
__global__ void remainders(int a, int zero, long long wide) { printf("remainders %d %d %u %lld\n", a % zero, -a % zero, (unsigned)a % zero, wide % zero); }

template <class F> __global__ void narrow(const F *in, int n)
{
    for (int i = 0; i < n; i++) {
        F x = in[i];
        printf("%g: %d %d %d %d %d %u %lld %llu\n", x, (signed char)x, (unsigned char)x, (short)x, (unsigned short)x, (int)x, (unsigned)x, (long long)x, (unsigned long long)x);
    }
}

__global__ void directed(float a, float b, double c, double d, long long n)
{
    printf("%x %x %x %x\n", __float_as_uint(__fadd_ru(a, b)), __float_as_uint(__fsub_rz(a, b)), __float_as_uint(__fmul_rd(a, b)), __float_as_uint(__fdiv_ru(a, b)));
    printf("%x %x %x %x\n", __float_as_uint(__fsqrt_ru(fabsf(a))), __float_as_uint(__frcp_rz(b)), __float_as_uint(__fmaf_rd(a, b, a)), __float_as_uint(__fadd_rd(a, -a)));
    printf("%llx %llx %llx %llx\n", __double_as_longlong(__dadd_rd(c, d)), __double_as_longlong(__dmul_ru(c, d)), __double_as_longlong(__ddiv_rz(c, d)), __double_as_longlong(__fma_ru(c, d, c)));
    printf("%llx %llx %x %x\n", __double_as_longlong(__dsqrt_rd(fabs(c))), __double_as_longlong(__ll2double_rd(n)), __float_as_uint(__ll2float_ru(n)), __float_as_uint(__double2float_rz(c)));
}

__global__ void packed(unsigned x, unsigned y)
{
    printf("%x %x %x %x %x %x\n", __vaddss2(x, y), __vsubus4(x, y), __vavgs4(x, y), __vavgs2(x, y), __vavgu2(x, y), __vhaddu4(x, y));
    printf("%x %x %x %x %x %x\n", __vcmpgts4(x, y), __vsetleu2(x, y), __vabsdiffs4(x, y), __vmins2(x, y), __vabs4(x), __vabsss4(x));
    printf("%x %x %u %u %d %u\n", __vneg2(x), __vnegss4(x), __vsads4(x, y), __vsadu2(x, y), __dp2a_lo((int)x, (int)y, 5), __dp2a_hi(x, y, 5u));
    printf("%x %x %x %x\n", __fns(x, 3, 2), __fns(x, 20, -3), __byte_perm(x, y, 0xfb73), __funnelshift_rc(x, y, 40));
}

__global__ void special(double x)
{
    printf("%.10g %.10g %.10g %.10g\n", erfcinv(x * 1e-20), erfcx(x * 40), normcdfinv(x / 10), normcdf(-x));
    printf("%.10g %.10g %.10g %.10g\n", cyl_bessel_i0(x * 9), cyl_bessel_i1(-x), cospi(x * 7), lgamma(x));
}

template <class F> void convert()
{
    F values[] = {-1.5, 200.5, -200.5, 300, 40000, -40000, 70000, 3e9, -3e9, 1e20, NAN}, *d;
    cudaMalloc(&d, sizeof values);
    cudaMemcpy(d, values, sizeof values, cudaMemcpyHostToDevice);
    narrow<<<1, 1>>>(d, 11);
}

int main()
{
    divide<<<1, 1>>>(7, 0, 1LL << 40);
    remainders<<<1, 1>>>(7, 0, 1LL << 40);
    convert<float>();
    convert<double>();
    directed<<<1, 1>>>(0.1f, -3.3e-5f, 0.1, 3e-9, (1LL << 60) + 1);
    directed<<<1, 1>>>(-3e38f, 2e38f, -1e308, -1.5e308, -(1LL << 60) - 1);
    directed<<<1, 1>>>(1e-30f, 3e-20f, 1e-200, 3e-200, 5);
    packed<<<1, 1>>>(0x80ff7f03, 0x81027ff8);
    special<<<1, 1>>>(0.7);
    cudaDeviceSynchronize();
}
