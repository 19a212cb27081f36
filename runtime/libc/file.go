package libc

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"decuda/runtime/program"
)

const (
	eof        = -1
	bufferSize = 32 << 10
)

// buffering has the values of _IOFBF, _IOLBF and _IONBF.
type buffering int32

const (
	fullyBuffered buffering = iota
	lineBuffered
	unbuffered
)

// File is FILE: a buffered stream. It is an io.Reader and an io.Writer, and is safe for concurrent use.
type File struct {
	mu                 sync.Mutex
	os                 *os.File // nil once closed
	fd                 int32
	readable, writable bool
	buffering          buffering
	buffer, unread     []byte // for input, and its part that is not consumed
	unwritten          []byte
	atEnd, failed      bool
	temporary          bool        // removed when closed
	shell              *os.Process // at the other end, after popen
}

// The standard streams. Standard output is flushed at each line on a terminal, and at each write
// when the converted code is a package inside a Go program.
var (
	Stdin  = register(&File{os: os.Stdin, readable: true}, 0)
	Stdout = register(&File{os: os.Stdout, writable: true, buffering: bufferingFor(os.Stdout)}, 1)
	Stderr = register(&File{os: os.Stderr, writable: true, buffering: unbuffered}, 2)
)

// descriptors holds every open file at the index of its descriptor.
var descriptors struct {
	sync.Mutex
	files []*File
}

func init() { program.OnFlush(flushAll) }

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func bufferingFor(f *os.File) buffering {
	if isTerminal(f) {
		return lineBuffered
	}
	return fullyBuffered
}

// register gives a file the lowest free descriptor from least up.
func register(f *File, least int) *File {
	descriptors.Lock()
	defer descriptors.Unlock()
	fd := least
	for ; ; fd++ {
		for fd >= len(descriptors.files) {
			descriptors.files = append(descriptors.files, nil)
		}
		if descriptors.files[fd] == nil {
			break
		}
	}
	f.fd, descriptors.files[fd] = int32(fd), f
	return f
}

func flushAll() {
	descriptors.Lock()
	files := slices.Clone(descriptors.files)
	descriptors.Unlock()
	for _, f := range files {
		if f != nil && f.writable {
			Fflush(f)
		}
	}
}

// lock locks the file and returns its mutex.
func (f *File) lock() *sync.Mutex {
	if f == nil {
		panic(errors.New("use of a null FILE pointer; did fopen fail?"))
	}
	f.mu.Lock()
	return &f.mu
}

// check notes a failure, and reports whether there was none.
func (f *File) check(err error) bool {
	f.failed = f.failed || err != nil
	return status(err) == 0
}

func (f *File) flush() bool {
	if len(f.unwritten) == 0 {
		return true
	}
	_, err := f.os.Write(f.unwritten)
	f.unwritten = f.unwritten[:0]
	return f.check(err)
}

// fill reports whether there is a character to read.
func (f *File) fill() bool {
	if len(f.unread) > 0 {
		return true
	}
	if f.buffer == nil {
		f.buffer = make([]byte, bufferSize)
	}
	f.unread = f.buffer[:f.readDirect(f.buffer)]
	return len(f.unread) > 0
}

func (f *File) readDirect(p []byte) int {
	if !f.readable {
		f.check(os.ErrClosed)
		return 0
	}
	if f.atEnd || !f.flush() {
		return 0
	}
	if f.fd == 0 && Stdout.buffering == lineBuffered {
		Fflush(Stdout) // a prompt
	}
	n, err := f.os.Read(p)
	if f.atEnd = err == io.EOF; !f.atEnd {
		f.check(err)
	}
	return n
}

// Read reads what is at hand, as io.Reader asks.
func (f *File) Read(p []byte) (n int, err error) {
	defer f.lock().Unlock()
	if len(f.unread) == 0 && len(p) >= bufferSize {
		n = f.readDirect(p)
	} else if len(p) > 0 && f.fill() {
		n = copy(p, f.unread)
		f.unread = f.unread[n:]
	}
	if n == 0 && len(p) > 0 {
		return 0, io.EOF
	}
	return n, nil
}

var errWrite = errors.New("the stream cannot be written")

// Write writes through the buffer.
func (f *File) Write(p []byte) (int, error) {
	defer f.lock().Unlock()
	if !f.writable {
		f.check(os.ErrClosed)
		return 0, errWrite
	}
	if len(f.unread) > 0 {
		f.seek(0, io.SeekCurrent)
	}
	for chunk := range slices.Chunk(p, bufferSize) {
		if f.unwritten = append(f.unwritten, chunk...); len(f.unwritten) >= bufferSize && !f.flush() {
			return 0, errWrite
		}
	}
	due := f.buffering == unbuffered || !program.Running() || f.buffering == lineBuffered && bytes.IndexByte(p, '\n') >= 0
	if due && !f.flush() {
		return 0, errWrite
	}
	return len(p), nil
}

// put writes text, and returns its length or EOF.
func (f *File) put(text []byte) int32 {
	if _, err := f.Write(text); err != nil {
		return eof
	}
	return int32(len(text))
}

// seek returns the new position, or -1.
func (f *File) seek(offset int64, whence int) int64 {
	if whence == io.SeekCurrent {
		offset -= int64(len(f.unread))
	}
	f.flush()
	position, err := f.os.Seek(offset, whence)
	if status(err) != 0 {
		return -1
	}
	f.unread, f.atEnd = nil, false
	return position
}

// open opens a path with Go's flags, and reports whether it could.
func (f *File) open(path string, flags int, permissions os.FileMode) bool {
	file, err := os.OpenFile(path, flags, permissions)
	if status(err) != 0 {
		return false
	}
	f.os, f.unread, f.atEnd, f.failed = file, nil, false, false
	f.readable, f.writable = flags&os.O_WRONLY == 0, flags&(os.O_WRONLY|os.O_RDWR) != 0
	if flags&os.O_APPEND != 0 && !f.readable {
		f.seek(0, io.SeekEnd)
	}
	return true
}

func (f *File) openMode(path, mode string) bool {
	var flags int
	switch mode[:min(len(mode), 1)] {
	case "r":
	case "w":
		flags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	case "a":
		flags = os.O_WRONLY | os.O_CREATE | os.O_APPEND
	default:
		Errno = errInvalid
		return false
	}
	if strings.Contains(mode, "+") {
		flags = flags&^os.O_WRONLY | os.O_RDWR
	}
	if strings.Contains(mode, "x") {
		flags |= os.O_EXCL
	}
	return f.open(path, flags, 0o666)
}

func (f *File) close() bool {
	ok := f.flush()
	ok = f.check(f.os.Close()) && ok
	if f.temporary {
		Remove(f.os.Name())
	}
	f.os, f.unread, f.readable, f.writable, f.temporary = nil, nil, false, false, false
	return ok
}
