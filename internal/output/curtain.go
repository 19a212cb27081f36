package output

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A curtain makes many renames in a folder one event. While it is drawn, the folder is elsewhere, and hard links
// to its old files stand in its place. Opening it brings back the folder itself, so a shell that is in it stays there.
type curtain struct {
	dir, hidden string   // absolute
	parent      *os.File // locked, since the hidden name is the same for every conversion into dir
	existed     bool
}

const hiddenPrefix = ".decuda-hidden-"

var errOwnFolders = errors.New("the folder has subfolders of the user's")

// drawCurtain hides dir, whose only subfolder may be runtimeDir. It fails where folders cannot be exchanged.
func drawCurtain(dir, runtimeDir string) (c *curtain, err error) {
	c = &curtain{dir: dir, hidden: filepath.Join(filepath.Dir(dir), hiddenPrefix+filepath.Base(dir))}
	if c.parent, err = lockFolder(filepath.Dir(dir)); err != nil {
		return nil, err
	}
	// What a killed conversion left there is a duplicate of what dir holds, or unfinished.
	if err = os.RemoveAll(c.hidden); err == nil {
		err = c.draw(runtimeDir)
	}
	if err != nil {
		return nil, errors.Join(err, c.release())
	}
	return c, nil
}

func (c *curtain) draw(runtimeDir string) error {
	info, err := os.Lstat(c.dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return os.Mkdir(c.hidden, 0o777)
	case err != nil:
		return err
	case !info.IsDir():
		return errors.ErrUnsupported
	}
	c.existed = true
	err = filepath.WalkDir(c.dir, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
			return os.Link(path, c.behind(path))
		case path != c.dir && !isWithin(path, runtimeDir) && !isWithin(runtimeDir, path):
			return errOwnFolders
		}
		return os.Mkdir(c.behind(path), info.Mode().Perm())
	})
	if err != nil {
		return err
	}
	return exchange(c.dir, c.hidden)
}

func isWithin(path, dir string) bool {
	return path == dir || strings.HasPrefix(path, dir+string(filepath.Separator))
}

// behind returns where an absolute path is while the curtain is drawn.
func (c *curtain) behind(path string) string {
	if isWithin(path, c.dir) {
		return c.hidden + path[len(c.dir):]
	}
	return path
}

// open shows the changed folder.
func (c *curtain) open() error {
	if c.existed {
		return exchange(c.dir, c.hidden)
	}
	return os.Rename(c.hidden, c.dir)
}

// release removes whatever is hidden: the stand-in after open, and otherwise a new folder that is unfinished.
func (c *curtain) release() error {
	return errors.Join(os.RemoveAll(c.hidden), c.parent.Close())
}
