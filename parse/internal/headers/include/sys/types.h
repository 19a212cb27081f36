#pragma once
#include <decuda/base.h>
#include <decuda/int_types.h>
#include <endian.h>

typedef long ssize_t, off_t, off64_t, time_t, clock_t, suseconds_t;
typedef int pid_t, clockid_t;
typedef unsigned mode_t, uid_t, gid_t, useconds_t, uint, u_int, u_int32_t;
typedef unsigned char u_char, u_int8_t;
typedef unsigned short ushort, u_short, u_int16_t;
typedef unsigned long ulong, u_long, u_int64_t;

// glibc declares these here too, and programs lean on that.
struct [[decuda::go("libc.Timespec")]] timespec {
    time_t tv_sec [[decuda::go("Sec")]];
    long tv_nsec [[decuda::go("Nsec")]];
};

struct [[decuda::go("libc.Timeval")]] timeval {
    time_t tv_sec [[decuda::go("Sec")]];
    suseconds_t tv_usec [[decuda::go("Usec")]];
};

typedef unsigned long pthread_t;
typedef int pthread_mutex_t, pthread_attr_t, pthread_mutexattr_t, pthread_condattr_t, pthread_barrierattr_t;
struct [[decuda::go("pthread.Condition")]] __pthread_condition { unsigned long drawn, called; };
struct [[decuda::go("pthread.Barrier")]] __pthread_barrier { unsigned long size, arrivals; };
typedef struct __pthread_condition pthread_cond_t;
typedef struct __pthread_barrier pthread_barrier_t;
