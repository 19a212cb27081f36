#pragma once
#include <sys/types.h>

#define DT_UNKNOWN 0
#define DT_DIR 4
#define DT_REG 8
#define DT_LNK 10

struct [[decuda::go("libc.Dir"), decuda::handle, decuda::opaque(8)]] __dirstream {};
typedef struct __dirstream DIR;

struct [[decuda::go("libc.Dirent")]] dirent {
    unsigned char d_type [[decuda::go("Type")]];
    char d_name [[decuda::go("Name")]][256];
};

[[decuda::go("libc.Opendir")]] DIR *opendir([[decuda::string]] const char *path);
[[decuda::go("libc.Readdir"), decuda::ref]] struct dirent *readdir(DIR *dir);
[[decuda::go("libc.Rewinddir")]] void rewinddir(DIR *dir);
[[decuda::go("libc.Closedir")]] int closedir(DIR *dir);
[[decuda::go("libc.Dirfd")]] int dirfd(DIR *dir);
