package output

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// While files are being replaced, this one keeps a mixture of old and new from compiling.
const (
	markerName = "decuda_incomplete.go"
	markerText = "decuda was interrupted while it wrote this folder: convert again.\n"
)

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

// commit carries out the updates of a package and of its runtime. All data is on the disk before any file is
// replaced, so a full disk changes nothing.
func commit(converted, runtime *update) (err error) {
	dir, err := filepath.Abs(converted.dir)
	if err != nil {
		return err
	}
	if err := removeLeftovers(dir); err != nil {
		return err
	}
	if converted.isCurrent() && runtime.isCurrent() {
		return os.RemoveAll(filepath.Join(dir, markerName))
	}
	c, err := drawCurtain(dir, runtime.dir)
	if err != nil { // the marker must do
		return replace(dir, existingAncestor(dir), converted, runtime)
	}
	defer func() { err = errors.Join(err, c.release()) }()
	hiddenPackage, hiddenRuntime := *converted, *runtime
	hiddenPackage.dir, hiddenRuntime.dir = c.hidden, c.behind(runtime.dir)
	if err = replace(c.hidden, c.hidden, &hiddenPackage, &hiddenRuntime); err != nil && !c.existed {
		return err
	}
	return errors.Join(err, c.open())
}

// replace stages the updates in a new folder below scratch, and then renames their files while dir is marked.
func replace(dir, scratch string, updates ...*update) (err error) {
	staging, err := os.MkdirTemp(scratch, stagingPrefix)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(staging)) }()
	marker := filepath.Join(dir, markerName)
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
			return err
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
