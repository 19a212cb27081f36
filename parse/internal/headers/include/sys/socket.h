#pragma once
#include <sys/types.h>

#define AF_INET 2
#define SOCK_STREAM 1
#define SOCK_DGRAM 2
typedef unsigned socklen_t;

[[decuda::unsupported("sockets", "convert the kernels alone as a package, and use Go's net")]] int socket(int domain, int type, int protocol);
