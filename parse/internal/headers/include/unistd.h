#pragma once
#include <decuda/getopt.h>
#include <sys/types.h>

#define _POSIX_VERSION 200809L
#define _POSIX_TIMERS 200809L
#define _POSIX_THREADS 200809L
#define _POSIX_MONOTONIC_CLOCK 0
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4
#define _SC_CLK_TCK 2
#define _SC_PAGESIZE 30
#define _SC_PAGE_SIZE 30
#define _SC_NPROCESSORS_CONF 83
#define _SC_NPROCESSORS_ONLN 84
#define _SC_PHYS_PAGES 85

[[decuda::go("libc.Read")]] ssize_t read(int fd, void *data, size_t bytes);
[[decuda::go("libc.Write")]] ssize_t write(int fd, const void *data, size_t bytes);
[[decuda::go("libc.Pread")]] ssize_t pread(int fd, void *data, size_t bytes, off_t offset);
[[decuda::go("libc.Pwrite")]] ssize_t pwrite(int fd, const void *data, size_t bytes, off_t offset);
[[decuda::go("libc.Ftruncate")]] int ftruncate(int fd, off_t size);
[[decuda::go("libc.Fsync")]] int fsync(int fd);
[[decuda::go("libc.Lseek")]] off_t lseek(int fd, off_t offset, int whence);
[[decuda::go("libc.Lseek")]] off_t lseek64(int fd, off_t offset, int whence);
[[decuda::go("libc.Fsync")]] int fdatasync(int fd);
[[decuda::go("libc.Readlink")]] ssize_t readlink([[decuda::string]] const char *path, char *buffer, size_t size);
[[decuda::go("libc.Close")]] int close(int fd);
[[decuda::go("libc.Isatty")]] int isatty(int fd);
[[decuda::go("libc.Access")]] int access([[decuda::string]] const char *path, int mode);
[[decuda::go("libc.Remove")]] int unlink([[decuda::string]] const char *path);
[[decuda::go("libc.Remove")]] int rmdir([[decuda::string]] const char *path);
[[decuda::go("libc.Chdir")]] int chdir([[decuda::string]] const char *path);
[[decuda::go("libc.Fchdir")]] int fchdir(int fd);
[[decuda::go("libc.Getcwd")]] char *getcwd(char *buffer, size_t size);
[[decuda::go("libc.Gethostname")]] int gethostname([[decuda::slice]] char *buffer, size_t size);
[[decuda::go("libc.Getpid")]] pid_t getpid(void);
[[decuda::go("libc.Getppid")]] pid_t getppid(void);
[[decuda::go("libc.Getuid")]] uid_t getuid(void);
[[decuda::go("libc.Sysconf")]] long sysconf(int name);
[[decuda::inline]] inline int getpagesize(void) { return 4096; }
[[decuda::go("libc.Sleep")]] unsigned sleep(unsigned seconds);
[[decuda::go("libc.Usleep")]] int usleep(useconds_t microseconds);
[[decuda::go("libc.ExitNow"), noreturn]] void _exit(int status);

[[decuda::unsupported("fork", "a Go program cannot fork; convert the kernels alone as a package")]] pid_t fork(void);
