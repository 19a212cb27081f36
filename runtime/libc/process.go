package libc

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"decuda/runtime/internal/budget"
	"decuda/runtime/mem"
	"decuda/runtime/program"
)

// abortStatus is what a shell reports for SIGABRT.
const abortStatus = 134

// Exit is exit.
func Exit(status int32) { program.Exit(status) }

// ExitNow is _exit: it runs no handlers and flushes nothing.
func ExitNow(status int32) {
	if !program.Running() {
		program.Exit(status)
	}
	os.Exit(int(uint8(status)))
}

// Abort is abort. Unlike glibc's, it flushes the output, which usually says why.
func Abort() {
	program.Flush()
	ExitNow(abortStatus)
}

// AssertFail reports a failed assert in host code, and aborts.
func AssertFail(condition, file string, line uint32, function string) {
	program.Flush()
	Fprintf(Stderr, "%s: %s:%u: %s: Assertion `%s' failed.\n", filepath.Base(os.Args[0]), file, line, function, condition)
	Abort()
}

// Atexit is atexit.
func Atexit(handler func()) int32 {
	program.AtExit(handler)
	return 0
}

// Getenv is getenv.
func Getenv(name string) mem.Ptr[int8] {
	if value, ok := os.LookupEnv(name); ok {
		return mem.Of(Strdup(value))
	}
	return mem.Ptr[int8]{}
}

// Setenv is setenv.
func Setenv(name, value string, overwrite int32) int32 {
	if _, set := os.LookupEnv(name); set && overwrite == 0 {
		return 0
	}
	return status(os.Setenv(name, value))
}

// Unsetenv is unsetenv.
func Unsetenv(name string) int32 { return status(os.Unsetenv(name)) }

// Putenv is putenv. It copies the string.
func Putenv(assignment string) int32 {
	if name, value, found := strings.Cut(assignment, "="); found {
		return Setenv(name, value, 1)
	}
	return Unsetenv(assignment)
}

// Getpid is getpid.
func Getpid() int32 { return int32(os.Getpid()) }

// Getppid is getppid.
func Getppid() int32 { return int32(os.Getppid()) }

// Getuid is getuid.
func Getuid() uint32 { return uint32(os.Getuid()) }

// Gethostname is gethostname.
func Gethostname(buffer []int8, size uint64) int32 {
	name, err := os.Hostname()
	Snprintf(buffer, size, "%s", name)
	return status(err)
}

// Sysconf is sysconf, for the names that <unistd.h> defines.
func Sysconf(name int32) int64 {
	const clockTicks, pageSize, processors, processorsOnline, pages = 2, 30, 83, 84, 85
	switch name {
	case clockTicks:
		return 100
	case pageSize:
		return 4096
	case processors, processorsOnline:
		return int64(runtime.NumCPU())
	case pages:
		return int64(budget.Bytes() / 4096)
	}
	Errno = errInvalid
	return -1
}
