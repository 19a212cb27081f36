package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"decuda"
	"decuda/internal/diag"
	"decuda/internal/gotool"
	"decuda/internal/nvcc"
	"decuda/internal/object"
	"decuda/parse"
)

func newNvcc() *cobra.Command {
	return &cobra.Command{
		Use:   "nvcc [COMPILER OPTIONS] FILE...",
		Short: "Stand in for nvcc, g++ and gcc in a Makefile",
		Long: `Take the command line of nvcc, g++ or gcc, and make objects, libraries and executables that need no GPU.
All objects of a program must come from this command. Called through a link named nvcc, decuda does the same.`,
		Example: `  decuda nvcc -O2 -arch=sm_86 main.cu -o solver
  make NVCC="decuda nvcc" CXX="decuda nvcc" CC="decuda nvcc"`,
		DisableFlagParsing:    true,
		DisableFlagsInUseLine: true,
		RunE: work(func(cmd *cobra.Command, args []string) error {
			command, err := nvcc.Parse(args)
			if err != nil {
				return usageError{err}
			}
			return runCompiler(cmd, command)
		}),
	}
}

// asCompiler returns the arguments of decuda, which may have been called through a link named nvcc.
func asCompiler(argv []string) []string {
	if strings.TrimSuffix(filepath.Base(argv[0]), ".exe") == "nvcc" {
		return append([]string{"nvcc"}, argv[1:]...)
	}
	return argv[1:]
}

func runCompiler(cmd *cobra.Command, c *nvcc.Command) error {
	switch c.Mode {
	case nvcc.Help:
		return cmd.Help()
	case nvcc.Version:
		// Makefiles search for the second line.
		fmt.Printf("nvcc: decuda %s\nCuda compilation tools, release 13.0, V13.0.0\n", decuda.Version)
		return nil
	case nvcc.DeviceLink:
		return object.Write(cmp.Or(c.Output, "a_dlink.o"))
	}
	units, err := compile(c)
	if err != nil || c.Mode == nvcc.Dependencies {
		return err
	}
	if c.Mode == nvcc.Compile {
		for _, unit := range units {
			err = errors.Join(err, object.Write(c.ObjectName(unit.File), unit))
		}
		return err
	}
	for _, name := range c.Objects {
		loaded, err := object.Load(name)
		if err != nil {
			return err
		}
		units = append(units, loaded...)
	}
	output := cmp.Or(c.Output, "a.out")
	if c.Mode == nvcc.Library {
		return object.Write(output, units...)
	}
	if output, err = filepath.Abs(output); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	err = link(ctx, units, output)
	stop()
	if err != nil || !c.Run {
		return err
	}
	return become(output, append([]string{output}, c.RunArgs...))
}

// compile checks the sources of c, and writes the make rules that c asks for.
func compile(c *nvcc.Command) ([]*object.Unit, error) {
	var units []*object.Unit
	var diags diag.List
	for _, unit := range c.Sources {
		parse.Compile(&unit, &diags)
		units = append(units, &unit)
	}
	if diags.Errors() > 0 || c.Mode != nvcc.Link { // The link repeats the warnings.
		var shown []*decuda.Diagnostic
		for _, d := range diags.Distinct() {
			shown = append(shown, &decuda.Diagnostic{Severity: decuda.Severity(d.Severity.String()), Text: d.Render(false), ColourText: d.Render(true)})
		}
		printDiagnostics(shown)
	}
	if diags.Errors() > 0 {
		return nil, exitStatus(statusFailed)
	}
	if c.Mode != nvcc.Dependencies && !c.WriteDependencies {
		return units, nil
	}
	return units, writeRules(c, units)
}

func writeRules(c *nvcc.Command, units []*object.Unit) error {
	rules := map[string]string{}
	for _, unit := range units {
		rules[c.RuleFile(unit.File)] += c.Rule(unit)
	}
	for name, text := range rules {
		if name == "" {
			fmt.Print(text)
		} else if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

// link converts the units as one program, and builds it.
func link(ctx context.Context, units []*object.Unit, executable string) (err error) {
	scratch, err := os.MkdirTemp("", "decuda-link-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	options := decuda.Options{
		Files:      []string{filepath.Join(scratch, "program.o")},
		Dir:        filepath.Join(scratch, "go"),
		Standalone: true,
		StrictFP:   slices.ContainsFunc(units, func(u *object.Unit) bool { return u.StrictFP }),
	}
	for _, unit := range units {
		options.Arch = max(options.Arch, unit.Arch)
	}
	if err := object.Write(options.Files[0], units...); err != nil {
		return err
	}
	result, err := decuda.Convert(options)
	printDiagnostics(result.Diagnostics)
	if err != nil {
		return exitStatus(statusFailed)
	}
	if !result.IsProgram {
		return errors.New("none of the inputs defines main")
	}
	// Go refuses to overwrite a file that is not an executable.
	if info, err := os.Lstat(executable); err == nil && info.Mode().IsRegular() {
		if err := os.Remove(executable); err != nil {
			return err
		}
	}
	return gotool.Build(ctx, options.Dir, executable)
}
