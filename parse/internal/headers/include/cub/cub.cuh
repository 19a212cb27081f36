// CUB: collectives over warps, blocks and the device.
#pragma once
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/std/limits>
#include <decuda/cub/block.h>
#include <decuda/cub/device_sort.h>
#include <cfloat>
#include <cstdint>
#include <iostream>
