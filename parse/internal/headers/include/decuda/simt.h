// What device code uses to work with other threads, and the functions that launch a kernel by its address.
#pragma once
#include <decuda/simt/threads.h>
#include <decuda/simt/atomics.h>
#include <decuda/simt/warps.h>
#include <decuda/simt/launch.h>
