#pragma once
#include <unistd.h>

[[decuda::inline]] inline int get_nprocs(void) { return (int)sysconf(84); }
[[decuda::inline]] inline int get_nprocs_conf(void) { return (int)sysconf(83); }
