package hosttest

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sync/errgroup"
	"golang.org/x/tools/txtar"

	"decuda"
	"decuda/internal/knobs"
)

var (
	record  = flag.String("record", "", "record the `missing` outputs, or all, with g++ and gcc")
	only    = flag.String("only", "", "test the programs whose ARCHIVE/NAME matches this `regexp`")
	keep    = flag.String("keep", "", "work in this `folder`, and leave the Go there")
	general = flag.Bool("general", false, "convert with --pointers=general")
)

const (
	module      = "hostprograms"
	preludeName = "prelude.h"
	runLimit    = time.Minute
)

// A program is one source file of an archive.
type program struct {
	id      string // ARCHIVE/NAME
	source  string
	prelude string // empty if there is none
	want    []byte // nil if it was never recorded
	failure error
}

func (p *program) name() string { return filepath.Base(p.id) }

// goPackage is the folder and the name of the converted program.
func (p *program) goPackage() string { return strings.NewReplacer("/", "_", "-", "_").Replace(p.id) }

func TestProgramsPrintWhatGCCsPrint(t *testing.T) {
	dir := *keep
	if dir == "" {
		dir = t.TempDir()
	}
	archives, err := filepath.Glob("../../testdata/host/*.txtar")
	must(t, err)
	var programs []*program
	for _, path := range archives {
		programs = append(programs, unpack(t, path, dir)...)
	}
	if len(programs) == 0 {
		t.Fatal("there are no programs")
	}
	if *record != "" {
		return
	}
	write(t, filepath.Join(dir, "go.mod"), "module "+module+"\n\ngo 1.26\n")
	for _, p := range programs {
		p.failure = convert(p, dir)
	}
	binary := build(t, programs, dir)
	for _, p := range programs {
		t.Run(p.id, func(t *testing.T) {
			must(t, p.failure)
			got, stderr, err := run(t.TempDir(), p.id, binary)
			must(t, err)
			if diff := cmp.Diff(string(p.want), string(got)); diff != "" {
				t.Errorf("output (-gcc +decuda):\n%s%s", diff, stderr)
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
}

// unpack writes the sources of an archive below dir, and returns its chosen programs.
func unpack(t *testing.T, path, dir string) []*program {
	archive, err := txtar.ParseFile(path)
	must(t, err)
	group := strings.TrimSuffix(filepath.Base(path), ".txtar")
	var programs []*program
	prelude, outputs, chosen := "", map[string][]byte{}, regexp.MustCompile(*only)
	for _, f := range archive.Files {
		extension, source := filepath.Ext(f.Name), filepath.Join(dir, "_sources", group, f.Name)
		name := strings.TrimSuffix(f.Name, extension)
		if extension == ".out" {
			outputs[name] = append([]byte{}, f.Data...)
			continue
		}
		write(t, source, string(f.Data))
		if id := group + "/" + name; f.Name == preludeName {
			prelude = source
		} else if extension != ".h" && chosen.MatchString(id) {
			programs = append(programs, &program{id: id, source: source})
		}
	}
	for _, p := range programs {
		p.prelude, p.want = prelude, outputs[p.name()]
	}
	if *record != "" && len(programs) > 0 {
		recordOutputs(t, archive, programs)
		must(t, os.WriteFile(path, txtar.Format(archive), 0o644))
	}
	return programs
}

// recordOutputs runs the programs as gcc builds them, and puts each output after its source.
func recordOutputs(t *testing.T, archive *txtar.Archive, programs []*program) {
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, p := range programs {
		if dir := t.TempDir(); p.want == nil || *record == "all" {
			group.Go(func() error { p.want, p.failure = runNative(p, dir); return nil })
		}
	}
	must(t, group.Wait())
	for _, p := range programs {
		if p.failure != nil {
			t.Errorf("%s: %v", p.id, p.failure)
			continue
		}
		output := txtar.File{Name: p.name() + ".out", Data: p.want}
		archive.Files = slices.DeleteFunc(archive.Files, func(f txtar.File) bool { return f.Name == output.Name })
		at := slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == filepath.Base(p.source) })
		archive.Files = slices.Insert(archive.Files, at+1, output)
	}
}

func runNative(p *program, dir string) ([]byte, error) {
	binary := filepath.Join(dir, "native")
	compile := exec.Command("g++", "-std=c++17")
	if strings.HasSuffix(p.id, "_cxx20") {
		compile = exec.Command("g++", "-std=c++20")
	}
	if filepath.Ext(p.source) == ".c" {
		compile = exec.Command("gcc", "-std=gnu17")
	}
	if p.prelude != "" {
		compile.Args = append(compile.Args, "-include", p.prelude)
	}
	compile.Args = append(compile.Args, "-w", "-o", binary, p.source, "-lm")
	if messages, err := compile.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, messages)
	}
	output, _, err := run(dir, p.id, binary)
	return output, err
}

