// Programs lean on what Thrust's headers include of each other, so each brings everything.
#pragma once
#include <algorithm>
#include <iostream>
#include <limits>
#include <stdexcept>
#include <cuda/functional>
#include <decuda/thrust/reduce.h>
#include <decuda/thrust/select.h>
#include <decuda/thrust/sets.h>
#include <decuda/thrust/vector.h>

namespace thrust {
// Nothing throws it: a fault in a kernel is reported where it happens.
struct system_error : std::runtime_error { using std::runtime_error::runtime_error; };
namespace system { using thrust::system_error; }
}
