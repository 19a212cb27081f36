package mem

import "fmt"

// A Fault is the panic of an invalid use of memory.
type Fault struct {
	offset, size int
	cause        string // of a fault that is not about bounds
}

func (f *Fault) Error() string {
	switch {
	case f.cause != "":
		return f.cause
	case f.size < 0:
		return "access to memory that holds pointers, through a pointer of another type"
	case f.size == 0:
		return "access through a null pointer, or to an empty allocation"
	}
	return fmt.Sprintf("access out of range: byte %d of an allocation of %d bytes", f.offset, f.size)
}

// OutOfRange reports whether the fault is an access outside an allocation.
func (f *Fault) OutOfRange() bool { return f.cause == "" && f.size > 0 }

func faultf(format string, args ...any) *Fault { return &Fault{cause: fmt.Sprintf(format, args...)} }
