#pragma once
#include <decuda/base.h>

#define GLOB_NOSORT 4
#define GLOB_NOCHECK 16
#define GLOB_APPEND 32
#define GLOB_NOSPACE 1
#define GLOB_ABORTED 2
#define GLOB_NOMATCH 3

struct [[decuda::go("libc.Paths")]] __glob {
    size_t gl_pathc [[decuda::go("Count")]];
    char **gl_pathv [[decuda::go("Names")]];
};
typedef struct __glob glob_t;

[[decuda::go("libc.Glob")]] int __glob_paths([[decuda::string]] const char *pattern, int flags, [[decuda::ref]] glob_t *found);
// The handler is never called: a directory that cannot be read has no matches.
[[decuda::inline]] inline int glob(const char *pattern, int flags, int (*handler)(const char *, int), glob_t *found) { return __glob_paths(pattern, flags, found); }
[[decuda::inline]] inline void globfree(glob_t *found) {}
