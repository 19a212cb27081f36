// Package object reads and writes the object files of "decuda nvcc".
//
// Go is generated from a whole program, so an object holds no code: it holds the text of a translation unit and
// its flags, and the link converts all units together. The file is the line "decuda object N", where N is the
// version of the format, and then a Unit as JSON.
package object

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

const (
	magic   = "decuda object "
	version = 1
)

// Language is the language of a unit.
type Language string

// The languages, by the names that -x gives them.
const (
	CUDA Language = "cu"
	CXX  Language = "c++"
	C    Language = "c"
)

// A Unit is a source file as it was compiled.
type Unit struct {
	File          string   `json:"file"`
	Language      Language `json:"language"`
	IncludeDirs   []string `json:"includeDirs,omitempty"`
	Defines       []string `json:"defines,omitempty"`
	Undefines     []string `json:"undefines,omitempty"`
	ForceIncludes []string `json:"forceIncludes,omitempty"`
	Arch          int      `json:"arch,omitempty"`
	StrictFP      bool     `json:"strictFP,omitempty"`
	Sources       Sources  `json:"sources"`
}

// Sources are the files that a unit read, so that editing them does not change its object.
type Sources struct {
	Files []File `json:"files"`
	// Found maps each path that the unit looked for and found to its index in Files.
	Found map[string]int `json:"found"`
}

// A File is one source file, decoded.
type File struct {
	Name string `json:"name"`
	Text []byte `json:"text"` // bytes, since a string literal need not be UTF-8
}

// Encode returns the content of u's object file.
func (u *Unit) Encode() ([]byte, error) {
	body, err := json.Marshal(u)
	return fmt.Appendf(nil, "%s%d\n%s\n", magic, version, body), err
}

// IsObject reports whether the name is that of an object file or of an archive of them.
func IsObject(name string) bool {
	switch filepath.Ext(name) {
	case ".o", ".obj", ".a", ".lib", ".so", ".lo":
		return true
	}
	return false
}

// ErrForeign says that a file is the work of another compiler.
var ErrForeign = errors.New("it was not compiled by decuda")

// Load returns the unit of an object file, or those of an archive.
func Load(name string) ([]*Unit, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	members := [][]byte{data}
	if bytes.HasPrefix(data, []byte(archiveMagic)) {
		if members, err = archiveMembers(data); err != nil {
			return nil, err
		}
	}
	var units []*Unit
	for _, member := range members {
		found, err := decode(member)
		if err != nil {
			return nil, err
		}
		units = append(units, found...)
	}
	return units, nil
}

// decode reads the units of an object. There are none in that of a device link, and several in a library's.
func decode(data []byte) ([]*Unit, error) {
	var units []*Unit
	for {
		header, rest, _ := bytes.Cut(data, []byte("\n"))
		number, ours := bytes.CutPrefix(header, []byte(magic))
		if !ours {
			return nil, ErrForeign
		}
		if n, err := strconv.Atoi(string(number)); err != nil || n > version {
			return nil, fmt.Errorf("it has format %q, and this decuda reads up to %d", number, version)
		}
		body, rest, _ := bytes.Cut(rest, []byte("\n"))
		var u *Unit
		if err := json.Unmarshal(body, &u); err != nil {
			return nil, fmt.Errorf("it is damaged: %w", err)
		}
		if u != nil {
			if err := u.Sources.validate(); err != nil {
				return nil, err
			}
			units = append(units, u)
		}
		if data = rest; len(data) == 0 {
			return units, nil
		}
	}
}

func (s Sources) validate() error {
	for name, index := range s.Found {
		if index < 0 || index >= len(s.Files) {
			return fmt.Errorf("it is damaged: it lacks the text of %s", name)
		}
	}
	return nil
}
