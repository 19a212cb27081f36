package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"decuda"
	"decuda/internal/ir"
	"decuda/internal/knobs"
)

// addTranslationFlags adds the flags that decide what a program means and how it is translated.
func addTranslationFlags(cmd *cobra.Command, options *decuda.Options) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVarP(&options.IncludeDirs, "include-dir", "I", nil, "search `DIR` for headers")
	flags.StringArrayVarP(&options.Defines, "define", "D", nil, "define the macro `NAME[=VALUE]`")
	flags.StringArrayVarP(&options.Undefines, "undefine", "U", nil, "undefine the macro `NAME`")
	flags.StringArrayVar(&options.ForceIncludes, "include", nil, "include `FILE` at the top of each source")
	flags.StringVar(&options.Charset, "input-charset", "", "read sources as `NAME` (latin1, gbk, shift_jis, ...) instead of UTF-8")
	options.Arch = decuda.DefaultArch
	flags.Var((*archFlag)(&options.Arch), "arch", "the compute capability that the program sees")
	addChoice(cmd, &options.StrictFP, "fp", "fast", "strict", "strict never fuses a*b+c, like nvcc -fmad=false")
	addChoice(cmd, &options.GeneralPointers, "pointers", "narrow", "general", "general keeps every pointer a mem.Ptr instead of a slice")
	addChoice(cmd, &options.LenientReads, "reads", "strict", "lenient", "lenient makes a kernel's load out of range give 0 and a warning")
	addChoice(cmd, &options.PadAllocations, "allocations", "exact", "padded", "padded leaves spare bytes after each allocation, as glibc and CUDA do")
	flags.BoolVar(&options.NoSIMD, "no-simd", false, "write Go alone, with no assembly, to be maintained by hand")
	flags.BoolVar(&options.Sanitize, "sanitize", false, "make the program check itself for races and uninitialised reads")
	cmd.ValidArgsFunction = cobra.FixedCompletions([]string{"cu", "cpp", "cc", "cxx", "c"}, cobra.ShellCompDirectiveFilterFileExt)
}

// addKnobFlags adds the hidden flags for those who work on decuda.
func addKnobFlags(root *cobra.Command) {
	var k knobs.Knobs
	flags := root.PersistentFlags()
	flags.BoolVar(&k.Verify, "verify-ir", false, "check the IR after every pass")
	flags.Func("lowering", "force a translation of barriers", func(name string) error {
		if k.Lowering = map[string]ir.Lowering{"masks": ir.Masks, "coroutines": ir.Coroutines}[name]; k.Lowering == ir.BestLowering {
			return errors.New("choose masks or coroutines")
		}
		return nil
	})
	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) { cmd.SetContext(knobs.With(cmd.Context(), k)) }
}

// A choiceFlag has two words for its values.
type choiceFlag struct {
	value *bool
	words []string // for false and true
}

func addChoice(cmd *cobra.Command, value *bool, name, off, on, usage string) {
	cmd.Flags().Var(choiceFlag{value, []string{off, on}}, name, usage)
	completeWith(cmd, name, off, on)
}

func completeWith(cmd *cobra.Command, flag string, words ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

func (f choiceFlag) Type() string { return strings.Join(f.words, "|") }

func (f choiceFlag) String() string {
	if *f.value {
		return f.words[1]
	}
	return f.words[0]
}

func (f choiceFlag) Set(word string) error {
	if !slices.Contains(f.words, word) {
		return fmt.Errorf("choose %s or %s", f.words[0], f.words[1])
	}
	*f.value = word == f.words[1]
	return nil
}

type archFlag int

func (f *archFlag) Type() string   { return "sm_NN" }
func (f *archFlag) String() string { return fmt.Sprintf("sm_%d", int(*f)) }

func (f *archFlag) Set(text string) error {
	digits, ok := strings.CutPrefix(strings.TrimRight(text, "af"), "sm_")
	arch, err := strconv.Atoi(digits)
	if !ok || err != nil || arch < 10 || arch > 999 {
		return errors.New("write it as nvcc does, such as sm_86")
	}
	*f = archFlag(arch)
	return nil
}

// splitAtDash returns the source files, and the program's arguments that follow "--".
func splitAtDash(cmd *cobra.Command, args []string) (files, programArgs []string) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	return args, nil
}

// needsFiles is the check of a command that takes FILE... [-- ARGS].
func needsFiles(cmd *cobra.Command, args []string) error {
	if files, _ := splitAtDash(cmd, args); len(files) == 0 {
		return errors.New("name at least one source file")
	}
	return nil
}
