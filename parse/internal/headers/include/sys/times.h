#pragma once
#include <time.h>

struct tms { clock_t tms_utime, tms_stime, tms_cutime, tms_cstime; };

static inline clock_t times(struct tms *used)
{
    struct tms now = {clock() / 10000};
    if (used) *used = now;
    return now.tms_utime;
}
