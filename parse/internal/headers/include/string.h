#pragma once
#include <decuda/base.h>

[[decuda::go("libc.Memmove"), decuda::intrinsic("memcpy")]] __host__ __device__ void *memcpy(void *to, const void *from, size_t bytes);
[[decuda::go("libc.Memmove"), decuda::intrinsic("memcpy")]] void *memmove(void *to, const void *from, size_t bytes);
[[decuda::go("libc.Memset"), decuda::intrinsic("memset")]] __host__ __device__ void *memset(void *to, int byte, size_t bytes);
[[decuda::go("libc.Memcmp"), decuda::reads]] int memcmp(const void *a, const void *b, size_t bytes);
[[decuda::go("libc.Memchr"), decuda::reads]] void *memchr(const void *p, int byte, size_t bytes);
[[decuda::inline]] inline void bzero(void *to, size_t bytes) { return (void)memset(to, 0, bytes); }
[[decuda::inline]] inline void bcopy(const void *from, void *to, size_t bytes) { return (void)memmove(to, from, bytes); }

[[decuda::go("libc.Strlen"), decuda::reads]] size_t strlen([[decuda::slice]] const char *s);
[[decuda::go("libc.Strnlen"), decuda::reads]] size_t strnlen([[decuda::slice]] const char *s, size_t limit);
[[decuda::go("libc.Strcmp"), decuda::pure]] int strcmp([[decuda::string]] const char *a, [[decuda::string]] const char *b);
[[decuda::go("libc.Strcmp"), decuda::pure]] int strcoll([[decuda::string]] const char *a, [[decuda::string]] const char *b);
[[decuda::go("libc.Strcasecmp"), decuda::pure]] int strcasecmp([[decuda::string]] const char *a, [[decuda::string]] const char *b);
[[decuda::go("libc.Strncmp"), decuda::reads]] int strncmp([[decuda::slice]] const char *a, [[decuda::slice]] const char *b, size_t limit);
[[decuda::go("libc.Strncasecmp"), decuda::reads]] int strncasecmp([[decuda::slice]] const char *a, [[decuda::slice]] const char *b, size_t limit);
[[decuda::go("libc.Strspn"), decuda::reads]] size_t strspn([[decuda::slice]] const char *s, [[decuda::string]] const char *accepted);
[[decuda::go("libc.Strcspn"), decuda::reads]] size_t strcspn([[decuda::slice]] const char *s, [[decuda::string]] const char *rejected);
[[decuda::go("libc.Strchr"), decuda::reads]] char *strchr(const char *s, int c);
[[decuda::go("libc.Strrchr"), decuda::reads]] char *strrchr(const char *s, int c);
[[decuda::go("libc.Strrchr"), decuda::reads]] char *rindex(const char *s, int c);
[[decuda::go("libc.Strpbrk"), decuda::reads]] char *strpbrk(const char *s, [[decuda::string]] const char *accepted);
[[decuda::go("libc.Strstr"), decuda::reads]] char *strstr(const char *s, [[decuda::string]] const char *part);
[[decuda::go("libc.Strcasestr"), decuda::reads]] char *strcasestr(const char *s, [[decuda::string]] const char *part);

[[decuda::go("libc.Strcpy")]] char *strcpy(char *to, [[decuda::string]] const char *from);
[[decuda::go("libc.Stpcpy")]] char *stpcpy(char *to, [[decuda::string]] const char *from);
[[decuda::go("libc.Strncpy")]] char *strncpy(char *to, [[decuda::slice]] const char *from, size_t size);
[[decuda::go("libc.Strcat")]] char *strcat(char *to, [[decuda::string]] const char *from);
[[decuda::go("libc.Strncat")]] char *strncat(char *to, [[decuda::slice]] const char *from, size_t limit);
[[decuda::go("libc.Strdup"), decuda::slice]] char *strdup([[decuda::string]] const char *s);
[[decuda::go("libc.Strndup"), decuda::slice]] char *strndup([[decuda::slice]] const char *s, size_t limit);
[[decuda::go("libc.Strtok")]] char *strtok(char *s, [[decuda::string]] const char *separators);
[[decuda::go("libc.StrtokR")]] char *strtok_r(char *s, [[decuda::string]] const char *separators, [[decuda::ref]] char **rest);
[[decuda::go("libc.Strsep")]] char *strsep([[decuda::ref]] char **rest, [[decuda::string]] const char *separators);
[[decuda::go("libc.Strerror"), decuda::string, decuda::pure]] char *strerror(int error);
#ifdef __cplusplus
// g++ has GNU's form, which may leave the buffer alone.
[[decuda::inline]] inline char *strerror_r(int error, char *buffer, size_t size) { return strerror(error); }
#endif
[[decuda::go("cmath.Ffs"), decuda::pure]] int ffs(int x);
