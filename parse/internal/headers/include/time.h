#pragma once
#include <sys/types.h>

#define CLOCKS_PER_SEC 1000000L
#define TIME_UTC 1
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4

struct [[decuda::go("libc.Tm")]] tm {
    int tm_sec [[decuda::go("Sec")]];
    int tm_min [[decuda::go("Min")]];
    int tm_hour [[decuda::go("Hour")]];
    int tm_mday [[decuda::go("Mday")]];
    int tm_mon [[decuda::go("Mon")]];
    int tm_year [[decuda::go("Year")]];
    int tm_wday [[decuda::go("Wday")]];
    int tm_yday [[decuda::go("Yday")]];
    int tm_isdst [[decuda::go("Isdst")]];
    long tm_gmtoff [[decuda::go("Gmtoff")]];
};

[[decuda::go("libc.Time")]] time_t time([[decuda::ref]] time_t *now);
[[decuda::go("libc.Clock")]] __host__ clock_t clock(void);
[[decuda::go("libc.ClockGettime")]] int clock_gettime(clockid_t clock, [[decuda::ref]] struct timespec *now);
[[decuda::go("libc.ClockGetres")]] int clock_getres(clockid_t clock, [[decuda::ref]] struct timespec *resolution);
[[decuda::go("libc.TimespecGet")]] int timespec_get([[decuda::ref]] struct timespec *now, int base);
[[decuda::go("libc.Nanosleep")]] int nanosleep([[decuda::ref]] const struct timespec *duration, [[decuda::ref]] struct timespec *left);
[[decuda::inline]] inline double difftime(time_t end, time_t start) { return (double)(end - start); }

[[decuda::go("libc.Localtime"), decuda::ref]] struct tm *localtime([[decuda::ref]] const time_t *t);
[[decuda::go("libc.Gmtime"), decuda::ref]] struct tm *gmtime([[decuda::ref]] const time_t *t);
[[decuda::go("libc.LocaltimeR"), decuda::ref]] struct tm *localtime_r([[decuda::ref]] const time_t *t, [[decuda::ref]] struct tm *result);
[[decuda::go("libc.GmtimeR"), decuda::ref]] struct tm *gmtime_r([[decuda::ref]] const time_t *t, [[decuda::ref]] struct tm *result);
[[decuda::go("libc.Mktime")]] time_t mktime([[decuda::ref]] struct tm *t);
[[decuda::go("libc.Asctime"), decuda::string]] char *asctime([[decuda::ref]] const struct tm *t);
[[decuda::go("libc.Ctime"), decuda::string]] char *ctime([[decuda::ref]] const time_t *t);
[[decuda::go("libc.Strftime")]] size_t strftime([[decuda::slice]] char *buffer, size_t size, [[decuda::string]] const char *format, [[decuda::ref]] const struct tm *t);
