// Wide strings can be measured, compared and copied, but not printed or converted.
#pragma once
#include <stddef.h>

typedef unsigned wint_t;

static inline size_t wcslen(const wchar_t *s) { size_t n = 0; while (s[n]) ++n; return n; }
static inline int wcscmp(const wchar_t *a, const wchar_t *b) { size_t i = 0; while (a[i] && a[i] == b[i]) ++i; return a[i] < b[i] ? -1 : a[i] > b[i]; }
static inline wchar_t *wcscpy(wchar_t *to, const wchar_t *from) { for (size_t i = 0; (to[i] = from[i]) != 0;) ++i; return to; }
static inline wchar_t *wcscat(wchar_t *to, const wchar_t *from) { wcscpy(to + wcslen(to), from); return to; }
[[decuda::unsupported("wide streams", "print narrow strings with printf")]] int wprintf(const wchar_t *format, ...);
