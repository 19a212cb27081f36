// Package output writes a converted package, the runtime that it imports and, outside a module, a go.mod.
// It writes all or nothing, and never loses a file of the user's.
package output

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"go/version"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

const (
	// StandaloneModule is the same for every program, so that Go's build cache compiles the runtime once for all.
	StandaloneModule = "decuda.local/program"
	runtimeFolder    = "decudart"
	// StandaloneRuntime is the usual import path of the runtime in that module.
	StandaloneRuntime = StandaloneModule + "/" + runtimeFolder

	// GoVersion is the oldest Go that builds converted code.
	GoVersion = "1.26"
)

// A Refusal is an error that the user can mend.
type Refusal struct{ Cause, Hint string }

func (r *Refusal) Error() string { return r.Cause }

// A Target is the place of a converted package.
type Target struct {
	Dir, RuntimeDir string
	RuntimePath     string // the import path of RuntimeDir
	Standalone      bool   // Dir is the root of a module that decuda makes
	goMod           string // the user's, if not Standalone
}

// Locate finds the module that holds dir or, if standalone or there is none, plans one there.
// An empty runtimeDir means the usual place in the module.
func Locate(dir, runtimeDir string, standalone bool) (Target, error) {
	if info, err := os.Stat(existingAncestor(dir)); err == nil && !info.IsDir() {
		return Target{}, &Refusal{fmt.Sprintf("cannot make the folder %s: %s is a file", dir, existingAncestor(dir)), "choose another folder with -o"}
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return Target{}, err
	}
	t := Target{Dir: dir}
	var root, modulePath string
	if !standalone {
		if root, modulePath, err = findModule(absolute); err != nil {
			return Target{}, err
		}
	}
	if t.Standalone = root == "" || root == absolute && modulePath == StandaloneModule; t.Standalone {
		root, modulePath = absolute, StandaloneModule
	} else {
		t.goMod = filepath.Join(root, "go.mod")
	}
	if t.RuntimeDir, err = filepath.Abs(cmp.Or(runtimeDir, filepath.Join(root, runtimeFolder))); err != nil {
		return Target{}, err
	}
	below, err := filepath.Rel(root, t.RuntimeDir)
	if err != nil || !filepath.IsLocal(below) || t.RuntimeDir == absolute {
		return Target{}, &Refusal{fmt.Sprintf("the runtime's folder %s must lie in the module at %s, and differ from the package's", t.RuntimeDir, root),
			"choose other folders with --runtime and -o"}
	}
	t.RuntimePath = path.Join(modulePath, filepath.ToSlash(below))
	if err := module.CheckImportPath(t.RuntimePath); err != nil {
		return Target{}, &Refusal{fmt.Sprintf("Go cannot import the runtime: %v", err), "choose another folder with --runtime"}
	}
	return t, nil
}

// findModule returns the root and the path of the module that holds dir, or empty strings.
func findModule(dir string) (root, modulePath string, err error) {
	for root = dir; ; root = filepath.Dir(root) {
		name := filepath.Join(root, "go.mod")
		data, err := os.ReadFile(name)
		// The go command too ignores a go.mod in the temporary directory itself.
		if err == nil && root != filepath.Clean(os.TempDir()) {
			modulePath, err = readModule(name, data)
			return root, modulePath, err
		}
		if filepath.Dir(root) == root {
			return "", "", nil
		}
	}
}

func readModule(name string, data []byte) (modulePath string, err error) {
	file, err := modfile.ParseLax(name, data, nil)
	switch {
	case err != nil:
		return "", err
	case file.Module == nil:
		return "", fmt.Errorf("%s names no module", name)
	case file.Go == nil || version.Compare("go"+file.Go.Version, "go"+GoVersion) < 0:
		return "", &Refusal{fmt.Sprintf("converted code needs Go %s, and %s asks for an older one", GoVersion, name),
			"run: go mod edit -go=" + GoVersion}
	}
	return file.Module.Mod.Path, nil
}

// A Package is what the emitter made.
type Package struct {
	Files   map[string][]byte
	Imports []string // folders of the runtime
	Runtime fs.FS    // the runtime's source
}

// Write puts p at t. Unless force, it refuses to replace a file that decuda did not write or that has been edited.
func (t Target) Write(p Package, force bool) (err error) {
	if !t.Standalone {
		// Conversions into one module share its runtime. The go command locks go.mod in the same way.
		lock, lockErr := lockedfile.OpenFile(t.goMod, os.O_RDWR, 0)
		if lockErr != nil {
			return lockErr
		}
		defer func() { err = errors.Join(err, lock.Close()) }()
	}
	updates, err := t.plan(p, force)
	if err != nil {
		return err
	}
	if err := commit(updates[0], updates[1]); err != nil {
		return fmt.Errorf("cannot write %s: %w", t.Dir, err)
	}
	return nil
}

// Outdated returns the files that Write would add, change or remove.
func (t Target) Outdated(p Package) ([]string, error) {
	updates, err := t.plan(p, true)
	var paths []string
	for _, u := range updates {
		paths = append(paths, u.outdated()...)
	}
	return paths, err
}

func (t Target) plan(p Package, force bool) (updates []*update, err error) {
	converted := &update{dir: t.Dir, wanted: p.Files}
	if converted.old, err = readManifest(t.Dir); err != nil {
		return nil, err
	}
	runtime, err := t.runtimeUpdate(p)
	if err != nil {
		return nil, err
	}
	if t.Standalone {
		// A go.mod that is there stays: the user may have added requirements.
		if _, err := os.Stat(filepath.Join(t.Dir, "go.mod")); err != nil {
			converted.goMod = fmt.Appendf(nil, "module %s\n\ngo %s\n", StandaloneModule, GoVersion)
		}
	}
	updates = []*update{converted, runtime}
	return updates, cmp.Or(converted.plan(force), runtime.plan(force), converted.checkClashes())
}

// runtimeUpdate wants what p imports, and what the module's other converted packages do.
func (t Target) runtimeUpdate(p Package) (*update, error) {
	old, err := readManifest(t.RuntimeDir)
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(t.Dir)
	if err != nil {
		return nil, err
	}
	user, err := filepath.Rel(t.RuntimeDir, absolute)
	if err != nil {
		return nil, err
	}
	users := map[string][]string{}
	for other, imports := range old.Users {
		if _, err := os.Stat(filepath.Join(t.RuntimeDir, other, manifestName)); err == nil {
			users[other] = imports
		}
	}
	users[filepath.ToSlash(user)] = slices.Compact(slices.Sorted(slices.Values(p.Imports)))
	files, err := copyRuntime(p.Runtime, slices.Concat(slices.Collect(maps.Values(users))...), t.RuntimePath)
	return &update{dir: t.RuntimeDir, wanted: files, old: old, next: manifest{Users: users}}, err
}

// PackageName returns a name for the Go package in dir.
func PackageName(dir string) string {
	absolute, _ := filepath.Abs(dir) // on failure the name is the default
	name := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(filepath.Base(absolute)))
	if !token.IsIdentifier(name) || name == "main" || name == "init" {
		return "kernels" + name
	}
	return name
}