// run returns a program's output, ended by a line break and by its exit status if that is not 0.
func run(dir, id, binary string) (output []byte, stderr string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), runLimit)
	defer cancel()
	var messages bytes.Buffer
	cmd := exec.CommandContext(ctx, binary)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "PROGRAM="+id), &messages
	output, err = cmd.Output()
	if len(output) > 0 && !bytes.HasSuffix(output, []byte("\n")) {
		output = append(output, '\n')
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status := exit.ExitCode()
		if wait := exit.Sys().(syscall.WaitStatus); wait.Signaled() {
			status = 128 + int(wait.Signal())
		}
		output, err = fmt.Appendf(output, "exit status %d\n", status), nil
	}
	return output, messages.String(), err
}

// convert translates a program, and makes its package one that can be imported.
func convert(p *program, dir string) error {
	if p.want == nil {
		return errors.New("there is no recorded output: run with -record=missing")
	}
	options := decuda.Options{Files: []string{p.source}, Dir: filepath.Join(dir, p.goPackage()), Force: true, GeneralPointers: *general}
	if p.prelude != "" {
		options.ForceIncludes = []string{p.prelude}
	}
	if err := os.RemoveAll(options.Dir); err != nil {
		return err
	}
	result, err := decuda.ConvertContext(knobs.Verifying(context.Background()), options)
	if err != nil {
		return fmt.Errorf("%w%s", err, result.Diagnostics[len(result.Diagnostics)-1].Stack)
	}
	importable := strings.NewReplacer("package main\n", "package "+p.goPackage()+"\n", "\nfunc main() {", "\nfunc RunProgram() {")
	for _, name := range result.Files {
		path := filepath.Join(options.Dir, name)
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(importable.Replace(string(text))), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// build links all programs that compile into one binary, and notes the failure of each other one.
func build(t *testing.T, programs []*program, dir string) string {
	binary := filepath.Join(dir, "programs.exe")
	for {
		var imports, cases strings.Builder
		for _, p := range programs {
			if p.failure == nil {
				fmt.Fprintf(&imports, "import %q\n", module+"/"+p.goPackage())
				fmt.Fprintf(&cases, "case %q:\n%s.RunProgram()\n", p.id, p.goPackage())
			}
		}
		main := fmt.Sprintf("package main\nimport \"os\"\n%sfunc main() {\nswitch os.Getenv(\"PROGRAM\") {\n%s}\n}\n", &imports, &cases)
		write(t, filepath.Join(dir, "main.go"), main)
		cmd := exec.Command("go", "build", "-trimpath", "-gcflags="+module+"/...=-N -l -dwarf=false", "-ldflags=-s -w", "-o", binary)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
		messages, err := cmd.CombinedOutput()
		if err == nil {
			return binary
		}
		if !blame(programs, string(messages)) {
			t.Fatalf("%v\n%s", err, messages)
		}
	}
}

// blame hands the compiler's messages to the programs that they are about, and reports whether there were any.
func blame(programs []*program, messages string) bool {
	blamed := false
	for section := range strings.SplitSeq("\n"+messages, "\n# "+module+"/") {
		name, text, _ := strings.Cut(section, "\n")
		if i := slices.IndexFunc(programs, func(p *program) bool { return p.goPackage() == name }); i >= 0 {
			programs[i].failure, blamed = errors.New(text), true
		}
	}
	return blamed
}
