// The macros for the status that system and pclose return.
#pragma once
#include <decuda/stdlib.h>

[[decuda::unsupported("fork", "a Go program cannot fork; convert the kernels alone as a package")]] pid_t waitpid(pid_t child, int *status, int options);
