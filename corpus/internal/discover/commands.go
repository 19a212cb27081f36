package discover

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"decuda/corpus/internal/process"
	"decuda/corpus/internal/store"
)

// A compilation is one source file on a compiler's command line.
type compilation struct {
	unit
	flags  Program // with absolute paths
	target string  // compilations of one executable have the same, where the build system tells
}

// compilations reads a compiler's arguments.
func compilations(dir string, words []string) []compilation {
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(dir, path)
	}
	var c compilation
	var sources []string
	for i := 0; i < len(words); i++ {
		flag, value := splitFlag(words[i])
		if flag != "" && value == "" && i+1 < len(words) {
			i++
			value = words[i]
		}
		switch flag {
		case "-I", "-isystem":
			c.flags.IncludeDirs = append(c.flags.IncludeDirs, absolute(value))
		case "-include":
			c.flags.ForceIncludes = append(c.flags.ForceIncludes, absolute(value))
		case "-D":
			c.flags.Defines = append(c.flags.Defines, value)
		case "-U":
			c.flags.Undefines = append(c.flags.Undefines, value)
		case "--options-file": // CMake puts nvcc's -I flags there
			text, _ := store.ReadText(absolute(value)) // if it is gone, the conversion names the headers that it misses
			more, _ := shellquote.Split(string(text))
			words = slices.Concat(words[:i+1], slices.DeleteFunc(more, func(w string) bool { return strings.HasPrefix(w, flag) }), words[i+1:])
		case "-o":
			if target, _, ok := strings.Cut(absolute(value), ".dir/"); ok { // CMake's folder for a target
				c.target = target
			}
		default:
			if isSource(words[i]) && !strings.HasPrefix(words[i], "-") {
				sources = append(sources, absolute(words[i]))
			}
		}
	}
	var list []compilation
	for _, path := range sources {
		c.unit = glance(path)
		list = append(list, c)
	}
	return list
}

// splitFlag returns the flag that word starts with, if it is one that matters here, and the value joined to it.
func splitFlag(word string) (flag, value string) {
	for _, flag := range []string{"-isystem", "-include", "--options-file", "-I", "-D", "-U", "-o"} {
		if value, ok := strings.CutPrefix(word, flag); ok {
			return flag, strings.TrimPrefix(value, "=")
		}
	}
	return "", ""
}

// link gives each main function the other files of its target, and the flags of them all.
// If there is just one, the program is named after dir.
func (f finder) link(dir string, all []compilation) (programs []Program) {
	mains := slices.DeleteFunc(slices.Clone(all), func(c compilation) bool { return !c.hasMain })
	// A target without a main function is a library, which any program may need.
	isProgram := map[string]bool{}
	for _, main := range mains {
		isProgram[main.target] = true
	}
	for _, main := range mains {
		p := Program{Name: f.name(main.path), Dir: dir}
		if len(mains) == 1 {
			p.Name = f.name(dir)
		}
		usesCUDA := false
		for _, c := range slices.Concat([]compilation{main}, all) {
			if c.path == main.path || !c.hasMain && (c.target == main.target || !isProgram[c.target]) {
				p.add(c)
				usesCUDA = usesCUDA || c.usesCUDA
			}
		}
		if usesCUDA {
			programs = append(programs, p)
		}
	}
	return programs
}

func (p *Program) add(c compilation) {
	below := func(path string) string { return relative(p.Dir, path) }
	same := func(text string) string { return text }
	addNew(&p.Files, []string{c.path}, below)
	addNew(&p.IncludeDirs, c.flags.IncludeDirs, below)
	addNew(&p.ForceIncludes, c.flags.ForceIncludes, below)
	addNew(&p.Defines, c.flags.Defines, same)
	addNew(&p.Undefines, c.flags.Undefines, same)
}

func addNew(list *[]string, more []string, spell func(string) string) {
	for _, text := range more {
		if text = spell(text); !slices.Contains(*list, text) {
			*list = append(*list, text)
		}
	}
}

func (f finder) inDatabase(name string) ([]Program, error) {
	data, err := store.ReadText(name)
	if err != nil {
		return nil, err
	}
	var entries []struct {
		Directory, Command string
		Arguments          []string
	}
	if err := json.Unmarshal(data, &entries); err != nil {
		return nil, store.JSONError(name, data, err)
	}
	var all []compilation
	for _, entry := range entries {
		if entry.Arguments == nil {
			if entry.Arguments, err = shellquote.Split(entry.Command); err != nil {
				return nil, fmt.Errorf("%s: %w in the command %s", name, err, entry.Command)
			}
		}
		if !filepath.IsAbs(entry.Directory) {
			entry.Directory = filepath.Join(filepath.Dir(name), entry.Directory)
		}
		all = append(all, compilations(entry.Directory, entry.Arguments)...)
	}
	if programs := f.link(filepath.Dir(name), all); len(programs) > 0 {
		return programs, nil
	}
	var packages []Program
	for _, c := range all {
		for _, p := range f.packages([]unit{c.unit}) {
			p.add(c)
			packages = append(packages, p)
		}
	}
	return packages, nil
}

var makeLimits = process.Limits{Time: 20 * time.Second}

// fromMakefile returns the programs that make would build in dir. If it names none, the folder's files decide.
func (f finder) fromMakefile(dir string) []Program {
	if !slices.ContainsFunc([]string{"Makefile", "makefile", "GNUmakefile"}, func(name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}) {
		return nil
	}
	commands := &process.Head{Limit: 4 << 20}
	cmd := exec.Command("make", "--dry-run", "--always-make", "--keep-going", "--no-print-directory")
	cmd.Dir, cmd.Stdout = dir, commands
	if _, err := process.Run(f.ctx, cmd, makeLimits); err != nil {
		return nil
	}
	var all []compilation
	for line := range strings.Lines(strings.ReplaceAll(commands.String(), "\\\n", " ")) {
		if words, err := shellquote.Split(line); err == nil && len(words) > 0 && !slices.Contains([]string{"echo", "rm", "cp", "mv"}, words[0]) {
			all = append(all, compilations(dir, words[1:])...)
		}
	}
	// A recursive make names files relative to other folders; those are found when the search gets there.
	if slices.ContainsFunc(all, func(c compilation) bool { _, err := os.Stat(c.path); return err != nil }) {
		return nil
	}
	return f.link(dir, all)
}
