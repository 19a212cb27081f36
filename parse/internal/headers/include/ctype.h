// Character classes of the "C" locale.
#pragma once
[[decuda::go("libc.Isalnum"), decuda::pure]] int isalnum(int c);
[[decuda::go("libc.Isalpha"), decuda::pure]] int isalpha(int c);
[[decuda::go("libc.Isblank"), decuda::pure]] int isblank(int c);
[[decuda::go("libc.Iscntrl"), decuda::pure]] int iscntrl(int c);
[[decuda::go("libc.Isdigit"), decuda::pure]] int isdigit(int c);
[[decuda::go("libc.Isgraph"), decuda::pure]] int isgraph(int c);
[[decuda::go("libc.Islower"), decuda::pure]] int islower(int c);
[[decuda::go("libc.Isprint"), decuda::pure]] int isprint(int c);
[[decuda::go("libc.Ispunct"), decuda::pure]] int ispunct(int c);
[[decuda::go("libc.Isspace"), decuda::pure]] int isspace(int c);
[[decuda::go("libc.Isupper"), decuda::pure]] int isupper(int c);
[[decuda::go("libc.Isxdigit"), decuda::pure]] int isxdigit(int c);
[[decuda::go("libc.Tolower"), decuda::pure]] int tolower(int c);
[[decuda::go("libc.Toupper"), decuda::pure]] int toupper(int c);
[[decuda::go("libc.Isascii"), decuda::pure]] int isascii(int c);
