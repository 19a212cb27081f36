#pragma once
#include <sys/time.h>

struct timeb { time_t time; unsigned short millitm; short timezone, dstflag; };

static inline int ftime(struct timeb *result)
{
    struct timeval now;
    gettimeofday(&now, 0);
    result->time = now.tv_sec;
    result->millitm = now.tv_usec / 1000;
    return result->timezone = result->dstflag = 0;
}
