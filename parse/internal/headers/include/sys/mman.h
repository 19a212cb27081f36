#pragma once
#include <sys/types.h>

#define PROT_NONE 0
#define PROT_READ 1
#define PROT_WRITE 2
#define MAP_SHARED 1
#define MAP_PRIVATE 2
#define MAP_ANONYMOUS 0x20
#define MAP_ANON MAP_ANONYMOUS
#define MAP_POPULATE 0x8000
#define MAP_FAILED ((void *)0)
#define MADV_NORMAL 0
#define MADV_RANDOM 1
#define MADV_SEQUENTIAL 2
#define MADV_WILLNEED 3
#define MADV_HUGEPAGE 14

[[decuda::go("libc.Mmap")]] void *mmap(void *hint, size_t bytes, int protection, int flags, int fd, off_t offset);
[[decuda::inline]] inline int munmap(void *p, size_t bytes) { return 0; }
[[decuda::inline]] inline int mlock(const void *p, size_t bytes) { return 0; }
[[decuda::inline]] inline int munlock(const void *p, size_t bytes) { return 0; }
[[decuda::inline]] inline int madvise(void *p, size_t bytes, int advice) { return 0; }
