package libc

import (
	"io"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"strings"

	"decuda/runtime/mem"
)

// Fdopen is fdopen. A descriptor and its stream are one object here.
func Fdopen(fd int32, _ string) *File {
	descriptors.Lock()
	defer descriptors.Unlock()
	if fd < 0 || int(fd) >= len(descriptors.files) || descriptors.files[fd] == nil {
		Errno = errBadDescriptor
		return nil
	}
	return descriptors.files[fd]
}

// withDescriptor calls use on an open descriptor, and returns -1 for any other.
func withDescriptor[I int32 | int64](fd int32, use func(*File) I) I {
	if f := Fdopen(fd, ""); f != nil {
		return use(f)
	}
	return -1
}

// Open is open. Its flags are Linux's.
func Open(path string, flags int32, permissions ...any) int32 {
	goFlags := [...]int{os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_RDWR}[flags&3]
	for bit, goFlag := range map[int32]int{0o100: os.O_CREATE, 0o200: os.O_EXCL, 0o1000: os.O_TRUNC, 0o2000: os.O_APPEND} {
		if flags&bit != 0 {
			goFlags |= goFlag
		}
	}
	list := VaList{permissions}
	if f := new(File); f.open(path, goFlags, os.FileMode(addressArg(list.next())).Perm()) {
		return register(f, firstFreeDescriptor).fd
	}
	return -1
}

// Close is close.
func Close(fd int32) int32 { return withDescriptor(fd, Fclose) }

// Read is read.
func Read(fd int32, data mem.Void, size uint64) int64 {
	return withDescriptor(fd, func(f *File) int64 {
		n, err := f.os.Read(mem.Bytes(data, int(size)))
		return transferred(n, err)
	})
}

// Write is write.
func Write(fd int32, data mem.Void, size uint64) int64 {
	return withDescriptor(fd, func(f *File) int64 { return transferred(f.os.Write(mem.Bytes(data, int(size)))) })
}

// Pread is pread.
func Pread(fd int32, data mem.Void, size uint64, offset int64) int64 {
	return withDescriptor(fd, func(f *File) int64 { return transferred(f.os.ReadAt(mem.Bytes(data, int(size)), offset)) })
}

// Pwrite is pwrite.
func Pwrite(fd int32, data mem.Void, size uint64, offset int64) int64 {
	return withDescriptor(fd, func(f *File) int64 { return transferred(f.os.WriteAt(mem.Bytes(data, int(size)), offset)) })
}

// Ftruncate is ftruncate.
func Ftruncate(fd int32, size int64) int32 {
	return withDescriptor(fd, func(f *File) int32 { return status(f.os.Truncate(size)) })
}

// Fsync is fsync.
func Fsync(fd int32) int32 {
	return withDescriptor(fd, func(f *File) int32 { return status(f.os.Sync()) })
}

func transferred(n int, err error) int64 {
	if n == 0 && err != io.EOF {
		return int64(status(err))
	}
	return int64(n)
}

// Lseek is lseek.
func Lseek(fd int32, offset int64, whence int32) int64 {
	return withDescriptor(fd, func(f *File) int64 {
		defer f.lock().Unlock()
		return f.seek(offset, int(whence))
	})
}

// Isatty is isatty.
func Isatty(fd int32) int32 {
	f := Fdopen(fd, "")
	return flag(f != nil && isTerminal(f.os), 1)
}

// FileStatus is the part of struct stat that every system can fill.
type FileStatus struct {
	Size, Mtime int64
	Mode, Nlink uint32
}

func (s *FileStatus) fill(info os.FileInfo, err error) int32 {
	if err != nil {
		return status(err)
	}
	kind := uint32(0o020000)
	switch {
	case info.IsDir():
		kind = 0o040000
	case info.Mode().IsRegular():
		kind = 0o100000
	}
	*s = FileStatus{Size: info.Size(), Mtime: info.ModTime().Unix(), Mode: kind | uint32(info.Mode().Perm()), Nlink: 1}
	return 0
}

// Stat is stat.
func Stat(path string, s *FileStatus) int32 { return s.fill(os.Stat(path)) }

// Fstat is fstat.
func Fstat(fd int32, s *FileStatus) int32 {
	return withDescriptor(fd, func(f *File) int32 { return s.fill(f.os.Stat()) })
}

// Access is access, judged by the owner's permissions.
func Access(path string, mode int32) int32 {
	info, err := os.Stat(path)
	if err == nil && mode&^int32(info.Mode().Perm()>>6) != 0 {
		err = os.ErrPermission
	}
	return status(err)
}

// Mkdir is mkdir.
func Mkdir(path string, mode uint32) int32 { return status(os.Mkdir(path, os.FileMode(mode).Perm())) }

// Remove is remove, unlink and rmdir.
func Remove(path string) int32 { return status(os.Remove(path)) }

// Rename is rename.
func Rename(from, to string) int32 { return status(os.Rename(from, to)) }

// Chdir is chdir.
func Chdir(path string) int32 { return status(os.Chdir(path)) }

// Fchdir is fchdir.
func Fchdir(fd int32) int32 {
	return withDescriptor(fd, func(f *File) int32 { return status(f.os.Chdir()) })
}

// Readlink is readlink.
func Readlink(path string, buffer mem.Ptr[int8], size uint64) int64 {
	target, err := os.Readlink(path)
	return transferred(copy(mem.Bytes(buffer.Void(), int(min(size, uint64(len(target))))), target), err)
}

// Mkstemp is mkstemp.
func Mkstemp(template []int8) int32 {
	const marks, letters = "XXXXXX", "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	stem, ok := strings.CutSuffix(mem.StringOf(template), marks)
	if !ok {
		Errno = errInvalid
		return -1
	}
	for {
		for i := range len(marks) {
			template[len(stem)+i] = int8(letters[rand.IntN(len(letters))])
		}
		if f := new(File); f.open(mem.StringOf(template), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600) {
			return register(f, firstFreeDescriptor).fd
		} else if Errno != errExists {
			return -1
		}
	}
}

// Getcwd is getcwd.
func Getcwd(buffer mem.Ptr[int8], size uint64) mem.Ptr[int8] {
	dir, err := os.Getwd()
	if !buffer.IsNull() && uint64(len(dir)) >= size {
		Errno = errRange
		return mem.Ptr[int8]{}
	}
	return returnPath(buffer, dir, err)
}

// Realpath is realpath.
func Realpath(path string, resolved mem.Ptr[int8]) mem.Ptr[int8] {
	path, err := filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	return returnPath(resolved, path, err)
}

// returnPath gives a path in the caller's buffer, or in a new one if that is null.
func returnPath(buffer mem.Ptr[int8], path string, err error) mem.Ptr[int8] {
	switch {
	case status(err) != 0:
		return mem.Ptr[int8]{}
	case buffer.IsNull():
		return mem.Of(Strdup(path))
	}
	return Strcpy(buffer, path)
}

// Basename is basename.
func Basename(name string) string { return path.Base(name) }

// Dirname is dirname. It leaves its argument as it is.
func Dirname(name string) string {
	dir, _ := path.Split(strings.TrimRight(name, "/"))
	switch trimmed := strings.TrimRight(dir, "/"); {
	case trimmed != "":
		return trimmed
	case path.IsAbs(name):
		return "/"
	}
	return "."
}
