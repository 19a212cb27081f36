// Package discover finds the CUDA programs in a tree.
package discover

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Program is the sources and flags of one executable, or of one package of kernels.
type Program struct {
	Name string `json:"-"` // its slash-separated path below the root
	// Dir is the folder to which the paths below are relative, and in which the program runs.
	Dir            string   `json:"dir,omitempty"`
	Files          []string `json:"files,omitempty"`
	IncludeDirs    []string `json:"includeDirs,omitempty"`
	Defines        []string `json:"defines,omitempty"`
	Undefines      []string `json:"undefines,omitempty"`
	ForceIncludes  []string `json:"forceIncludes,omitempty"`
	Args           []string `json:"args,omitempty"`
	Stdin          string   `json:"stdin,omitempty"` // a file
	LenientReads   bool     `json:"lenientReads,omitempty"`
	PadAllocations bool     `json:"padAllocations,omitempty"`
	NVCCFlags      []string `json:"nvccFlags,omitempty"`
	Ignore         []string `json:"ignore,omitempty"`       // the sites of downloads, and files
	IgnoreOutput   []string `json:"ignoreOutput,omitempty"` // patterns of lines
	Rtol           *float64 `json:"rtol,omitempty"`
	Atol           *float64 `json:"atol,omitempty"`
	Skip           string   `json:"skip,omitempty"` // the reason for leaving it out
}

// Options say where and how to look.
type Options struct {
	Roots    []string // folders, or compile_commands.json files
	Exclude  string   // a folder that holds no programs
	Manifest string
	FromMake bool
}

const databaseName = "compile_commands.json"

// Programs returns the programs, in the order of their names.
func Programs(ctx context.Context, options Options) ([]Program, error) {
	roots, err := absolutePaths(options.Roots)
	if err != nil {
		return nil, err
	}
	exclude, err := filepath.Abs(options.Exclude)
	if err != nil {
		return nil, err
	}
	f := finder{ctx: ctx, top: commonFolder(roots), exclude: exclude, fromMake: options.FromMake}
	var programs []Program
	for _, root := range roots {
		found, err := f.inRoot(root)
		if err != nil {
			return nil, err
		}
		programs = append(programs, found...)
	}
	if options.Manifest != "" {
		if programs, err = applyManifest(options.Manifest, f.top, programs); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(programs, func(a, b Program) int { return cmp.Compare(a.Name, b.Name) })
	return slices.CompactFunc(programs, func(a, b Program) bool { return a.Name == b.Name }), ctx.Err()
}

// Top returns the absolute folder that holds all the roots.
func Top(roots []string) (string, error) {
	roots, err := absolutePaths(roots)
	if err != nil {
		return "", err
	}
	return commonFolder(roots), nil
}

type finder struct {
	ctx      context.Context
	top      string // names are relative to it
	exclude  string
	fromMake bool
}

func (f finder) inRoot(root string) ([]Program, error) {
	info, err := os.Stat(root)
	switch {
	case err != nil:
		return nil, err
	case !info.IsDir() && filepath.Ext(root) != ".json":
		return nil, fmt.Errorf("%s is neither a folder nor a %s", root, databaseName)
	case !info.IsDir():
		return f.inDatabase(root)
	}
	if _, err := os.Stat(filepath.Join(root, databaseName)); err == nil {
		return f.inDatabase(filepath.Join(root, databaseName))
	}
	programs, loose, err := f.inFolder(root)
	return append(programs, f.packages(loose)...), err
}

// name returns the name of the program at path.
func (f finder) name(path string) string {
	name := relative(f.top, path)
	if name == "." {
		return filepath.Base(path)
	}
	// A compilation database usually lies in a build folder beside the sources.
	for strings.HasPrefix(name, "../") {
		name = name[len("../"):]
	}
	return name
}

func relative(dir, path string) string {
	if below, err := filepath.Rel(dir, path); err == nil {
		path = below
	}
	return filepath.ToSlash(path)
}

func absolutePaths(paths []string) ([]string, error) {
	paths = slices.Clone(paths)
	for i := range paths {
		var err error
		if paths[i], err = filepath.Abs(paths[i]); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

func commonFolder(paths []string) string {
	top := paths[0]
	if filepath.Ext(top) == ".json" {
		top = filepath.Dir(top)
	}
	for _, path := range paths {
		for !filepath.IsLocal(relative(top, path)) && filepath.Dir(top) != top {
			top = filepath.Dir(top)
		}
	}
	return top
}
