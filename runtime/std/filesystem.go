package std

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"decuda/runtime/cxx"
)

// The values of std::filesystem::file_type.
const (
	typeNotFound  = -1
	typeRegular   = 1
	typeDirectory = 2
	typeUnknown   = 8
)

func checkFile(action string, err error) {
	if err != nil {
		cxx.ThrowStandard(cxx.ClassStreamFailure, "filesystem error: cannot "+action+": "+err.Error())
	}
}

// FileType returns the std::filesystem::file_type of what path leads to.
func FileType(path *String) int32 {
	switch info, err := os.Stat(path.String()); {
	case err != nil:
		return typeNotFound
	case info.IsDir():
		return typeDirectory
	case info.Mode().IsRegular():
		return typeRegular
	}
	return typeUnknown
}

// FileSize is std::filesystem::file_size.
func FileSize(path *String) uint64 {
	info, err := os.Stat(path.String())
	checkFile("get file size", err)
	return uint64(info.Size())
}

// CreateDirectory creates a directory, with its parents if asked, and reports whether it is new.
func CreateDirectory(path *String, parents bool) bool {
	if FileType(path) == typeDirectory {
		return false
	}
	create := os.Mkdir
	if parents {
		create = os.MkdirAll
	}
	checkFile("create directory", create(path.String(), 0o777))
	return true
}

// RemoveFile is std::filesystem::remove.
func RemoveFile(path *String) bool {
	err := os.Remove(path.String())
	if errors.Is(err, fs.ErrNotExist) {
		return false
	}
	checkFile("remove", err)
	return true
}

// CurrentPath is std::filesystem::current_path.
func CurrentPath() String {
	absolute, err := os.Getwd()
	checkFile("get current path", err)
	return NewString(filepath.ToSlash(absolute))
}

// ListDirectory returns the names in a directory, sorted.
func ListDirectory(path *String) Vector[String] {
	entries, err := os.ReadDir(path.String())
	checkFile("open directory", err)
	var names Vector[String]
	for _, entry := range entries {
		names.PushBack(NewString(entry.Name()))
	}
	return names
}
