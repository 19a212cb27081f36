// Package recording defines what is kept of a program's runs on a GPU, and the file that holds it.
package recording

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"decuda/corpus/internal/store"
)

// Version is the version of the format.
const Version = 1

// A Recording is a program's behaviour on a GPU.
type Recording struct {
	Version   int      `json:"version"`
	GPU       string   `json:"gpu"`
	CUDA      string   `json:"cuda"`
	NVCCFlags []string `json:"nvccFlags"`
	Sources   []Source `json:"sources"`
	Launches  Source   `json:"launches,omitzero"` // what was replayed, if the sources have no main function
	Flags     Flags    `json:"flags"`
	Args      []string `json:"args,omitempty"`
	Stdin     []byte   `json:"stdin,omitempty"`
	Ignore    Ignore   `json:"ignore,omitzero"`
	Run       Run      `json:"run"`
	// Reruns hold, for each further run, only the downloads and texts that differ from Run's.
	Reruns []Run `json:"reruns"`
}

// A Source is a file of the program. Its path is relative to the folder of the first.
type Source struct {
	Path     string `json:"path"`
	Digest   string `json:"digest"`
	Compiled bool   `json:"compiled,omitempty"` // as opposed to included
}

// Flags are those that decide what the program means. Paths are relative to the folder of the first source.
type Flags struct {
	IncludeDirs   []string `json:"includeDirs,omitempty"`
	Defines       []string `json:"defines,omitempty"`
	Undefines     []string `json:"undefines,omitempty"`
	ForceIncludes []string `json:"forceIncludes,omitempty"`
	Arch          int      `json:"arch"`
	StrictFP      bool     `json:"strictFP,omitempty"`
}

// Ignore lists what the user wants left out of comparisons.
type Ignore struct {
	Sites  []string `json:"sites,omitempty"`  // FILE:LINE of a download, or the path of a file that the program writes
	Output []string `json:"output,omitempty"` // regular expressions for lines
}

// A Run is what one run did.
type Run struct {
	Status int `json:"status"`
	// Texts holds the files written, by path, and the standard output, as Stdout.
	Texts map[string]Text `json:"texts,omitempty"`
	// Downloads are in order. Of a great many, some are left out; Count and Digest cover all.
	Downloads []Download `json:"downloads,omitempty"`
	Count     int        `json:"count"`
	Digest    string     `json:"digest"`
}

// Stdout is the key of the standard output in Run.Texts.
const Stdout = ""

// Download returns the download with that index, or nil.
func (r *Run) Download(index int) *Download {
	if i, found := slices.BinarySearchFunc(r.Downloads, index, func(d Download, index int) int { return d.Index - index }); found {
		return &r.Downloads[i]
	}
	return nil
}

// Without returns r without the downloads and texts that first has too. A text that r lacks becomes a Missing one.
func (r Run) Without(first *Run) Run {
	r.Downloads = slices.DeleteFunc(slices.Clone(r.Downloads), func(d Download) bool {
		other := first.Download(d.Index)
		return other != nil && other.Digest == d.Digest
	})
	texts := map[string]Text{}
	for name, text := range first.Texts {
		if again, ok := r.Texts[name]; !ok {
			texts[name] = Text{Missing: true}
		} else if again.Digest != text.Digest {
			texts[name] = again
		}
	}
	r.Texts = texts
	return r
}

// SourceDigest returns the digest of a source file, whatever its line ends.
func SourceDigest(data []byte) string {
	return digest(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// Encode returns the file's contents: JSON, compressed with gzip.
func (r *Recording) Encode() ([]byte, error) {
	var b bytes.Buffer
	compressor := gzip.NewWriter(&b)
	err := cmp.Or(json.NewEncoder(compressor).Encode(r), compressor.Close())
	return b.Bytes(), err
}

// Write stores r in the named file, whole or not at all.
func (r *Recording) Write(name string) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return store.Write(name, data)
}

// maxDecoded bounds the JSON of a recording, in bytes.
const maxDecoded = 2 << 30

// Read reads the named recording.
func Read(name string) (*Recording, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return Decode(name, data)
}

// Decode is Read for data that has been read.
func Decode(name string, data []byte) (*Recording, error) {
	decompressor, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(decompressor, maxDecoded+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
		return nil, fmt.Errorf("the recording %s is truncated", name)
	case err != nil:
		return nil, fmt.Errorf("%s is not a recording, or is damaged: %w", name, err)
	case len(data) > maxDecoded:
		return nil, fmt.Errorf("the recording %s passes the limit of %d GiB", name, maxDecoded>>30)
	}
	r, err := store.DecodeJSON[Recording](name, data, Version)
	if err != nil {
		return nil, err
	}
	if !r.Run.isValid() || slices.ContainsFunc(r.Reruns, func(run Run) bool { return !run.isValid() }) {
		return nil, fmt.Errorf("the recording %s is damaged: its downloads or texts are inconsistent", name)
	}
	return &r, nil
}

func (r Run) isValid() bool {
	for _, text := range r.Texts {
		if text.Stride < 0 || text.Lines < 0 {
			return false
		}
	}
	for i, d := range r.Downloads {
		if !d.isValid() || d.Index >= r.Count || i > 0 && d.Index <= r.Downloads[i-1].Index {
			return false
		}
	}
	return true
}
