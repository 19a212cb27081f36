package output

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// While files are being replaced, this one keeps a mixture of old and new from compiling.
const (
	markerName = "decuda_incomplete.go"
	markerText = "decuda was interrupted while it wrote this folder: convert again.\n"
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

// stagingPrefix starts with a dot, so that the go command ignores the folder.
const stagingPrefix = ".decuda-staging-"

// removeLeftovers removes what a killed conversion had staged in dir.
func removeLeftovers(dir string) (err error) {
	entries, _ := os.ReadDir(dir) // a new folder has none
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), stagingPrefix) {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

// A step of a commit moves a staged file into place or, if from is empty, removes one.
type step struct{ from, to string }

// stage writes the new files below the folder staging, and returns the steps that put them in place.
func (u *update) stage(staging string) (steps []step, err error) {
	put := func(name string, data []byte) {
		from := filepath.Join(staging, strconv.Itoa(len(steps)))
		err = errors.Join(err, os.WriteFile(from, data, 0o666))
		steps = append(steps, step{from, filepath.Join(u.dir, name)})
	}
	interim := u.next
	interim.Replacing = u.current
	put(manifestName, interim.encode())
	if u.goMod != nil {
		put("go.mod", u.goMod)
	}
	for _, name := range u.changed {
		put(name, u.wanted[name])
	}
	for _, name := range u.stale {
		steps = append(steps, step{to: filepath.Join(u.dir, name)})
	}
	put(manifestName, u.next.encode())
	return steps, err
}

// commit carries out the updates; the first is that of the converted package. All data is on the disk
// before any file is replaced, so a full disk changes nothing.
func commit(updates ...*update) (err error) {
	marker := filepath.Join(updates[0].dir, markerName)
	if err := removeLeftovers(updates[0].dir); err != nil {
		return err
	}
	if !slices.ContainsFunc(updates, func(u *update) bool { return !u.isCurrent() }) {
		return os.RemoveAll(marker)
	}
	staging, err := os.MkdirTemp(existingAncestor(updates[0].dir), stagingPrefix)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	steps := []step{{filepath.Join(staging, markerName), marker}}
	if err := os.WriteFile(steps[0].from, []byte(markerText), 0o666); err != nil {
		return err
	}
	for i, u := range updates {
		folder := filepath.Join(staging, strconv.Itoa(i))
		if err := os.Mkdir(folder, 0o777); err != nil {
			return err
		}
		more, err := u.stage(folder)
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", u.dir, err)
		}
		steps = append(steps, more...)
	}
	for _, s := range append(steps, step{to: marker}) {
		if err := s.do(); err != nil {
			return err
		}
	}
	return nil
}

func (s step) do() error {
	if s.from == "" {
		err := os.Remove(s.to)
		_ = os.Remove(filepath.Dir(s.to)) // succeeds only if the folder is now empty
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.to), 0o777); err != nil {
		return err
	}
	return os.Rename(s.from, s.to)
}

func existingAncestor(dir string) string {
	for {
		if _, err := os.Stat(dir); err == nil || filepath.Dir(dir) == dir {
			return dir
		}
		dir = filepath.Dir(dir)
	}
}
