// Only the byte order: programs include this for it, or without using it.
#pragma once
#include <decuda/builtins.h>
#include <stdint.h>
#include <sys/socket.h>

#each (NAME, BITS) in (htons, 16) (ntohs, 16) (htonl, 32) (ntohl, 32)
[[decuda::inline]] inline uint${BITS}_t ${NAME}(uint${BITS}_t x) { return __builtin_bswap${BITS}(x); }
#end
