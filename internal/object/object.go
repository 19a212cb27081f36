// Package object reads and writes the object files of "decuda nvcc".
//
// Go is generated from a whole program, so an object holds no code: it holds the text of a translation unit and
// its flags, and the link converts all units together. The file is the line "decuda object N", where N is the
// version of the format, and then a list of Units as JSON.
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

// Write makes an object file of any number of units. It appears whole or not at all.
func Write(name string, units ...*Unit) error {
	body, err := json.Marshal(units)
	if err != nil {
		return err
	}
	partial := fmt.Sprintf("%s.%d.partial", name, os.Getpid())
	if err := os.WriteFile(partial, fmt.Appendf(nil, "%s%d\n%s\n", magic, version, body), 0o666); err != nil {
		_ = os.Remove(partial) // It may not exist.
		return err
	}
	return os.Rename(partial, name)
}

// IsObject reports whether the name is that of an object file or of an archive of them.
func IsObject(name string) bool {
	switch filepath.Ext(name) {
	case ".o", ".obj", ".a", ".lib", ".so", ".lo":
		return true
	}
	return false
}

var errForeign = errors.New(`it was not compiled by decuda; remove it and build again with NVCC, CXX and CC all set to "decuda nvcc"`)

// Load returns the units of an object file, or of an archive of them.
func Load(name string) ([]*Unit, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	members := [][]byte{data}
	if bytes.HasPrefix(data, []byte(archiveMagic)) {
		if members, err = archiveMembers(data); err != nil {
			return nil, fmt.Errorf("cannot link %s: %w", name, err)
		}
	}
	var units []*Unit
	for _, member := range members {
		found, err := decode(member)
		if err != nil {
			return nil, fmt.Errorf("cannot link %s: %w", name, err)
		}
		units = append(units, found...)
	}
	return units, nil
}

func decode(data []byte) ([]*Unit, error) {
	header, body, _ := bytes.Cut(data, []byte("\n"))
	number, ours := bytes.CutPrefix(header, []byte(magic))
	if !ours {
		return nil, errForeign
	}
	if n, err := strconv.Atoi(string(number)); err != nil || n > version {
		return nil, fmt.Errorf("it has format %q, and this decuda reads up to %d", number, version)
	}
	var units []*Unit
	if err := json.Unmarshal(body, &units); err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	for _, u := range units {
		if u == nil || !u.Sources.isWhole() {
			return nil, errors.New("it is damaged: it lacks the text of a source")
		}
	}
	return units, nil
}

func (s Sources) isWhole() bool {
	for _, index := range s.Found {
		if index < 0 || index >= len(s.Files) {
			return false
		}
	}
	return true
}
