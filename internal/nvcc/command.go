// Package nvcc reads the command lines of nvcc, g++ and gcc.
package nvcc

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"decuda/internal/object"
)

// Mode is what a command produces.
type Mode uint8

// The modes.
const (
	Link         Mode = iota
	Compile           // -c
	Library           // -lib, -shared, -r: one object of all the inputs
	DeviceLink        // -dlink: an object with nothing in it
	Dependencies      // -M
	Version
	Help
)

// A Command is one run of the compiler.
type Command struct {
	Mode    Mode
	Output  string
	Sources []object.Unit // with their flags, not yet read
	Objects []string      // object files and archives, those named by -l too
	Run     bool
	RunArgs []string

	// WriteDependencies asks for a make rule beside each object.
	WriteDependencies bool
	DependencyFile    string
	DependencyTarget  string
	PhonyHeaders      bool

	flags       object.Unit
	language    object.Language
	inputs      []object.Unit
	libraries   []string
	libraryDirs []string
}

// Parse reads the arguments of a compiler.
func Parse(args []string) (*Command, error) {
	c := new(Command)
	if err := c.parse(args); err != nil || c.Mode == Version || c.Mode == Help {
		return c, err
	}
	for _, input := range c.inputs {
		unit := c.flags
		unit.File, unit.Language = input.File, input.Language
		if unit.Language == "" {
			// nvcc's -x covers the whole command line, wherever it stands.
			if unit.Language = cmp.Or(c.language, languages[filepath.Ext(input.File)]); unit.Language == "" {
				return nil, fmt.Errorf("%s is no CUDA, C++ or C source, object or archive; -x names its language", input.File)
			}
		}
		c.Sources = append(c.Sources, unit)
	}
	switch {
	case len(c.Sources)+len(c.Objects) == 0:
		return nil, errors.New("there is no input file")
	case c.Mode == Compile && c.Output != "" && len(c.Sources) > 1:
		return nil, errors.New("-c with -o takes one source file")
	case c.Mode == Link:
		return c, c.findLibraries()
	}
	return c, nil
}

var languages = map[string]object.Language{
	".cu": object.CUDA, ".c": object.C,
	".cpp": object.CXX, ".cc": object.CXX, ".cxx": object.CXX, ".c++": object.CXX, ".cp": object.CXX, ".C": object.CXX,
}

var warningKinds = regexp.MustCompile(`^(all-warnings|reorder|cross-execution-space-call|default-stream-launch|deprecated-declarations)\b`)

func (c *Command) parse(args []string) error {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if !strings.HasPrefix(arg, "-") {
			c.addInput(arg)
			continue
		}
		// nvcc's -Werror takes a word, and gcc's takes none.
		if arg == "-Werror" && len(args) > 0 && warningKinds.MatchString(args[0]) {
			args = args[1:]
		}
		opt, value, attached := lookup(arg)
		if opt == nil {
			return fmt.Errorf("unknown option %s", arg)
		}
		if opt.takesValue && !attached {
			if len(args) == 0 {
				return fmt.Errorf("%s needs a value", arg)
			}
			value, args = args[0], args[1:]
		}
		if opt.apply != nil {
			if err := opt.apply(c, value); err != nil {
				return fmt.Errorf("%s: %w", arg, err)
			}
		}
	}
	return nil
}

func (c *Command) addInput(name string) {
	switch {
	case object.IsObject(name):
		c.Objects = append(c.Objects, name)
	case name != "" && !slices.Contains([]string{".h", ".hpp", ".cuh"}, filepath.Ext(name)): // Rules often pass $^, headers and all.
		c.inputs = append(c.inputs, object.Unit{File: name, Language: c.language})
	}
}

var archNumber = regexp.MustCompile(`(?:sm|compute|lto)_(\d+)`)

// setArch takes the newest architecture that the command names.
func (c *Command) setArch(value string) error {
	match := archNumber.FindStringSubmatch(value)
	if match == nil {
		if slices.Contains([]string{"native", "all", "all-major"}, value) {
			return nil
		}
		return fmt.Errorf("%q names no architecture such as sm_86", value)
	}
	arch, err := strconv.Atoi(match[1])
	c.flags.Arch = max(c.flags.Arch, arch)
	return err
}

// builtinLibraries are those whose functions the runtime has, as far as its headers declare them.
var builtinLibraries = []string{
	"c", "m", "rt", "dl", "pthread", "gomp", "omp", "stdc++", "stdc++fs", "gcc", "gcc_s", "atomic",
	"cuda", "cudart", "cudadevrt", "culibos", "curand", "cublas", "cufft", "nvToolsExt", "cutil", "cutil_x86_64",
}

func (c *Command) findLibraries() error {
	for _, name := range c.libraries {
		if slices.Contains(builtinLibraries, strings.TrimSuffix(name, "_static")) {
			continue
		}
		path := c.findLibrary(name)
		if path == "" {
			return fmt.Errorf("decuda lacks the library %s, and no -L folder has a lib%s.a; build it with 'decuda nvcc' too, or leave out -l%s", name, name, name)
		}
		c.Objects = append(c.Objects, path)
	}
	return nil
}

func (c *Command) findLibrary(name string) string {
	for _, dir := range c.libraryDirs {
		for _, extension := range []string{".a", ".so"} {
			path := filepath.Join(dir, "lib"+name+extension)
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return ""
}

// ObjectName returns where the object of a source goes.
func (c *Command) ObjectName(source string) string {
	if c.Mode == Compile && c.Output != "" {
		return c.Output
	}
	return withExtension(filepath.Base(source), ".o")
}

func withExtension(name, extension string) string {
	return strings.TrimSuffix(name, filepath.Ext(name)) + extension
}

// RuleFile returns where the make rule of a source goes, or "" for standard output.
func (c *Command) RuleFile(source string) string {
	if c.Mode == Dependencies {
		return cmp.Or(c.DependencyFile, c.Output)
	}
	return cmp.Or(c.DependencyFile, withExtension(c.ObjectName(source), ".d"))
}

var makeEscapes = strings.NewReplacer(" ", `\ `, "#", `\#`, "$", "$$")

// Rule returns the make rule that lists the files of a compiled unit.
func (c *Command) Rule(unit *object.Unit) string {
	rule, phony := cmp.Or(c.DependencyTarget, makeEscapes.Replace(c.ObjectName(unit.File))), ""
	rule += ": " + makeEscapes.Replace(unit.File) // first, for the rules that use $<
	for _, file := range unit.Sources.Files {
		if file.Name == unit.File {
			continue
		}
		name := makeEscapes.Replace(file.Name)
		rule += " " + name
		if c.PhonyHeaders {
			phony += name + ":\n"
		}
	}
	return rule + "\n" + phony
}
