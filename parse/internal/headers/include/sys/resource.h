#pragma once
#include <sys/time.h>

#define RUSAGE_SELF 0

struct [[decuda::go("libc.Rusage")]] rusage {
    struct timeval ru_utime [[decuda::go("Utime")]];
    struct timeval ru_stime [[decuda::go("Stime")]];
    long ru_maxrss [[decuda::go("MaxRSS")]];
};

[[decuda::go("libc.Getrusage")]] int getrusage(int who, [[decuda::ref]] struct rusage *usage);
