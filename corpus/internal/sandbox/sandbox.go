// Package sandbox gives a program a copy of its folder to run in, so that the files it writes can be found
// and the user's stay as they are. It is no defence against a hostile program.
package sandbox

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Beyond these bounds, files and folders are linked instead of copied.
const (
	maxCopiedBytes   = 256 << 20
	maxCopiedEntries = 2000
	// linkedParents is how far up a path such as ../../data still leads.
	linkedParents = 3
)

// copyTime is the modification time of every copy, so that any write shows.
var copyTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// A Box is the copy of a folder.
type Box struct {
	Dir     string
	scratch string
	bytes   int64
	entries int
}

// New copies the folder dir to somewhere below scratch, with links to what lies around it.
func New(dir, scratch string) (*Box, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	var path []string // from the top down
	top := dir
	for ; len(path) < linkedParents && filepath.Dir(top) != top; top = filepath.Dir(top) {
		path = append([]string{filepath.Base(top)}, path...)
	}
	b := &Box{Dir: scratch, scratch: scratch}
	for _, name := range path {
		if err := os.MkdirAll(filepath.Join(b.Dir, name), 0o777); err != nil {
			return nil, err
		}
		siblings, _ := os.ReadDir(top) // what cannot be listed or linked is simply not there
		for _, sibling := range siblings[:min(len(siblings), maxCopiedEntries)] {
			_ = os.Symlink(filepath.Join(top, sibling.Name()), filepath.Join(b.Dir, sibling.Name()))
		}
		top, b.Dir = filepath.Join(top, name), filepath.Join(b.Dir, name)
	}
	return b, b.copyTree(dir)
}

// copyTree goes breadth first, so that the files nearest the program are the ones copied.
func (b *Box) copyTree(root string) error {
	for queue := []string{"."}; len(queue) > 0; queue = queue[1:] {
		entries, err := os.ReadDir(filepath.Join(root, queue[0]))
		if err = ignorePermission(err); err != nil {
			return err
		}
		for _, entry := range entries {
			name := filepath.Join(queue[0], entry.Name())
			from, to := filepath.Join(root, name), filepath.Join(b.Dir, name)
			info, err := entry.Info()
			if err != nil || from == b.scratch || entry.Name() == ".git" {
				continue
			}
			b.entries++
			switch within := b.entries <= maxCopiedEntries; {
			case within && info.IsDir():
				queue, err = append(queue, name), os.Mkdir(to, 0o777)
			case within && info.Mode().IsRegular() && b.bytes+info.Size() <= maxCopiedBytes:
				b.bytes += info.Size()
				err = ignorePermission(copyFile(from, to, info.Mode()))
			default:
				err = os.Symlink(from, to)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// ignorePermission leaves out what the program could not read either, and what has vanished.
func ignorePermission(err error) error {
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func copyFile(from, to string, mode fs.FileMode) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, data, mode.Perm()), os.Chtimes(to, copyTime, copyTime))
}

// Written returns the first limit bytes of each file that has been written in the box, by its slash-separated path.
func (b *Box) Written(limit int64) (map[string][]byte, error) {
	written := map[string][]byte{}
	root := os.DirFS(b.Dir)
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		if info, err := entry.Info(); err != nil || info.ModTime().Equal(copyTime) {
			return err
		}
		f, err := root.Open(name)
		if err != nil {
			return err
		}
		written[name], err = io.ReadAll(io.LimitReader(f, limit))
		return errors.Join(err, f.Close())
	})
	return written, err
}
