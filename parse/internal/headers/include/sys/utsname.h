#pragma once
#include <string.h>
#include <unistd.h>

struct utsname { char sysname[65], nodename[65], release[65], version[65], machine[65]; };

// It names the system that programs are converted for.
static inline int uname(struct utsname *names)
{
    strcpy(names->sysname, "Linux");
    strcpy(names->release, "unknown");
    strcpy(names->version, "unknown");
    strcpy(names->machine, "x86_64");
    return gethostname(names->nodename, sizeof names->nodename);
}
