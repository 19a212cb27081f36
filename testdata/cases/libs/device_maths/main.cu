// The inexact maths functions of device code, at ordinary and at special arguments.
#include <cuComplex.h>
#include <stdio.h>

const int count = 12;
__constant__ double points[count] = {0, -0., .3, -.7, 1, -1, 1.9, -2.5, 17.25, INFINITY, -INFINITY, NAN};

__device__ __noinline__ void see(int i, const char *name, double value)
{
    if (i == 0) printf("%s:", name);
    if (value != value) printf(" nan");
    else printf(" %.7g", value);
    if (i == count - 1) printf("\n");
}

#define SEE(...) for (int i = 0; i < count; i++) { T x = points[i], y = points[(i * 5 + 2) % count], v[] = {x, y, 2}; see(i, #__VA_ARGS__, (__VA_ARGS__)); }
#define ALL(f) SEE(rsqrt##f(x)) SEE(cbrt##f(x)) SEE(rcbrt##f(x)) SEE(exp2##f(x)) SEE(exp10##f(x)) SEE(expm1##f(x)) SEE(log1p##f(x)) SEE(log10##f(x)) \
    SEE(asin##f(x)) SEE(acos##f(x)) SEE(atan2##f(x, y)) SEE(sinh##f(x)) SEE(asinh##f(x)) SEE(acosh##f(x)) SEE(atanh##f(x)) SEE(pow##f(x, y)) SEE(pow##f(y, x)) \
    SEE(sinpi##f(x)) SEE(cospi##f(x)) SEE(sincospi##f(x, v, v + 1), v[0] + 2 * v[1]) SEE(sincos##f(x, v, v + 1), v[0] + 2 * v[1]) \
    SEE(erf##f(x)) SEE(erfc##f(x)) SEE(erfinv##f(x)) SEE(erfcinv##f(x)) SEE(erfcx##f(x)) SEE(normcdf##f(x)) SEE(normcdfinv##f(x)) SEE(tgamma##f(x)) SEE(lgamma##f(x)) \
    SEE(j0##f(x)) SEE(j1##f(x)) SEE(y0##f(x)) SEE(y1##f(x)) SEE(cyl_bessel_i0##f(x)) SEE(cyl_bessel_i1##f(x)) \
    SEE(hypot##f(x, y)) SEE(rhypot##f(x, y)) SEE(norm3d##f(x, y, 2)) SEE(rnorm3d##f(x, y, 2)) SEE(norm4d##f(x, y, 2, 3)) SEE(rnorm4d##f(x, y, 2, 3)) SEE(norm##f(3, v)) SEE(rnorm##f(3, v))

__global__ void doubles() { typedef double T; ALL() }
__global__ void floats()
{
    typedef float T;
    ALL(f) SEE(__expf(x)) SEE(__exp10f(x)) SEE(__logf(x)) SEE(__log2f(x)) SEE(__log10f(x)) SEE(__sinf(x)) SEE(__cosf(x))
    SEE(__powf(x, y)) SEE(__powf(x, 2)) SEE(__fdividef(x, y)) SEE(fdividef(x, y))
}

#define PARTS(z) printf("%g %g\n", (z).x, (z).y);
#define COMPLEX(f, make) { auto a = make(3, -4), b = make(.5, 2); PARTS(cuCadd##f(a, b)) PARTS(cuCsub##f(a, b)) PARTS(cuCmul##f(a, b)) PARTS(cuCdiv##f(a, b)) \
    PARTS(cuCfma##f(a, b, cuConj##f(a))) PARTS(make(cuCabs##f(a), cuCreal##f(b) - cuCimag##f(b))) }
__global__ void complexes()
{
    COMPLEX(f, make_cuFloatComplex) COMPLEX(, make_cuDoubleComplex)
    PARTS(cuComplexDoubleToFloat(cuComplexFloatToDouble(make_cuComplex(1, 2))))
}

int main()
{
    doubles<<<1, 1>>>();
    floats<<<1, 1>>>();
    complexes<<<1, 1>>>();
    cudaDeviceSynchronize();
}
