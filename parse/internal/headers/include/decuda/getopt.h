// What <unistd.h> and <getopt.h> share.
#pragma once
[[decuda::go("libc.Optarg")]] extern char *optarg;
[[decuda::go("libc.Optind")]] extern int optind;
[[decuda::go("libc.Opterr")]] extern int opterr;
[[decuda::go("libc.Optopt")]] extern int optopt;

[[decuda::go("libc.Getopt")]] int getopt(int argc, [[decuda::slice]] char *const *argv, [[decuda::string]] const char *options);
