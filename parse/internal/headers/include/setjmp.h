#pragma once
typedef long jmp_buf[25];

[[decuda::unsupported("setjmp and longjmp", "return an error, or throw an exception")]] int setjmp(jmp_buf place);
[[decuda::unsupported("setjmp and longjmp", "return an error, or throw an exception")]] void longjmp(jmp_buf place, int value);
