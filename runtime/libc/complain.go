package libc

import (
	"os"
	"path/filepath"
)

// complain prints a message after the program's name, and the text of an error number unless that is 0.
func complain(name string, code int32, format string, args []any) {
	text := AppendFormat([]byte(name+": "), format, args...)
	if code != 0 {
		text = append(text, ": "+Strerror(code)...)
	}
	Stderr.put(append(text, '\n'))
}

// Warn is warn.
func Warn(format string, args ...any) { complain(filepath.Base(os.Args[0]), Errno, format, args) }

// Warnx is warnx.
func Warnx(format string, args ...any) { complain(filepath.Base(os.Args[0]), 0, format, args) }

// Err is err.
func Err(status int32, format string, args ...any) {
	Warn(format, args...)
	Exit(status)
}

// Errx is errx.
func Errx(status int32, format string, args ...any) {
	Warnx(format, args...)
	Exit(status)
}

// Error is GNU's error.
func Error(status, code int32, format string, args ...any) {
	Fflush(Stdout)
	if complain(os.Args[0], code, format, args); status != 0 {
		Exit(status)
	}
}
