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
struct error_category {};
constexpr error_category cuda_category() { return {}; }

// Only programs throw it: a fault in a kernel is reported where it happens.
struct system_error : std::runtime_error {
    system_error(int code, error_category, const std::string &what) : std::runtime_error(what + ": " + describe(code)) {}
    system_error(int code, error_category) : std::runtime_error(describe(code)) {}
    static std::string describe(int code) { return std::string(cudaGetErrorName((cudaError_t)code)) + ": " + cudaGetErrorString((cudaError_t)code); }
};
namespace system { using thrust::cuda_category; using thrust::system_error; }
}
