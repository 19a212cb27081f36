// Only the plain API is here: no callbacks, and one GPU.
#pragma once
#include <cufft.h>
#include <library_types.h>
