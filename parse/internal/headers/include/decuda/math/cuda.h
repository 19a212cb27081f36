// The mathematical functions that CUDA adds to C's, and its min and max.
#pragma once
#include <math.h>

[[decuda::go("cmath.Rsqrt"), decuda::pure]] __host__ __device__ double rsqrt(double x);
[[decuda::go("cmath.Rsqrtf"), decuda::pure]] __host__ __device__ float rsqrtf(float x);
[[decuda::go("cmath.Rcbrt"), decuda::pure]] __host__ __device__ double rcbrt(double x);
[[decuda::go("cmath.Rcbrtf"), decuda::pure]] __host__ __device__ float rcbrtf(float x);
[[decuda::go("cmath.Sinpi"), decuda::pure]] __host__ __device__ double sinpi(double x);
[[decuda::go("cmath.Sinpif"), decuda::pure]] __host__ __device__ float sinpif(float x);
[[decuda::go("cmath.Cospi"), decuda::pure]] __host__ __device__ double cospi(double x);
[[decuda::go("cmath.Cospif"), decuda::pure]] __host__ __device__ float cospif(float x);
[[decuda::go("math.Erfinv"), decuda::pure]] __host__ __device__ double erfinv(double x);
[[decuda::go("cmath.Erfinvf"), decuda::pure]] __host__ __device__ float erfinvf(float x);
[[decuda::go("cmath.Erfcinv"), decuda::pure]] __host__ __device__ double erfcinv(double x);
[[decuda::go("cmath.Erfcinvf"), decuda::pure]] __host__ __device__ float erfcinvf(float x);
[[decuda::go("cmath.Erfcx"), decuda::pure]] __host__ __device__ double erfcx(double x);
[[decuda::go("cmath.Erfcxf"), decuda::pure]] __host__ __device__ float erfcxf(float x);
[[decuda::go("cmath.Normcdf"), decuda::pure]] __host__ __device__ double normcdf(double x);
[[decuda::go("cmath.Normcdff"), decuda::pure]] __host__ __device__ float normcdff(float x);
[[decuda::go("cmath.Normcdfinv"), decuda::pure]] __host__ __device__ double normcdfinv(double x);
[[decuda::go("cmath.Normcdfinvf"), decuda::pure]] __host__ __device__ float normcdfinvf(float x);
[[decuda::go("cmath.BesselI0"), decuda::pure]] __host__ __device__ double cyl_bessel_i0(double x);
[[decuda::go("cmath.BesselI0f"), decuda::pure]] __host__ __device__ float cyl_bessel_i0f(float x);
[[decuda::go("cmath.BesselI1"), decuda::pure]] __host__ __device__ double cyl_bessel_i1(double x);
[[decuda::go("cmath.BesselI1f"), decuda::pure]] __host__ __device__ float cyl_bessel_i1f(float x);
[[decuda::go("cmath.Sincospi")]] __host__ __device__ void sincospi(double x, [[decuda::ref]] double *s, [[decuda::ref]] double *c);
[[decuda::go("cmath.Sincospif")]] __host__ __device__ void sincospif(float x, [[decuda::ref]] float *s, [[decuda::ref]] float *c);
[[decuda::go("cmath.Rhypot"), decuda::pure]] __host__ __device__ double rhypot(double x, double y);
[[decuda::go("cmath.Rhypotf"), decuda::pure]] __host__ __device__ float rhypotf(float x, float y);
[[decuda::go("cmath.Norm3d"), decuda::pure]] __host__ __device__ double norm3d(double x, double y, double z);
[[decuda::go("cmath.Norm3df"), decuda::pure]] __host__ __device__ float norm3df(float x, float y, float z);
[[decuda::go("cmath.Rnorm3d"), decuda::pure]] __host__ __device__ double rnorm3d(double x, double y, double z);
[[decuda::go("cmath.Rnorm3df"), decuda::pure]] __host__ __device__ float rnorm3df(float x, float y, float z);
[[decuda::go("cmath.Norm4d"), decuda::pure]] __host__ __device__ double norm4d(double x, double y, double z, double w);
[[decuda::go("cmath.Norm4df"), decuda::pure]] __host__ __device__ float norm4df(float x, float y, float z, float w);
[[decuda::go("cmath.Rnorm4d"), decuda::pure]] __host__ __device__ double rnorm4d(double x, double y, double z, double w);
[[decuda::go("cmath.Rnorm4df"), decuda::pure]] __host__ __device__ float rnorm4df(float x, float y, float z, float w);
[[decuda::go("cmath.Norm"), decuda::reads]] __host__ __device__ double norm(int n, [[decuda::slice]] const double *v);
[[decuda::go("cmath.Normf"), decuda::reads]] __host__ __device__ float normf(int n, [[decuda::slice]] const float *v);
[[decuda::go("cmath.Rnorm"), decuda::reads]] __host__ __device__ double rnorm(int n, [[decuda::slice]] const double *v);
[[decuda::go("cmath.Rnormf"), decuda::reads]] __host__ __device__ float rnormf(int n, [[decuda::slice]] const float *v);

