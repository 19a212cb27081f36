package libc

import (
	"errors"
	"io/fs"
	"strconv"
	"syscall"
)

// Errno is errno, with Linux's numbers. All threads share it.
var Errno int32

const (
	errNoEntry       = 2
	errIO            = 5
	errBadDescriptor = 9
	errNoMemory      = 12
	errAccess        = 13
	errExists        = 17
	errNotDirectory  = 20
	errIsDirectory   = 21
	errInvalid       = 22
	errNoTerminal    = 25
	errRange         = 34
)

// status returns 0 if there is no error. Otherwise it sets Errno and returns -1.
func status(err error) int32 {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, fs.ErrNotExist):
		Errno = errNoEntry
	case errors.Is(err, fs.ErrPermission):
		Errno = errAccess
	case errors.Is(err, fs.ErrExist):
		Errno = errExists
	case errors.Is(err, fs.ErrClosed), errors.Is(err, fs.ErrInvalid):
		Errno = errBadDescriptor
	case errors.Is(err, syscall.ENOTDIR):
		Errno = errNotDirectory
	case errors.Is(err, syscall.EISDIR):
		Errno = errIsDirectory
	case errors.Is(err, syscall.EINVAL):
		Errno = errInvalid
	case errors.Is(err, syscall.ENOTTY), errors.Is(err, errors.ErrUnsupported):
		Errno = errNoTerminal
	default:
		Errno = errIO
	}
	return -1
}

// SetErrno sets Errno to the number for an error of Go's.
func SetErrno(err error) { status(err) }

var errorMessages = [...]string{
	0: "Success", 1: "Operation not permitted", 2: "No such file or directory", 4: "Interrupted system call",
	5: "Input/output error", 9: "Bad file descriptor", 11: "Resource temporarily unavailable",
	12: "Cannot allocate memory", 13: "Permission denied", 14: "Bad address", 16: "Device or resource busy",
	17: "File exists", 19: "No such device", 20: "Not a directory", 21: "Is a directory", 22: "Invalid argument",
	25: "Inappropriate ioctl for device", 28: "No space left on device", 29: "Illegal seek", 32: "Broken pipe", 33: "Numerical argument out of domain",
	34: "Numerical result out of range", 38: "Function not implemented", 39: "Directory not empty",
	75: "Value too large for defined data type", 110: "Connection timed out",
}

// Strerror is strerror.
func Strerror(code int32) string {
	if code >= 0 && int(code) < len(errorMessages) && errorMessages[code] != "" {
		return errorMessages[code]
	}
	return "Unknown error " + strconv.Itoa(int(code))
}
