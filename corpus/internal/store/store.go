// Package store reads and writes the files that record, diff and batch keep.
package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Write replaces the named file at once, so that an interruption leaves the old one or the new one.
func Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(name), fmt.Sprintf(".%s.%d", filepath.Base(name), os.Getpid()))
	err := os.WriteFile(temporary, data, 0o666)
	if err == nil {
		err = os.Rename(temporary, name)
	}
	return cmp.Or(err, os.RemoveAll(temporary))
}

// WriteJSON is Write for a value.
func WriteJSON[T any](name string, value T) error {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return Write(name, b.Bytes())
}

// ReadText reads a file that a person saved: UTF-8, or whatever its byte order mark says.
func ReadText(name string) ([]byte, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	return data, err
}

// ReadJSON reads a file with a "version" field, which must be version. Fields that T lacks are errors.
func ReadJSON[T any](name string, version int) (value T, err error) {
	data, err := ReadText(name)
	if err != nil {
		return value, err
	}
	return DecodeJSON[T](name, data, version)
}

// DecodeJSON is ReadJSON for data that has been read.
func DecodeJSON[T any](name string, data []byte, version int) (value T, err error) {
	var head struct{ Version int }
	if err := json.Unmarshal(data, &head); err != nil {
		return value, JSONError(name, data, err)
	}
	if head.Version > version {
		return value, fmt.Errorf("%s has version %d, which needs a newer decuda; this one reads version %d", name, head.Version, version)
	}
	if head.Version != version {
		return value, fmt.Errorf(`%s lacks "version": %d`, name, version)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&value); err != nil {
		return value, JSONError(name, data, err)
	}
	return value, nil
}

// JSONError adds the file and, where it is known, the line to an error in decoding data.
func JSONError(name string, data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:max(offset-1, 0)], []byte("\n")) }
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("%s:%d: this is not plain JSON: %w", name, line(e.Offset), err)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s:%d: %s cannot be a JSON %s", name, line(e.Offset), cmp.Or(e.Field, "the file"), e.Value)
	}
	return fmt.Errorf("%s is not valid: %w", name, err)
}