[[decuda::go("cmath.Rsqrtf"), decuda::pure]] __host__ __device__ float rsqrt(float x);
[[decuda::go("cmath.Rcbrtf"), decuda::pure]] __host__ __device__ float rcbrt(float x);
[[decuda::go("cmath.Sinpif"), decuda::pure]] __host__ __device__ float sinpi(float x);
[[decuda::go("cmath.Cospif"), decuda::pure]] __host__ __device__ float cospi(float x);
[[decuda::go("cmath.Erfinvf"), decuda::pure]] __host__ __device__ float erfinv(float x);
[[decuda::go("cmath.Erfcinvf"), decuda::pure]] __host__ __device__ float erfcinv(float x);
[[decuda::go("cmath.Erfcxf"), decuda::pure]] __host__ __device__ float erfcx(float x);
[[decuda::go("cmath.Normcdff"), decuda::pure]] __host__ __device__ float normcdf(float x);
[[decuda::go("cmath.Normcdfinvf"), decuda::pure]] __host__ __device__ float normcdfinv(float x);
[[decuda::go("cmath.BesselI0f"), decuda::pure]] __host__ __device__ float cyl_bessel_i0(float x);
[[decuda::go("cmath.BesselI1f"), decuda::pure]] __host__ __device__ float cyl_bessel_i1(float x);
[[decuda::go("cmath.Sincospif")]] __host__ __device__ void sincospi(float x, [[decuda::ref]] float *s, [[decuda::ref]] float *c);
[[decuda::go("cmath.Exp10f"), decuda::pure]] __host__ __device__ float exp10(float x);
[[decuda::go("cmath.J0f"), decuda::pure]] __host__ __device__ float j0(float x);
[[decuda::go("cmath.J1f"), decuda::pure]] __host__ __device__ float j1(float x);
[[decuda::go("cmath.Y0f"), decuda::pure]] __host__ __device__ float y0(float x);
[[decuda::go("cmath.Y1f"), decuda::pure]] __host__ __device__ float y1(float x);
[[decuda::go("cmath.Jnf"), decuda::pure]] __host__ __device__ float jn(int n, float x);
[[decuda::go("cmath.Ynf"), decuda::pure]] __host__ __device__ float yn(int n, float x);
[[decuda::go("cmath.Sincosf")]] __host__ __device__ void sincos(float x, [[decuda::ref]] float *s, [[decuda::ref]] float *c);
[[decuda::inline]] inline float fdividef(float x, float y) { return x / y; }

