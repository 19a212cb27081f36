#pragma once
#include <sys/stat.h>

#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_CREAT 0100
#define O_EXCL 0200
#define O_TRUNC 01000
#define O_APPEND 02000
#define O_NONBLOCK 04000
#define O_LARGEFILE 0
#define O_CLOEXEC 02000000
#define F_GETFL 3
#define F_SETFL 4

[[decuda::go("libc.Open")]] int open([[decuda::string]] const char *path, int flags, ...);
[[decuda::go("libc.Open")]] int open64([[decuda::string]] const char *path, int flags, ...);
[[decuda::go("libc.Fcntl")]] int fcntl(int fd, int command, ...);
[[decuda::inline]] inline int creat(const char *path, mode_t mode) { return open(path, 01101, mode); }
