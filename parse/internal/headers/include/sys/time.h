#pragma once
#include <time.h>

struct [[decuda::go("libc.Timezone")]] timezone {
    int tz_minuteswest [[decuda::go("MinutesWest")]];
    int tz_dsttime [[decuda::go("DSTTime")]];
};

[[decuda::go("libc.Gettimeofday")]] int gettimeofday([[decuda::ref]] struct timeval *now, [[decuda::ref]] struct timezone *zone);

static inline void timersub(const struct timeval *a, const struct timeval *b, struct timeval *difference)
{
    long borrow = a->tv_usec < b->tv_usec;
    difference->tv_sec = a->tv_sec - b->tv_sec - borrow;
    difference->tv_usec = a->tv_usec - b->tv_usec + borrow * 1000000;
}

static inline void timeradd(const struct timeval *a, const struct timeval *b, struct timeval *sum)
{
    long microseconds = a->tv_usec + b->tv_usec;
    sum->tv_sec = a->tv_sec + b->tv_sec + microseconds / 1000000;
    sum->tv_usec = microseconds % 1000000;
}
