#pragma once
#include <sys/stat.h>

#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_CREAT 0100
#define O_EXCL 0200
#define O_TRUNC 01000
#define O_APPEND 02000

[[decuda::go("libc.Open")]] int open([[decuda::string]] const char *path, int flags, ...);
[[decuda::inline]] inline int creat(const char *path, mode_t mode) { return open(path, 01101, mode); }
