package libc

import (
	"bytes"
	"errors"
	"math/bits"

	"decuda/runtime/internal/budget"
	"decuda/runtime/mem"
)

// Malloc is malloc. The memory is zeroed.
func Malloc(size uint64) mem.Void {
	if !budget.Allows(size) {
		Errno = errNoMemory
		return mem.Void{}
	}
	return mem.Allocate(int(size))
}

// Calloc is calloc.
func Calloc(count, size uint64) mem.Void {
	overflow, total := bits.Mul64(count, size)
	if overflow != 0 {
		Errno = errNoMemory
		return mem.Void{}
	}
	return Malloc(total)
}

// Realloc is realloc.
func Realloc(p mem.Void, size uint64) mem.Void {
	switch {
	case size == 0 && !p.IsNull():
		return mem.Void{}
	case !budget.Allows(size):
		Errno = errNoMemory
		return mem.Void{}
	}
	return mem.Resize(p, int(size))
}

// PosixMemalign is posix_memalign.
func PosixMemalign(p *mem.Void, _, size uint64) int32 {
	*p = Malloc(size)
	return flag(p.IsNull(), errNoMemory)
}

// Free is free. The collector does the work.
func Free(mem.Void) {}

// Memmove is memmove and memcpy.
func Memmove(to, from mem.Void, size uint64) mem.Void {
	mem.Copy(to, from, int(size))
	return to
}

// Memset is memset.
func Memset(to mem.Void, value int32, size uint64) mem.Void {
	mem.Set(to, byte(value), int(size))
	return to
}

// Memcmp is memcmp.
func Memcmp(a, b mem.Void, size uint64) int32 {
	x, y := mem.Bytes(a, int(size)), mem.Bytes(b, int(size))
	if bytes.Equal(x, y) {
		return 0
	}
	return difference(x, y)
}

// Memchr is memchr. The object may be shorter than size if it holds the byte.
func Memchr(p mem.Void, value int32, size uint64) mem.Void {
	b := mem.Bytes(p, int(min(size, uint64(mem.Remaining(p)))))
	if i := bytes.IndexByte(b, byte(value)); i >= 0 {
		return p.Add(i)
	}
	sized(b, int(size))
	return mem.Void{}
}

var errSharedMapping = errors.New("mmap: writing to a file through MAP_SHARED is not supported; use write")

// Mmap is mmap for anonymous memory, and for a file that is only read or privately changed.
// It reads the file at once, and gives null, which is MAP_FAILED here, if it cannot.
func Mmap(_ mem.Void, size uint64, protection, flags, fd int32, offset int64) mem.Void {
	const writable, shared, anonymous, page = 2, 1, 0x20, 4096
	p := Malloc((size + page - 1) / page * page)
	if flags&anonymous != 0 || p.IsNull() {
		return p
	}
	if protection&writable != 0 && flags&shared != 0 {
		panic(errSharedMapping)
	}
	if Pread(fd, p, size, offset) < 0 {
		return mem.Void{}
	}
	return p
}
