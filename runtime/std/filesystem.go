package std

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"decuda/runtime/cxx"
	"decuda/runtime/libc"
)

// The values of std::filesystem::file_type.
const (
	typeNotFound  = -1
	typeRegular   = 1
	typeDirectory = 2
	typeUnknown   = 8
)

// checkFile throws a filesystem_error for err, and leaves its number in errno for a std::error_code.
func checkFile(action string, err error) {
	if err != nil {
		libc.SetErrno(err)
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

// RemoveAll is std::filesystem::remove_all. It returns the number of files and directories that there were.
func RemoveAll(path *String) (count uint64) {
	_ = filepath.WalkDir(path.String(), func(_ string, _ fs.DirEntry, err error) error { // RemoveAll reports what fails.
		if err == nil {
			count++
		}
		return nil
	})
	checkFile("remove all", os.RemoveAll(path.String()))
	return count
}

// RenameFile is std::filesystem::rename.
func RenameFile(from, to *String) { checkFile("rename", os.Rename(from.String(), to.String())) }

// CopyFile is std::filesystem::copy_file. It throws if there is a file in the way, unless it may overwrite that.
func CopyFile(from, to *String, overwrite bool) bool {
	if !overwrite && FileType(to) != typeNotFound {
		checkFile("copy file", fs.ErrExist)
	}
	info, err := os.Stat(from.String())
	checkFile("copy file", err)
	data, err := os.ReadFile(from.String())
	checkFile("copy file", err)
	checkFile("copy file", os.WriteFile(to.String(), data, info.Mode()))
	return true
}

// CanonicalPath is std::filesystem::canonical, for an absolute path.
func CanonicalPath(path *String) String {
	resolved, err := filepath.EvalSymlinks(path.String())
	checkFile("make canonical path", err)
	return NewString(filepath.ToSlash(resolved))
}

// TemporaryPath is std::filesystem::temp_directory_path.
func TemporaryPath() String { return NewString(filepath.ToSlash(os.TempDir())) }

// CurrentPath is std::filesystem::current_path.
func CurrentPath() String {
	absolute, err := os.Getwd()
	checkFile("get current path", err)
	return NewString(filepath.ToSlash(absolute))
}

// ListDirectory returns the names in a directory, sorted. If recursive, those within each directory follow its own.
func ListDirectory(path *String, recursive bool) (names Vector[String]) {
	checkFile("open directory", fs.WalkDir(os.DirFS(path.String()), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if names.PushBack(NewString(name)); entry.IsDir() && !recursive {
			return fs.SkipDir
		}
		return nil
	}))
	return names
}
