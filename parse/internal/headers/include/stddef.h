#pragma once
#include <decuda/base.h>

#define offsetof(type, member) __builtin_offsetof(type, member)

typedef long ptrdiff_t;
typedef struct { long long __words[4] __attribute__((aligned(16))); } max_align_t;
#ifdef __cplusplus
typedef decltype(nullptr) nullptr_t;
#else
typedef int wchar_t;
#endif
