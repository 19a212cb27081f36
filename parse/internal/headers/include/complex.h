#pragma once
#ifdef __cplusplus
#include <complex>
#else
#error "C's _Complex types are not supported; use cuComplex.h, or std::complex in a .cpp file"
#endif
