#pragma once
#include <decuda/getopt.h>

#define no_argument 0
#define required_argument 1
#define optional_argument 2

struct [[decuda::go("libc.Option")]] option {
    const char *name;
    int has_arg [[decuda::go("HasArg")]];
    int *flag;
    int val;
};

[[decuda::go("libc.GetoptLong")]] int getopt_long(int argc, [[decuda::slice]] char *const *argv, [[decuda::string]] const char *options, [[decuda::slice]] const struct option *long_options, [[decuda::ref]] int *index);
[[decuda::go("libc.GetoptLongOnly")]] int getopt_long_only(int argc, [[decuda::slice]] char *const *argv, [[decuda::string]] const char *options, [[decuda::slice]] const struct option *long_options, [[decuda::ref]] int *index);
