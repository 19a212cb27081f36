#pragma once
#include <time.h>

#define S_IFMT 0170000
#define S_IFDIR 0040000
#define S_IFCHR 0020000
#define S_IFREG 0100000
#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)
#define S_IRWXU 0700
#define S_IRUSR 0400
#define S_IWUSR 0200
#define S_IXUSR 0100
#define S_IRWXG 070
#define S_IRGRP 040
#define S_IWGRP 020
#define S_IXGRP 010
#define S_IRWXO 07
#define S_IROTH 04
#define S_IWOTH 02
#define S_IXOTH 01
#define S_IREAD S_IRUSR
#define S_IWRITE S_IWUSR

struct [[decuda::go("libc.FileStatus")]] stat {
    off_t st_size [[decuda::go("Size")]];
    time_t st_mtime [[decuda::go("Mtime")]];
    mode_t st_mode [[decuda::go("Mode")]];
    unsigned st_nlink [[decuda::go("Nlink")]];
};

[[decuda::go("libc.Stat")]] int stat([[decuda::string]] const char *path, [[decuda::ref]] struct stat *status);
[[decuda::go("libc.Fstat")]] int fstat(int fd, [[decuda::ref]] struct stat *status);
[[decuda::go("libc.Mkdir")]] int mkdir([[decuda::string]] const char *path, mode_t mode);
