#pragma once
#include <decuda/stdlib.h>

#ifdef __cplusplus
#include <cstdlib>
using std::abs;
#endif
