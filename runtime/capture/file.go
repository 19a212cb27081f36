package capture

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

const (
	version    = 1
	maxDecoded = 2 << 30 // bytes of JSON
)

// A File is a capture. It is stored as JSON, compressed with gzip.
type File struct {
	Version int    `json:"version"`
	Calls   []Call `json:"launches"`
}

// A Call is one launch. It holds all of its input, so it can be repeated alone.
type Call struct {
	Kernel      string    `json:"kernel"` // its name in CUDA
	File        string    `json:"file"`   // the base name of its source
	Grid        [3]uint32 `json:"grid"`
	Block       [3]uint32 `json:"block"`
	SharedBytes uint64    `json:"sharedBytes,omitempty"`
	Args        []Arg     `json:"args"`
	Buffers     []Buffer  `json:"buffers"`
}

// An Arg is the bytes of a value or of a null pointer or, if it has none, a pointer to a part of a buffer.
type Arg struct {
	Value  []byte `json:"value,omitempty"`
	Buffer int    `json:"buffer,omitempty"`
	Offset int    `json:"offset,omitempty"`
	Bytes  int    `json:"bytes,omitempty"`
}

// A Buffer is the memory of arguments that overlap, or of a variable.
type Buffer struct {
	Variable string `json:"variable,omitempty"` // its name in CUDA
	// Layout is the size of an element on one line, and a line of "offset kind count name" for each field.
	Layout string `json:"layout,omitempty"`
	Before []byte `json:"before"`
	After  []byte `json:"after,omitempty"` // nil if the launch left it as it was
}

// Write replaces the named file, whole or not at all.
func (f File) Write(name string) error {
	f.Version = version
	var b bytes.Buffer
	compressor := gzip.NewWriter(&b)
	if err := cmp.Or(json.NewEncoder(compressor).Encode(f), compressor.Close(), os.MkdirAll(filepath.Dir(name), 0o777)); err != nil {
		return err
	}
	temporary := fmt.Sprint(name, ".", os.Getpid())
	if err := os.WriteFile(temporary, b.Bytes(), 0o666); err != nil {
		return errors.Join(err, os.RemoveAll(temporary))
	}
	return os.Rename(temporary, name)
}

// Read reads the named capture.
func Read(name string) (*File, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var f File
	decompressor, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(decompressor, maxDecoded)).Decode(&f)
	}
	switch {
	case f.Version > version:
		return nil, fmt.Errorf("%s has version %d, which needs a newer decuda; this one reads version %d", name, f.Version, version)
	case err != nil:
		return nil, fmt.Errorf("%s is truncated, larger than 2 GiB, or not a capture of launches: %w", name, err)
	case f.Version != version || slices.ContainsFunc(f.Calls, Call.isDamaged):
		return nil, fmt.Errorf("%s is damaged, or not a capture of launches", name)
	}
	return &f, nil
}

func (c Call) isDamaged() bool {
	return slices.ContainsFunc(c.Args, func(a Arg) bool {
		return a.Value == nil && (min(a.Buffer, a.Offset, a.Bytes) < 0 || a.Buffer >= len(c.Buffers) || a.Bytes > len(c.Buffers[a.Buffer].Before)-a.Offset)
	})
}
