package libc

import (
	"bytes"
	"io"
	"math"
	"os"

	"decuda/runtime/mem"
)

// firstFreeDescriptor keeps the numbers of the standard streams for them.
const firstFreeDescriptor = 3

// zeroOrEOF turns success into C's result.
func zeroOrEOF(ok bool) int32 {
	if ok {
		return 0
	}
	return eof
}

// Fopen is fopen.
func Fopen(path, mode string) *File {
	if f := new(File); f.openMode(path, mode) {
		return register(f, firstFreeDescriptor)
	}
	return nil
}

// Freopen is freopen.
func Freopen(path, mode string, f *File) *File {
	defer f.lock().Unlock()
	if f.close(); !f.openMode(path, mode) {
		return nil
	}
	return f
}

// Tmpfile is tmpfile.
func Tmpfile() *File {
	file, err := os.CreateTemp("", "tmpfile")
	if status(err) != 0 {
		return nil
	}
	stillNamed := os.Remove(file.Name()) != nil // Windows cannot remove an open file
	return register(&File{os: file, readable: true, writable: true, temporary: stillNamed}, firstFreeDescriptor)
}

// Fclose is fclose.
func Fclose(f *File) int32 {
	defer f.lock().Unlock()
	descriptors.Lock()
	if descriptors.files[f.fd] == f {
		descriptors.files[f.fd] = nil
	}
	descriptors.Unlock()
	return zeroOrEOF(f.close())
}

// Fflush is fflush. Null flushes every stream.
func Fflush(f *File) int32 {
	if f == nil {
		flushAll()
		return 0
	}
	defer f.lock().Unlock()
	return zeroOrEOF(f.flush())
}

// Fileno is fileno.
func Fileno(f *File) int32 { return f.fd }

// Setvbuf is setvbuf. The stream keeps its own buffer.
func Setvbuf(f *File, _ []int8, mode int32, _ uint64) int32 {
	defer f.lock().Unlock()
	f.buffering = buffering(mode)
	return zeroOrEOF(f.flush())
}

// Setbuf is setbuf.
func Setbuf(f *File, buffer []int8) {
	if buffer == nil {
		Setvbuf(f, nil, int32(unbuffered), 0)
	}
}

// Setlinebuf is setlinebuf.
func Setlinebuf(f *File) { Setvbuf(f, nil, int32(lineBuffered), 0) }

// Fgetc is fgetc and getc.
func Fgetc(f *File) int32 {
	defer f.lock().Unlock()
	if !f.fill() {
		return eof
	}
	c := f.unread[0]
	f.unread = f.unread[1:]
	return int32(c)
}

// Getchar is getchar.
func Getchar() int32 { return Fgetc(Stdin) }

// Ungetc is ungetc.
func Ungetc(c int32, f *File) int32 {
	if c == eof {
		return eof
	}
	defer f.lock().Unlock()
	if cap(f.unread) == 0 || cap(f.unread) >= len(f.buffer) { // no consumed byte lies before it
		f.buffer = append(make([]byte, 1, max(bufferSize, len(f.unread)+1)), f.unread...)
		f.unread, f.buffer = f.buffer[1:], f.buffer[:cap(f.buffer)]
	}
	f.unread = f.buffer[len(f.buffer)-cap(f.unread)-1:][:len(f.unread)+1]
	f.unread[0], f.atEnd = byte(c), false
	return c & 0xff
}

// readThrough reads at most limit bytes, and stops after a delimiter.
func (f *File) readThrough(delimiter byte, limit int) (line []byte) {
	defer f.lock().Unlock()
	for found := false; !found && len(line) < limit && f.fill(); {
		part := f.unread[:min(len(f.unread), limit-len(line))]
		if i := bytes.IndexByte(part, delimiter); i >= 0 {
			part, found = part[:i+1], true
		}
		line, f.unread = append(line, part...), f.unread[len(part):]
	}
	return line
}

// Fgets is fgets.
func Fgets(buffer mem.Ptr[int8], size int32, f *File) mem.Ptr[int8] {
	line := f.readThrough('\n', int(size)-1)
	if line == nil && size != 1 {
		return mem.Ptr[int8]{}
	}
	putString(chars(buffer), line)
	return buffer
}

// Getline is getline.
func Getline(line *mem.Ptr[int8], size *uint64, f *File) int64 { return Getdelim(line, size, '\n', f) }

// Getdelim is getdelim.
func Getdelim(line *mem.Ptr[int8], size *uint64, delimiter int32, f *File) int64 {
	text := f.readThrough(byte(delimiter), math.MaxInt)
	if line.IsNull() || *size <= uint64(len(text)) {
		n := max(120, 2*len(text))
		*line, *size = mem.Make[int8](n), uint64(n)
	}
	if text == nil {
		return eof
	}
	putString(chars(*line), text)
	return int64(len(text))
}

// Fputc is fputc and putc.
func Fputc(c int32, f *File) int32 {
	if f.put([]byte{byte(c)}) == eof {
		return eof
	}
	return c & 0xff
}

// Putchar is putchar.
func Putchar(c int32) int32 { return Fputc(c, Stdout) }

// Fputs is fputs.
func Fputs(text string, f *File) int32 {
	if f.put([]byte(text)) == eof {
		return eof
	}
	return 1
}

// Puts is puts.
func Puts(text string) int32 { return Stdout.put(append([]byte(text), '\n')) }

// Fread is fread. Only the bytes that it really reads must fit the object.
func Fread(data mem.Void, size, count uint64, f *File) uint64 {
	if size == 0 || count == 0 {
		return 0
	}
	room := min(size*count, uint64(mem.Remaining(data)))
	n, _ := io.ReadFull(f, mem.Bytes(data, int(room)))
	if room < size*count && Ungetc(Fgetc(f), f) != eof {
		mem.Bytes(data, int(size*count)) // faults
	}
	return uint64(n) / size
}

// Fwrite is fwrite.
func Fwrite(data mem.Void, size, count uint64, f *File) uint64 {
	if size == 0 || count == 0 {
		return 0
	}
	n, _ := f.Write(mem.Bytes(data, int(size*count)))
	return uint64(n) / size
}

// Fseek is fseek.
func Fseek(f *File, offset int64, whence int32) int32 {
	defer f.lock().Unlock()
	return zeroOrEOF(f.seek(offset, int(whence)) >= 0)
}

// Ftell is ftell.
func Ftell(f *File) int64 {
	defer f.lock().Unlock()
	f.flush()
	position, err := f.os.Seek(0, io.SeekCurrent)
	if status(err) != 0 {
		return -1
	}
	return position - int64(len(f.unread))
}

// Fgetpos is fgetpos.
func Fgetpos(f *File, position *int64) int32 {
	*position = Ftell(f)
	return zeroOrEOF(*position >= 0)
}

// Fsetpos is fsetpos.
func Fsetpos(f *File, position *int64) int32 { return Fseek(f, *position, io.SeekStart) }

// Rewind is rewind.
func Rewind(f *File) {
	Fseek(f, 0, io.SeekStart)
	Clearerr(f)
}

// Feof is feof.
func Feof(f *File) int32 {
	defer f.lock().Unlock()
	return flag(f.atEnd, 1)
}

// Ferror is ferror.
func Ferror(f *File) int32 {
	defer f.lock().Unlock()
	return flag(f.failed, 1)
}

// Clearerr is clearerr.
func Clearerr(f *File) {
	defer f.lock().Unlock()
	f.atEnd, f.failed = false, false
}
