// Only the names: a converted program keeps the default action for every signal.
#pragma once
#define SIGHUP 1
#define SIGINT 2
#define SIGILL 4
#define SIGTRAP 5
#define SIGABRT 6
#define SIGFPE 8
#define SIGKILL 9
#define SIGSEGV 11
#define SIGPIPE 13
#define SIGALRM 14
#define SIGTERM 15

typedef int sig_atomic_t;
typedef void (*sighandler_t)(int);

[[decuda::unsupported("signals", "remove the handler, or install one in Go with os/signal")]] sighandler_t signal(int number, sighandler_t handler);
[[decuda::unsupported("signals", "remove the handler, or install one in Go with os/signal")]] int raise(int number);
