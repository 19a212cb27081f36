package output

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// An update brings one folder from the files in its manifest to the wanted ones.
type update struct {
	dir     string
	wanted  map[string][]byte // by slash-separated path
	goMod   []byte            // to be created, if not nil; it is the user's from then on
	old     manifest
	next    manifest
	changed []string          // wanted files that are missing or differ
	stale   []string          // files of decuda's that are no longer wanted
	current map[string]string // the hashes of the files in changed and stale that exist
}

// plan finds what must change, and refuses to lose the user's work.
func (u *update) plan(force bool) error {
	u.next.Files, u.current = map[string]string{}, map[string]string{}
	for name, data := range u.wanted {
		u.next.Files[name] = hashOf(data)
	}
	for _, name := range (manifest{Files: u.next.Files, Replacing: u.listed()}).names() {
		path := filepath.Join(u.dir, name)
		_, wanted := u.wanted[name]
		data, err := os.ReadFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			if wanted {
				u.changed = append(u.changed, name)
			}
			continue
		case err != nil:
			return err
		}
		hash := hashOf(data)
		if hash == u.next.Files[name] {
			continue
		}
		if !force && !u.old.wrote(name, hash) {
			return u.refusal(name)
		}
		if u.current[name] = hash; wanted {
			u.changed = append(u.changed, name)
		} else {
			u.stale = append(u.stale, name)
		}
	}
	return nil
}

func (u *update) listed() map[string]string {
	listed := map[string]string{}
	maps.Copy(listed, u.old.Replacing)
	maps.Copy(listed, u.old.Files)
	return listed
}

func (u *update) refusal(name string) error {
	cause := "was not written by decuda"
	if slices.Contains(u.old.names(), name) {
		cause = "has been edited since decuda wrote it"
	}
	return &Refusal{filepath.Join(u.dir, name) + " " + cause + ", and would be lost", "choose another folder with -o, or overwrite it with --force"}
}

// outdated returns the paths that the update would change.
func (u *update) outdated() []string {
	var paths []string
	if _, err := os.Stat(filepath.Join(u.dir, markerName)); err == nil {
		paths = append(paths, filepath.Join(u.dir, markerName))
	}
	for _, name := range slices.Concat(u.changed, u.stale) {
		paths = append(paths, filepath.Join(u.dir, name))
	}
	return paths
}

func (u *update) isCurrent() bool {
	return u.goMod == nil && len(u.changed)+len(u.stale) == 0 && bytes.Equal(u.old.encode(), u.next.encode())
}
