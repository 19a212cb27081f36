// There is only the "C" locale, so a request for any other fails.
#pragma once
#include <decuda/base.h>

#define LC_CTYPE 0
#define LC_NUMERIC 1
#define LC_TIME 2
#define LC_COLLATE 3
#define LC_MONETARY 4
#define LC_ALL 6

static inline char *setlocale(int category, const char *name) { return !name || !name[0] || (name[0] == 'C' && !name[1]) ? (char *)"C" : (char *)0; }
