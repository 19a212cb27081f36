// The type that <stdarg.h> and <stdio.h> share.
#pragma once
struct [[decuda::go("libc.VaList"), decuda::opaque(24)]] __decuda_va_list {};
typedef struct __decuda_va_list va_list;