[[decuda::go("min"), decuda::pure]] __host__ __device__ int min(int a, int b);
[[decuda::go("min"), decuda::pure]] __host__ __device__ unsigned min(unsigned a, unsigned b);
[[decuda::inline]] inline unsigned min(int a, unsigned b) { return ::min((unsigned)a, b); }
[[decuda::inline]] inline unsigned min(unsigned a, int b) { return ::min(a, (unsigned)b); }
[[decuda::go("min"), decuda::pure]] __host__ __device__ long min(long a, long b);
[[decuda::go("min"), decuda::pure]] __host__ __device__ unsigned long min(unsigned long a, unsigned long b);
[[decuda::inline]] inline unsigned long min(long a, unsigned long b) { return ::min((unsigned long)a, b); }
[[decuda::inline]] inline unsigned long min(unsigned long a, long b) { return ::min(a, (unsigned long)b); }
[[decuda::go("min"), decuda::pure]] __host__ __device__ long long min(long long a, long long b);
[[decuda::go("min"), decuda::pure]] __host__ __device__ unsigned long long min(unsigned long long a, unsigned long long b);
[[decuda::inline]] inline unsigned long long min(long long a, unsigned long long b) { return ::min((unsigned long long)a, b); }
[[decuda::inline]] inline unsigned long long min(unsigned long long a, long long b) { return ::min(a, (unsigned long long)b); }
[[decuda::go("cmath.Fminf"), decuda::pure]] __host__ __device__ float min(float a, float b);
[[decuda::go("cmath.Fmin"), decuda::pure]] __host__ __device__ double min(double a, double b);
[[decuda::inline]] inline double min(float a, double b) { return ::fmin((double)a, b); }
[[decuda::inline]] inline double min(double a, float b) { return ::fmin(a, (double)b); }
[[decuda::go("min"), decuda::pure]] __host__ __device__ unsigned umin(unsigned a, unsigned b);
[[decuda::go("min"), decuda::pure]] __host__ __device__ long long llmin(long long a, long long b);
[[decuda::go("min"), decuda::pure]] __host__ __device__ unsigned long long ullmin(unsigned long long a, unsigned long long b);

[[decuda::go("max"), decuda::pure]] __host__ __device__ int max(int a, int b);
[[decuda::go("max"), decuda::pure]] __host__ __device__ unsigned max(unsigned a, unsigned b);
[[decuda::inline]] inline unsigned max(int a, unsigned b) { return ::max((unsigned)a, b); }
[[decuda::inline]] inline unsigned max(unsigned a, int b) { return ::max(a, (unsigned)b); }
[[decuda::go("max"), decuda::pure]] __host__ __device__ long max(long a, long b);
[[decuda::go("max"), decuda::pure]] __host__ __device__ unsigned long max(unsigned long a, unsigned long b);
[[decuda::inline]] inline unsigned long max(long a, unsigned long b) { return ::max((unsigned long)a, b); }
[[decuda::inline]] inline unsigned long max(unsigned long a, long b) { return ::max(a, (unsigned long)b); }
[[decuda::go("max"), decuda::pure]] __host__ __device__ long long max(long long a, long long b);
[[decuda::go("max"), decuda::pure]] __host__ __device__ unsigned long long max(unsigned long long a, unsigned long long b);
[[decuda::inline]] inline unsigned long long max(long long a, unsigned long long b) { return ::max((unsigned long long)a, b); }
[[decuda::inline]] inline unsigned long long max(unsigned long long a, long long b) { return ::max(a, (unsigned long long)b); }
[[decuda::go("cmath.Fmaxf"), decuda::pure]] __host__ __device__ float max(float a, float b);
[[decuda::go("cmath.Fmax"), decuda::pure]] __host__ __device__ double max(double a, double b);
[[decuda::inline]] inline double max(float a, double b) { return ::fmax((double)a, b); }
[[decuda::inline]] inline double max(double a, float b) { return ::fmax(a, (double)b); }
[[decuda::go("max"), decuda::pure]] __host__ __device__ unsigned umax(unsigned a, unsigned b);
[[decuda::go("max"), decuda::pure]] __host__ __device__ long long llmax(long long a, long long b);
[[decuda::go("max"), decuda::pure]] __host__ __device__ unsigned long long ullmax(unsigned long long a, unsigned long long b);
