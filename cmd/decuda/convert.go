package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"decuda"
)

func newConvert() *cobra.Command {
	var options decuda.Options
	var dumpIR, explain, asJSON, quiet bool
	cmd := &cobra.Command{
		Use:   "convert FILE... [-o DIR]",
		Short: "Translate a CUDA program, or a file of kernels, into a Go package",
		Long: `Translate the .cu, .cpp and .c files of one program into a Go package that builds with Go alone.
Files with no main function become a package to import.

Exit status: 0 on success, 1 for faulty or unsupported input, 2 for wrong usage.`,
		Example: `  decuda convert saxpy.cu
  decuda convert main.cu kernels.cu util.c -I include -D N=1024 -o solver
  decuda convert kernels.cu -o internal/kernels --check`,
		Args: cobra.MinimumNArgs(1),
		RunE: work(func(cmd *cobra.Command, files []string) error {
			options.Files = files
			if dumpIR {
				options.DumpIR = os.Stdout
			}
			result, err := decuda.ConvertContext(cmd.Context(), options)
			if asJSON {
				if err := printJSON(convertOutput{convertOutputVersion, result}); err != nil {
					return err
				}
			} else {
				printDiagnostics(result.Diagnostics)
			}
			if err != nil {
				return exitStatus(statusFailed)
			}
			if !asJSON && !quiet && !options.Check {
				fmt.Print(summary(result, explain))
			}
			return nil
		}),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&options.Dir, "output", "o", "", "write the package to `DIR` (default: named after the first file)")
	addTranslationFlags(cmd, &options)
	flags.StringVar(&options.Package, "package", "", "call a package of kernels `NAME` (default: after DIR)")
	flags.StringArrayVar(&options.Instantiate, "instantiate", nil, "also convert the template instance `NAME`, such as 'reduce<float, 256>'")
	flags.StringVar(&options.RuntimeDir, "runtime", "", "put the module's copy of the runtime in `DIR` (default: decudart, at its root)")
	flags.BoolVar(&options.Standalone, "standalone", false, "make DIR a module of its own, even inside another")
	flags.BoolVar(&options.Force, "force", false, "overwrite files that decuda did not write, or that have been edited")
	flags.BoolVar(&options.Check, "check", false, "write nothing, and fail unless DIR is up to date")
	flags.BoolVar(&explain, "explain", false, "say in full what became of each kernel, allocation and copy")
	flags.BoolVarP(&quiet, "quiet", "q", false, "print no summary")
	flags.BoolVar(&asJSON, "json", false, "print the diagnostics and the summary as JSON")
	flags.BoolVar(&dumpIR, "dump-ir", false, "print the intermediate representation")
	cmd.MarkFlagsMutuallyExclusive("json", "dump-ir")
	return cmd
}

const convertOutputVersion = 1

type convertOutput struct {
	Version int `json:"version"`
	*decuda.Result
}

// maxMemoryRemarks bounds the allocations and copies that a summary lists without --explain.
const maxMemoryRemarks = 8

func summary(result *decuda.Result, explain bool) string {
	var b strings.Builder
	var memory []decuda.Remark
	for _, r := range result.Remarks {
		switch r.Topic {
		case decuda.Dropped, decuda.Kept:
			memory = append(memory, r)
		case decuda.Vectorized:
			fmt.Fprintf(&b, "kernel %s: %s\n", r.Subject, joinParts(string(r.Topic), r.Text))
		case decuda.Explanation:
			if explain {
				fmt.Fprintln(&b, joinParts(r.Subject, placeText(r), r.Text))
			}
		default:
			fmt.Fprintf(&b, "kernel %s: %s\n", r.Subject, joinParts(string(r.Topic), placeText(r), r.Text))
		}
	}
	b.WriteString(memorySummary(memory, explain))
	if result.IsProgram {
		fmt.Fprintf(&b, "wrote %s; run it with: go run -C %s .\n", result.Dir, shellWord(result.Dir))
	} else {
		fmt.Fprintf(&b, "wrote the package %s\n", result.Dir)
	}
	return b.String()
}

// memorySummary counts the allocations and copies, and lists those that stay.
func memorySummary(remarks []decuda.Remark, explain bool) string {
	if len(remarks) == 0 {
		return ""
	}
	kept := slices.DeleteFunc(slices.Clone(remarks), func(r decuda.Remark) bool { return r.Topic == decuda.Dropped })
	var b strings.Builder
	fmt.Fprintf(&b, "device allocations and copies: %d dropped, %d kept\n", len(remarks)-len(kept), len(kept))
	listed := remarks
	if !explain && len(remarks) > maxMemoryRemarks {
		listed = kept[:min(len(kept), maxMemoryRemarks)]
	}
	for _, r := range listed {
		fmt.Fprintf(&b, "  %s\n", joinParts(placeText(r), string(r.Topic)+" "+r.Subject, r.Text))
	}
	if len(listed) < len(remarks) {
		b.WriteString("  (--explain lists all)\n")
	}
	return b.String()
}

func placeText(r decuda.Remark) string {
	if r.File == "" {
		return ""
	}
	return fmt.Sprint(r.Place)
}

func joinParts(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
}
