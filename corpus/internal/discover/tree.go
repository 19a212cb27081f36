package discover

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Tree finds the headers and sources that a program lacks among all the files below a folder.
type Tree struct {
	byName map[string][]string // absolute paths
}

// ReadTree lists the files below top, leaving out hidden folders and exclude.
func ReadTree(top, exclude string) Tree {
	t := Tree{map[string][]string{}}
	// What cannot be read holds nothing that a program could use.
	_ = fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(top, name); {
		case err != nil:
		case entry.IsDir() && (path == exclude || path != top && strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case isHeader(path) || isSource(path):
			t.byName[entry.Name()] = append(t.byName[entry.Name()], path)
		}
		return nil
	})
	return t
}

// AddFolderOf adds to p's include path the folder from which the nearest header of that name can be reached.
func (t Tree) AddFolderOf(p *Program, header string) (added bool) {
	suffix := string(filepath.Separator) + filepath.Clean(header)
	candidates := slices.DeleteFunc(slices.Clone(t.byName[filepath.Base(header)]), func(path string) bool { return !strings.HasSuffix(path, suffix) })
	path, found := nearest(candidates, p.Dir)
	return found && addPath(&p.IncludeDirs, relative(p.Dir, strings.TrimSuffix(path, suffix)))
}

// AddSourceOf adds to p the nearest source that has the stem of a header and no main function.
func (t Tree) AddSourceOf(p *Program, header string) (added bool) {
	if !isHeader(header) || slices.ContainsFunc(p.Files, func(file string) bool { return stem(file) == stem(header) }) {
		return false
	}
	var candidates []string
	for _, extension := range sourceExtensions {
		candidates = append(candidates, t.byName[stem(header)+extension]...)
	}
	path, found := nearest(candidates, filepath.Dir(header))
	return found && !glance(path).hasMain && addPath(&p.Files, relative(p.Dir, path))
}

// nearest returns the path that shares the most folders with dir. If two are equally near, it chooses neither.
func nearest(paths []string, dir string) (path string, found bool) {
	best := -1
	for _, candidate := range paths {
		switch shared := len(commonFolder([]string{dir, filepath.Dir(candidate)})); {
		case shared > best:
			best, path, found = shared, candidate, true
		case shared == best:
			found = false
		}
	}
	return path, found
}

func addPath(list *[]string, path string) bool {
	if slices.Contains(*list, path) {
		return false
	}
	*list = append(slices.Clip(*list), path)
	return true
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
