// Complex numbers for host and device.
#pragma once
#include <cuda_runtime.h>
#include <ostream>

namespace thrust {
template <class T> struct alignas(2 * sizeof(T)) complex {
    typedef T value_type;
    T re, im;

    complex() = default;
    [[decuda::inline]] constexpr complex(T re, T im = 0) : re(re), im(im) {}
    template <class U> constexpr complex(complex<U> z) : re(z.re), im(z.im) {}
    [[decuda::inline]] constexpr T real() const { return re; }
    [[decuda::inline]] constexpr T imag() const { return im; }
    void real(T x) { re = x; }
    void imag(T x) { im = x; }

    complex operator+() const { return *this; }
    complex operator-() const { return {-re, -im}; }
    friend complex operator+(complex a, complex b) { return {a.re + b.re, a.im + b.im}; }
    friend complex operator-(complex a, complex b) { return {a.re - b.re, a.im - b.im}; }
    friend complex operator*(complex a, complex b) { return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
    friend complex operator*(complex a, T b) { return {a.re * b, a.im * b}; }
    friend complex operator/(complex a, T b) { return {a.re / b, a.im / b}; }
    friend complex operator/(complex a, complex b)
    {
        const T size = ::fabs(b.re) + ::fabs(b.im);
        b = b / size;
        return a / size * complex(b.re, -b.im) / (b.re * b.re + b.im * b.im);
    }
    friend complex operator+(T a, complex b) { return complex(a) + b; }
    complex &operator+=(complex b) { return *this = *this + b; }
    friend complex operator-(T a, complex b) { return complex(a) - b; }
    complex &operator-=(complex b) { return *this = *this - b; }
    friend complex operator*(T a, complex b) { return complex(a) * b; }
    complex &operator*=(complex b) { return *this = *this * b; }
    friend complex operator/(T a, complex b) { return complex(a) / b; }
    complex &operator/=(complex b) { return *this = *this / b; }
    friend bool operator==(complex a, complex b) { return a.re == b.re && a.im == b.im; }
    friend bool operator!=(complex a, complex b) { return !(a == b); }
};

template <class T> T abs(complex<T> z) { return ::hypot(z.re, z.im); }
template <class T> T arg(complex<T> z) { return ::atan2(z.im, z.re); }
template <class T> T norm(complex<T> z) { return z.re * z.re + z.im * z.im; }
template <class T> complex<T> conj(complex<T> z) { return {z.re, -z.im}; }
template <class T> complex<T> polar(T radius, T angle = 0) { return {radius * ::cos(angle), radius * ::sin(angle)}; }
template <class T> complex<T> exp(complex<T> z) { return thrust::polar(::exp(z.re), z.im); }
template <class T> complex<T> log(complex<T> z) { return {::log(thrust::abs(z)), thrust::arg(z)}; }
template <class T, class U> complex<T> pow(complex<T> z, U power) { return thrust::exp(thrust::log(z) * complex<T>(power)); }
template <class T> complex<T> sin(complex<T> z) { return {::sin(z.re) * ::cosh(z.im), ::cos(z.re) * ::sinh(z.im)}; }
template <class T> complex<T> cos(complex<T> z) { return {::cos(z.re) * ::cosh(z.im), -::sin(z.re) * ::sinh(z.im)}; }

template <class T> complex<T> sqrt(complex<T> z)
{
    const T large = ::sqrt((thrust::abs(z) + ::fabs(z.re)) / 2), small = large == 0 ? 0 : ::fabs(z.im) / (2 * large);
    return z.re >= 0 ? complex<T>(large, ::copysign(small, z.im)) : complex<T>(small, ::copysign(large, z.im));
}

template <class T> std::ostream &operator<<(std::ostream &out, complex<T> z) { return out << '(' << z.re << ',' << z.im << ')'; }
}
