// What most of the C headers need.
#pragma once
#include <features.h>

#ifdef __cplusplus
#define NULL __null
typedef bool __decuda_bool;
#else
#define NULL ((void *)0)
typedef _Bool __decuda_bool;
#endif

typedef unsigned long size_t;
