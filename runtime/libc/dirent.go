package libc

import "os"

// Dir is DIR: the entries of a directory, as they were when it was opened.
type Dir struct {
	fd      int32
	entries []Dirent
	read    int
}

// Dirent is the part of struct dirent that programs read.
type Dirent struct {
	Type uint8
	Name [256]int8
}

// Opendir is opendir. The entries come in the order of their names.
func Opendir(path string) *Dir {
	const directory, regular, link = 4, 8, 10
	found, err := os.ReadDir(path)
	if status(err) != 0 {
		return nil
	}
	d := &Dir{fd: Open(path, 0)}
	add := func(name string, kind uint8) {
		entry := Dirent{Type: kind}
		Snprintf(entry.Name[:], uint64(len(entry.Name)), "%s", name)
		d.entries = append(d.entries, entry)
	}
	add(".", directory)
	add("..", directory)
	for _, entry := range found {
		add(entry.Name(), map[os.FileMode]uint8{os.ModeDir: directory, 0: regular, os.ModeSymlink: link}[entry.Type()])
	}
	return d
}

// Readdir is readdir.
func Readdir(d *Dir) *Dirent {
	if d.read == len(d.entries) {
		return nil
	}
	d.read++
	return &d.entries[d.read-1]
}

// Rewinddir is rewinddir.
func Rewinddir(d *Dir) { d.read = 0 }

// Closedir is closedir.
func Closedir(d *Dir) int32 { return Close(d.fd) }

// Dirfd is dirfd.
func Dirfd(d *Dir) int32 { return d.fd }
