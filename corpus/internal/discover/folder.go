package discover

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"decuda/corpus/internal/store"
)

// A unit is a source file, as far as a glance at its text can tell.
type unit struct {
	path     string
	hasMain  bool
	usesCUDA bool
	includes []string // the base names of the files that it includes
}

var (
	commentOrString = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"`)
	mainFunction    = regexp.MustCompile(`(?m)(?:^|\b(?:int|void|auto)\s+)\s*main\s*\([^;{]*\{`)
	includeLine     = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*["<](?:[^">\n]*[/\\])?([^">\n]+)`)
	cudaWord        = regexp.MustCompile(`\b(?:cuda[A-Z_]|cublas|curand|cufft|thrust::)`)
)

var sourceExtensions = []string{".cu", ".cpp", ".cc", ".cxx", ".c"}

func isSource(name string) bool { return slices.Contains(sourceExtensions, filepath.Ext(name)) }

func isHeader(name string) bool {
	return slices.Contains([]string{".h", ".cuh", ".hpp", ".hh", ".hxx", ".inl"}, filepath.Ext(name))
}

// maxGlance bounds the files that are read, in bytes; larger ones are data.
const maxGlance = 4 << 20

// glance reads a file. One that cannot be read counts as empty, so that the conversion reports it.
func glance(path string) unit {
	u := unit{path: path, usesCUDA: filepath.Ext(path) == ".cu"}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxGlance {
		return u
	}
	data, _ := store.ReadText(path)
	text := string(data)
	for line := range strings.Lines(text) {
		if strings.Contains(line, "include") {
			if match := includeLine.FindStringSubmatch(line); match != nil {
				u.includes = append(u.includes, match[1])
			}
		}
	}
	if isSource(path) {
		u.usesCUDA = u.usesCUDA || cudaWord.MatchString(text)
		u.hasMain = strings.Contains(text, "main") && mainFunction.MatchString(commentOrString.ReplaceAllString(text, " "))
	}
	return u
}

// inFolder returns the programs in dir and below, and the files there that belong to none.
func (f finder) inFolder(dir string) (programs []Program, loose []unit, err error) {
	entries, err := os.ReadDir(dir)
	if err = cmp.Or(err, f.ctx.Err()); err != nil {
		return nil, nil, err
	}
	if f.fromMake {
		if made := f.fromMakefile(dir); len(made) > 0 {
			return made, nil, nil
		}
	}
	var here, below []unit
	for _, entry := range entries {
		switch path := filepath.Join(dir, entry.Name()); {
		case strings.HasPrefix(entry.Name(), ".") || path == f.exclude || entry.Name() == "CMakeFiles":
		case entry.IsDir():
			more, rest, err := f.inFolder(path)
			if err != nil {
				return nil, nil, err
			}
			programs, below = append(programs, more...), append(below, rest...)
		case isSource(path) || isHeader(path):
			here = append(here, glance(path))
		}
	}
	all := slices.Concat(here, below)
	if !slices.ContainsFunc(here, unit.isMain) {
		if len(programs) > 0 {
			return append(programs, f.packages(all)...), nil, nil
		}
		return nil, all, nil
	}
	mains, others := split(compiledAlone(all))
	if len(mains) == 1 {
		return append(programs, f.program(dir, dir, slices.Concat(mains, others))...), nil, nil
	}
	for _, main := range mains {
		programs = append(programs, f.program(main.path, dir, []unit{main})...)
	}
	return append(programs, f.packages(others)...), nil, nil
}

func (u unit) isMain() bool { return u.hasMain }

// compiledAlone returns the sources that no other file includes.
func compiledAlone(units []unit) []unit {
	included := map[string]bool{}
	for _, u := range units {
		for _, name := range u.includes {
			included[name] = included[name] || name != filepath.Base(u.path)
		}
	}
	return slices.DeleteFunc(slices.Clone(units), func(u unit) bool { return !isSource(u.path) || included[filepath.Base(u.path)] })
}

func split(units []unit) (mains, others []unit) {
	for _, u := range units {
		if u.hasMain {
			mains = append(mains, u)
		} else {
			others = append(others, u)
		}
	}
	return mains, others
}

// program returns the program of the units, named after path, or none if it has nothing to do with CUDA.
func (f finder) program(path, dir string, units []unit) []Program {
	if !slices.ContainsFunc(units, func(u unit) bool { return u.usesCUDA }) {
		return nil
	}
	p := Program{Name: f.name(path), Dir: dir}
	for _, usual := range []string{"include", "inc", "../include", "../inc"} {
		if info, err := os.Stat(filepath.Join(dir, usual)); err == nil && info.IsDir() && filepath.IsLocal(relative(f.top, filepath.Join(dir, usual))) {
			p.IncludeDirs = append(p.IncludeDirs, usual)
		}
	}
	for _, u := range units {
		p.Files = append(p.Files, relative(dir, u.path))
	}
	return []Program{p}
}

// packages makes a package of each file of kernels.
func (f finder) packages(units []unit) (packages []Program) {
	for _, u := range compiledAlone(units) {
		if filepath.Ext(u.path) == ".cu" {
			packages = append(packages, f.program(u.path, filepath.Dir(u.path), []unit{u})...)
		}
	}
	return packages
}
