#pragma once
#include <decuda/base.h>
#include <decuda/int_types.h>

typedef long ssize_t, off_t, off64_t, time_t, clock_t, suseconds_t;
typedef int pid_t, clockid_t;
typedef unsigned mode_t, uid_t, gid_t, useconds_t, uint, u_int, u_int32_t;
typedef unsigned char u_char, u_int8_t;
typedef unsigned short ushort, u_short, u_int16_t;
typedef unsigned long ulong, u_long, u_int64_t;
