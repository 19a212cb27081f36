package std

import (
	"io"
	"slices"

	"decuda/runtime/libc"
	"decuda/runtime/mem"
)

// The bits of std::ios::openmode.
const (
	ModeAppend int32 = 1 << iota
	ModeAtEnd
	ModeBinary
	ModeIn
	ModeOut
	ModeTruncate
)

const eof = -1

// Buffer is std::streambuf: the file or the text behind a stream.
type Buffer struct {
	file     *libc.File
	mode     int32 // 0 for a file that is not open
	text     []byte
	get, put int
	last     byte // consumed from the file
}

// fileModes gives fopen's mode for each valid openmode.
var fileModes = map[int32]string{
	ModeIn: "r", ModeIn | ModeOut: "r+",
	ModeOut: "w", ModeOut | ModeTruncate: "w", ModeIn | ModeOut | ModeTruncate: "w+",
	ModeAppend: "a", ModeOut | ModeAppend: "a", ModeIn | ModeAppend: "a+", ModeIn | ModeOut | ModeAppend: "a+",
}

func (b *Buffer) open(path string, mode int32) bool {
	fileMode, valid := fileModes[mode&^(ModeBinary|ModeAtEnd)]
	if !valid || b.IsOpen() {
		return false
	}
	if b.file = libc.Fopen(path, fileMode); b.file == nil {
		return false
	}
	if b.mode = mode; mode&ModeAtEnd != 0 {
		libc.Fseek(b.file, 0, io.SeekEnd)
	}
	return true
}

func (b *Buffer) close() bool {
	ok := b.IsOpen() && libc.Fclose(b.file) == 0
	*b = Buffer{}
	return ok
}

// IsOpen reports whether b is an open file.
func (b *Buffer) IsOpen() bool { return b.file != nil }

// Contents returns a copy of the text of a string stream.
func (b *Buffer) Contents() String { return NewString(string(b.text)) }

func (b *Buffer) setContents(text Text) {
	b.text, b.get, b.put = []byte(text), 0, 0
	if b.mode&(ModeAtEnd|ModeAppend) != 0 {
		b.put = len(text)
	}
}

// window returns some of the input that has not been consumed. It is empty at the end.
func (b *Buffer) window() []byte {
	switch {
	case b.mode&ModeIn == 0:
		return nil
	case b.file != nil:
		return b.file.Window()
	}
	return b.text[b.get:]
}

// consume moves past the given start of the window.
func (b *Buffer) consume(start []byte) {
	if b.file == nil {
		b.get += len(start)
	} else if len(start) > 0 {
		b.last = start[len(start)-1]
		b.file.Skip(len(start))
	}
}

// Peek returns the next character, or -1.
func (b *Buffer) Peek() int32 {
	if w := b.window(); len(w) > 0 {
		return int32(w[0])
	}
	return eof
}

// Next consumes the next character and returns it, or -1.
func (b *Buffer) Next() int32 {
	w := b.window()
	if len(w) == 0 {
		return eof
	}
	b.consume(w[:1])
	return int32(w[0])
}

// Read is sgetn(): it consumes up to n bytes, and returns their number.
func (b *Buffer) Read(to mem.Void, n int64) (count int64) {
	for count < n {
		w := b.window()
		if len(w) == 0 {
			break
		}
		w = w[:min(int64(len(w)), n-count)]
		copy(mem.Bytes(to.Add(int(count)), len(w)), w)
		b.consume(w)
		count += int64(len(w))
	}
	return count
}

// unget moves back by one character, which becomes c unless that is -1.
func (b *Buffer) unget(c int32) bool {
	if b.file != nil {
		if c == eof {
			c = int32(b.last)
		}
		return libc.Ungetc(c, b.file) != eof
	}
	if b.get == 0 || c != eof && byte(c) != b.text[b.get-1] && b.mode&ModeOut == 0 {
		return false
	}
	if b.get--; c != eof {
		b.text[b.get] = byte(c)
	}
	return true
}

func (b *Buffer) write(data []byte) bool {
	switch {
	case b.mode&(ModeOut|ModeAppend) == 0:
		return len(data) == 0
	case b.file != nil:
		_, err := b.file.Write(data)
		return err == nil
	}
	b.text = slices.Replace(b.text, b.put, min(b.put+len(data), len(b.text)), data...)
	b.put += len(data)
	return true
}

func (b *Buffer) flush() bool { return b.file == nil || libc.Fflush(b.file) == 0 }

// Move is pubseekoff(). It moves both positions of a text if sides has both ModeIn and ModeOut.
func (b *Buffer) Move(offset int64, whence, sides int32) int64 {
	if sides &= ModeIn | ModeOut; b.file != nil || sides != ModeIn|ModeOut {
		return b.seek(sides, offset, whence)
	}
	if whence == io.SeekCurrent {
		return -1
	}
	return max(b.seek(ModeIn, offset, whence), b.seek(ModeOut, offset, whence))
}

// seek moves the position of reading (ModeIn) or of writing (ModeOut), and returns it or -1. A file has only one.
func (b *Buffer) seek(side int32, offset int64, whence int32) int64 {
	if b.file != nil {
		if isQuery := offset == 0 && whence == io.SeekCurrent; !isQuery && libc.Fseek(b.file, offset, whence) != 0 {
			return -1
		}
		return libc.Ftell(b.file)
	}
	position := &b.get
	if side == ModeOut {
		position = &b.put
	}
	switch whence {
	case io.SeekCurrent:
		offset += int64(*position)
	case io.SeekEnd:
		offset += int64(len(b.text))
	}
	if b.mode&side == 0 || offset < 0 || offset > int64(len(b.text)) {
		return -1
	}
	*position = int(offset)
	return offset
}
