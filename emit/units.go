package emit

import (
	"go/build"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// A unit is the declarations that go to one Go file.
type unit struct {
	name   string
	source string // the name of its source file; empty for the built-in headers
	decls  []ir.Decl
	entry  bool // holds the package's doc comment, and its main or init function
}

// splitIntoUnits gives each source file a Go file, and the built-in headers one for all, unless they gave
// a program only constants.
func splitIntoUnits(p *ir.Program, others []File) []*unit {
	var units []*unit
	bySource := map[string]*unit{}
	unitOf := func(file *source.File) *unit {
		name := ""
		if file != nil && !file.Builtin {
			name = file.Name
		}
		if bySource[name] == nil {
			bySource[name] = &unit{source: name}
			units = append(units, bySource[name])
		}
		return bySource[name]
	}
	for _, input := range p.Inputs {
		unitOf(input)
	}
	for _, d := range p.Decls {
		u := unitOf(d.Info().Pos.File)
		u.decls = append(u.decls, d)
	}
	switch {
	case p.Main != nil:
		unitOf(p.Main.Pos.File).entry = true
	case len(units) == 0:
		unitOf(nil).entry = true
	default:
		units[0].entry = true
	}
	if builtin := bySource[""]; builtin != nil && p.Main != nil && !builtin.entry && !slices.ContainsFunc(builtin.decls, isNoConstant) {
		entry := unitOf(p.Main.Pos.File)
		entry.decls, builtin.decls = append(entry.decls, builtin.decls...), nil
	}
	units = slices.DeleteFunc(units, func(u *unit) bool { return len(u.decls) == 0 && !u.entry })
	taken := map[string]bool{}
	for _, file := range others {
		taken[file.Name] = true
	}
	for _, u := range units {
		u.name = fileName(u.source, taken)
		taken[u.name] = true
	}
	return units
}

func isNoConstant(d ir.Decl) bool {
	_, isConstant := d.(*ir.Constant)
	return !isConstant
}

// fileName returns a name that Go builds on every platform, and that is new on a file system which ignores case.
func fileName(sourceName string, taken map[string]bool) string {
	base := filepath.Base(sourceName)
	extension := filepath.Ext(base)
	stem, kind := plainWord(strings.TrimSuffix(base, extension)), plainWord(extension)
	switch {
	case sourceName == "":
		stem = "builtin"
	case stem == "":
		stem = "source"
	}
	if name := stem + ".go"; !taken[name] && buildsEverywhere(name) {
		return name
	}
	if kind != "" {
		stem += "_" + kind
	}
	name := stem + ".go"
	for n := 2; taken[name] || !buildsEverywhere(name); n++ {
		name = stem + "_" + strconv.Itoa(n) + ".go"
	}
	return name
}

// plainWord keeps the ASCII letters and digits of s, in lower case, with one underscore for each gap.
func plainWord(s string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "_")
}

// windowsDevices cannot be file names there, nor in a Go module.
var windowsDevices = []string{"con", "prn", "aux", "nul", "com", "lpt"}

func buildsEverywhere(name string) bool {
	nowhere := build.Context{GOOS: "none", GOARCH: "none", OpenFile: func(string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader("package p")), nil
	}}
	matches, _ := nowhere.MatchFile(".", name)
	device := strings.TrimRight(strings.TrimSuffix(name, ".go"), "123456789")
	return matches && !strings.HasSuffix(name, "_test.go") && !slices.Contains(windowsDevices, device)
}
