// Package runcache keeps the executables that "decuda run" has built.
//
// A key stands for a command line. Its index file lists the paths that the last conversion consulted, and
// the executable is named by the key and the contents of those paths. Files appear by renaming, so
// concurrent runs need no lock.
package runcache

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"decuda/internal/fingerprint"
	"decuda/internal/gotool"
)

// DefaultLimit is the size in bytes above which the least recently used files go.
const DefaultLimit = 1 << 30

// grace protects a file that another run may be about to start, or is still building.
const grace = 10 * time.Minute

// A Cache is a folder of executables.
type Cache struct {
	Dir   string
	Limit int64
}

// Default returns the user's cache, which the environment variable DECUDA_CACHE can move.
func Default() (Cache, error) {
	dir := os.Getenv("DECUDA_CACHE")
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return Cache{}, errors.Join(err, errors.New("name a folder for the cache in DECUDA_CACHE"))
		}
		dir = filepath.Join(user, "decuda")
	}
	dir, err := filepath.Abs(filepath.Join(dir, "run-v1"))
	return Cache{dir, DefaultLimit}, err
}

// A Builder builds executable, using the empty folder scratch, and returns the paths that it consulted.
type Builder func(scratch, executable string) (consulted []string, err error)

// Executable returns the program for key, and builds it unless its inputs are unchanged.
func (c Cache) Executable(key string, build Builder) (path string, err error) {
	index := filepath.Join(c.Dir, key+".index")
	if listed, err := os.ReadFile(index); err == nil {
		path, now := c.path(key, strings.Split(string(listed), "\x00")), time.Now()
		if cmp.Or(os.Chtimes(path, now, now), os.Chtimes(index, now, now)) == nil {
			return path, nil
		}
	}
	if err := os.MkdirAll(c.Dir, 0o777); err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp("", "decuda-run-")
	if err != nil {
		return "", err
	}
	staging, err := os.MkdirTemp(c.Dir, "staging-")
	defer func() { err = errors.Join(err, os.RemoveAll(scratch), os.RemoveAll(staging)) }()
	if err != nil {
		return "", err
	}
	start, built := time.Now(), filepath.Join(staging, "program")
	consulted, err := build(scratch, built)
	if err != nil {
		return "", err
	}
	path = c.path(key, consulted)
	if changedSince(consulted, start) {
		// Nobody knows which contents were converted, so no later run may find this one.
		path = c.path(key+filepath.Base(staging), consulted)
	}
	listed := filepath.Join(staging, "index")
	err = cmp.Or(os.WriteFile(listed, []byte(strings.Join(consulted, "\x00")), 0o666), os.Rename(built, path), os.Rename(listed, index))
	c.trim()
	return path, err
}

func (c Cache) path(key string, consulted []string) string {
	name := fingerprint.Strings(append([]string{key, fingerprint.Files(consulted)}, consulted...)...)
	return filepath.Join(c.Dir, gotool.Executable(name))
}

// changedSince reports whether a file has been written since start, or is no plain file and so cannot be read twice.
func changedSince(paths []string, start time.Time) bool {
	return slices.ContainsFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && !info.IsDir() && (!info.Mode().IsRegular() || info.ModTime().After(start) && info.ModTime().Before(time.Now()))
	})
}

// files returns what the cache holds, the most recently used first.
func (c Cache) files() []fs.FileInfo {
	entries, _ := os.ReadDir(c.Dir) // a cache that cannot be listed has nothing to trim or count
	var infos []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			infos = append(infos, info)
		}
	}
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return infos
}

func (c Cache) trim() {
	var total int64
	for _, info := range c.files() {
		if total += info.Size(); (total > c.Limit || info.IsDir()) && time.Since(info.ModTime()) > grace {
			_ = os.RemoveAll(filepath.Join(c.Dir, info.Name())) // the next run tries again
		}
	}
}

// Size returns the bytes that the cache holds.
func (c Cache) Size() (total int64) {
	for _, info := range c.files() {
		total += info.Size()
	}
	return total
}

// Clean empties the cache.
func (c Cache) Clean() error { return os.RemoveAll(c.Dir) }
