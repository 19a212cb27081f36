package std

import (
	"io"

	"decuda/runtime/cxx"
	"decuda/runtime/libc"
)

// The bits of std::ios::iostate.
const (
	badBit = 1 << iota
	eofBit
	failBit
)

// Stream is every kind of C++ stream. Its methods for << and >> return the stream, so that calls chain.
type Stream struct {
	buffer            *Buffer `c:"272"`
	own               *Buffer // the file or text that the stream was made with
	tied              *Stream // flushed before each output
	state, exceptions int32
	count             int64 // of the characters that the last unformatted input took
	format
}

type format struct {
	flags            int32
	width, precision int64
	fill             byte
}

// The standard streams. They share their buffers with C's.
var (
	Cin  = NewStream(&Buffer{file: libc.Stdin, mode: ModeIn})
	Cout = NewStream(&Buffer{file: libc.Stdout, mode: ModeOut})
	Cerr = tiedTo(&Cout, Clog)
	Clog = NewStream(&Buffer{file: libc.Stderr, mode: ModeOut})
)

func tiedTo(first *Stream, s Stream) Stream {
	s.tied = first
	return s
}

// NewStream returns a stream over a buffer, which may be nil.
func NewStream(buffer *Buffer) Stream {
	s := Stream{buffer: buffer, own: buffer, format: format{flags: flagSkipWS | flagDec, precision: 6, fill: ' '}}
	s.Clear(0)
	return s
}

// MoveStream returns s, and leaves in its place a file stream that is not open.
func MoveStream(s *Stream) Stream {
	moved := *s
	*s = NewFileStream()
	return moved
}

// Take is move assignment.
func (s *Stream) Take(other *Stream) *Stream {
	s.Release()
	*s = MoveStream(other)
	return s
}

// Swap exchanges two streams.
func (s *Stream) Swap(other *Stream) { *s, *other = *other, *s }

// StringStreamInMode returns a string stream with the given std::ios::openmode.
func StringStreamInMode(mode int32, contents *String) Stream {
	s := NewStream(&Buffer{mode: mode})
	s.SetContents(contents)
	return s
}

// NewStringStream returns an empty std::stringstream.
func NewStringStream() Stream { return StringStreamOf(&String{}) }

// NewInputStringStream returns an empty std::istringstream.
func NewInputStringStream() Stream { return InputStringStreamOf(&String{}) }

// NewOutputStringStream returns an empty std::ostringstream.
func NewOutputStringStream() Stream { return OutputStringStreamOf(&String{}) }

// StringStreamOf returns a std::stringstream over a copy of contents.
func StringStreamOf(contents *String) Stream { return StringStreamInMode(ModeIn|ModeOut, contents) }

// InputStringStreamOf returns a std::istringstream over a copy of contents.
func InputStringStreamOf(contents *String) Stream { return StringStreamInMode(ModeIn, contents) }

// OutputStringStreamOf returns a std::ostringstream that overwrites a copy of contents.
func OutputStringStreamOf(contents *String) Stream { return StringStreamInMode(ModeOut, contents) }

// Contents returns a copy of the text of a string stream.
func (s *Stream) Contents() String { return s.own.Contents() }

// SetContents replaces the text of a string stream.
func (s *Stream) SetContents(contents *String) { s.own.setContents(contents.View()) }

// NewFileStream returns a file stream that is not open.
func NewFileStream() Stream { return NewStream(&Buffer{}) }

// OpenFile returns a std::fstream, which has failed if the file cannot be opened.
func OpenFile(path string, mode int32) Stream {
	s := NewFileStream()
	s.Open(path, mode)
	return s
}

// OpenInputFile returns a std::ifstream.
func OpenInputFile(path string, mode int32) Stream { return OpenFile(path, mode|ModeIn) }

// OpenOutputFile returns a std::ofstream.
func OpenOutputFile(path string, mode int32) Stream { return OpenFile(path, mode|ModeOut) }

// Open opens the file of a file stream.
func (s *Stream) Open(path string, mode int32) {
	if s.own.open(path, mode) {
		s.Clear(0)
	} else {
		s.AddState(failBit)
	}
}

// IsOpen reports whether the stream has an open file.
func (s *Stream) IsOpen() bool { return s.own.IsOpen() }

// Close closes the file. The stream fails if none is open.
func (s *Stream) Close() { s.require(s.own.close(), failBit) }

// Release is the destructor of a file stream.
func (s *Stream) Release() { s.own.close() }

// Buffer is rdbuf().
func (s *Stream) Buffer() *Buffer { return s.buffer }

// SetBuffer redirects the stream, and returns the buffer that it had.
func (s *Stream) SetBuffer(buffer *Buffer) *Buffer {
	old := exchange(&s.buffer, buffer)
	s.Clear(0)
	return old
}

func exchange[T any](p *T, value T) (old T) {
	old, *p = *p, value
	return old
}

// Good reports whether no state bit is set.
func (s *Stream) Good() bool { return s.state == 0 && s.buffer != nil }

// EOF reports whether input has met its end.
func (s *Stream) EOF() bool { return s.state&eofBit != 0 }

// Failed reports whether an operation has failed.
func (s *Stream) Failed() bool { return s.state&(failBit|badBit) != 0 }

// OK is the stream as a condition: nothing has failed.
func (s *Stream) OK() bool { return !s.Failed() }

// Bad reports whether the stream is broken.
func (s *Stream) Bad() bool { return s.state&badBit != 0 }

// State is rdstate().
func (s *Stream) State() int32 { return s.state }

// Clear replaces the state, and throws if the program asked for that.
func (s *Stream) Clear(state int32) {
	if s.state = state; s.buffer == nil {
		s.state |= badBit
	}
	if s.state&s.exceptions != 0 {
		cxx.ThrowStandard(cxx.ClassStreamFailure, "basic_ios::clear: iostream error")
	}
}

// AddState is setstate().
func (s *Stream) AddState(state int32) { s.Clear(s.state | state) }

// require adds state unless ok.
func (s *Stream) require(ok bool, state int32) *Stream {
	if !ok {
		s.AddState(state)
	}
	return s
}

// Exceptions returns the state bits that throw.
func (s *Stream) Exceptions() int32 { return s.exceptions }

// SetExceptions chooses the state bits that throw.
func (s *Stream) SetExceptions(mask int32) {
	s.exceptions = mask
	s.Clear(s.state)
}

func (s *Stream) tell(side int32) int64 {
	if s.Failed() {
		return -1
	}
	return s.buffer.seek(side, 0, io.SeekCurrent)
}

// TellGet is tellg().
func (s *Stream) TellGet() int64 { return s.require(s.Good(), failBit).tell(ModeIn) }

// TellPut is tellp().
func (s *Stream) TellPut() int64 { return s.tell(ModeOut) }

// SeekGet is seekg().
func (s *Stream) SeekGet(offset int64, whence int32) *Stream {
	s.state &^= eofBit
	return s.require(s.OK() && s.buffer.seek(ModeIn, offset, whence) >= 0, failBit)
}

// SeekPut is seekp().
func (s *Stream) SeekPut(offset int64, whence int32) *Stream {
	return s.require(s.OK() && s.buffer.seek(ModeOut, offset, whence) >= 0, failBit)
}
