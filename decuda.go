// Package decuda translates CUDA programs into Go.
//
// [Convert] does what the command "decuda convert" does.
package decuda

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"go/token"
	"io"
	"io/fs"
	"path/filepath"
	"runtime/debug"
	"strings"

	"decuda/emit"
	"decuda/internal/diag"
	"decuda/internal/ir"
	"decuda/internal/knobs"
	"decuda/internal/output"
	"decuda/internal/source"
	"decuda/parse"
	"decuda/transform"
)

// Version is the version of decuda.
const Version = "0.1.0"

// DefaultArch is the compute capability that converted code reports, unless Options.Arch names another.
const DefaultArch = 90

//go:embed runtime
var embedded embed.FS

// Options say what to convert, how, and where to put it.
type Options struct {
	// Files are the .cu, .cpp and .c files of one program, or of one package of kernels.
	Files []string

	IncludeDirs   []string
	Defines       []string // NAME or NAME=VALUE
	Undefines     []string
	ForceIncludes []string
	Charset       string // of files without a byte order mark; empty means UTF-8
	Arch          int    // 86 for sm_86; 0 means DefaultArch
	// Instantiate names function templates to convert though nothing uses them, such as "reduce<float, 256>".
	Instantiate []string

	NoSIMD          bool // write Go alone, to be maintained by hand
	StrictFP        bool // never fuse a product and a sum
	GeneralPointers bool // keep every pointer a mem.Ptr
	LenientReads    bool // a kernel's load outside its allocation gives zero
	PadAllocations  bool // allocations have the spare bytes that glibc and CUDA leave after them
	Sanitize        bool // check for races and reads of memory never written

	// Dir receives the package. If empty, it is named after the first file.
	Dir string
	// Package names a package of kernels. If empty, it is named after Dir.
	Package string
	// RuntimeDir receives the runtime. If empty, it is "decudart" at the root of the module.
	RuntimeDir string
	Standalone bool // make Dir a module of its own, even inside another
	Force      bool // overwrite files that decuda did not write, or that have been edited
	Check      bool // write nothing, and fail unless Dir already holds the result

	// DumpIR, if not nil, receives the final intermediate representation.
	DumpIR io.Writer `json:"-"`
}

// Convert translates the files and writes a Go package. The result is never nil. If the error is not nil,
// it is the first error among the result's diagnostics, and nothing has been written.
func Convert(options Options) (*Result, error) { return ConvertContext(context.Background(), options) }

// ConvertContext is [Convert], but gives up between two stages once ctx has ended.
func ConvertContext(ctx context.Context, options Options) (*Result, error) {
	c := conversion{Options: options, ctx: ctx}
	if c.Arch == 0 {
		c.Arch = DefaultArch
	}
	if c.Dir == "" && len(c.Files) > 0 {
		c.Dir = defaultDir(c.Files[0])
	}
	c.result.Dir = c.Dir
	stack := c.guarded()
	var first error
	for _, d := range c.diags.Distinct() {
		public := publicDiagnostic(d)
		if d.Feature == internalError {
			public.Stack = stack
		}
		c.result.Diagnostics = append(c.result.Diagnostics, public)
		if first == nil && d.Severity == diag.Error {
			first = public
		}
	}
	return &c.result, first
}

func defaultDir(file string) string {
	base := filepath.Base(file)
	if stem := strings.TrimSuffix(base, filepath.Ext(base)); stem != "" && stem != base {
		return stem
	}
	return base + "-go"
}

type conversion struct {
	Options
	ctx    context.Context
	diags  diag.List
	result Result
}

const internalError = "internal error"

// guarded runs the conversion, and turns a panic into a diagnostic and a stack.
func (c *conversion) guarded() (stack string) {
	defer func() {
		// A stage may stumble over input that has already been refused; that is no news to the user.
		if cause := recover(); cause != nil && c.diags.Errors() == 0 {
			stack = string(debug.Stack())
			// Go's own prefix would make this look like a fault of the converted program.
			message := strings.TrimPrefix(fmt.Sprint(cause), "runtime error: ")
			c.diags.Unsupportedf(source.Pos{}, internalError, "internal error: %s", message).
				Hintf("this is a fault of decuda's; set DECUDA_STACK=1 to see where, and please report it with the input")
		}
	}()
	if err := c.run(); err != nil {
		d := c.diags.Errorf(source.Pos{}, "%v", err)
		if refusal, ok := errors.AsType[*output.Refusal](err); ok {
			d.Hint = refusal.Hint
		}
	}
	return ""
}

// run reports faults of the input as diagnostics, and returns all others.
func (c *conversion) run() error {
	if len(c.Files) == 0 {
		return errors.New("there is no input file")
	}
	if c.Package != "" && (!token.IsIdentifier(c.Package) || c.Package == "_" || c.Package == "main") {
		return fmt.Errorf("%q cannot be the name of a Go package that others import", c.Package)
	}
	program := c.translate()
	if c.diags.Errors() > 0 || c.ctx.Err() != nil {
		return c.ctx.Err()
	}
	if c.DumpIR != nil {
		if _, err := io.WriteString(c.DumpIR, ir.Print(program)); err != nil {
			return err
		}
	}
	c.result.IsProgram = program.Main != nil
	for _, remark := range program.Remarks {
		c.result.Remarks = append(c.result.Remarks, publicRemark(remark))
	}
	target, err := output.Locate(c.Dir, c.RuntimeDir, c.Standalone)
	if err != nil {
		return err
	}
	converted, err := c.emit(program, target)
	if err != nil {
		return err
	}
	if !c.Check {
		return target.Write(converted, c.Force)
	}
	outdated, err := target.Outdated(converted)
	if len(outdated) > 0 {
		return &output.Refusal{Cause: fmt.Sprintf("%s is out of date: %d files would change, among them %s", c.Dir, len(outdated), outdated[0]),
			Hint: "convert again without --check"}
	}
	return err
}

func (c *conversion) translate() *ir.Program {
	checked := parse.Program(parse.Options{
		Files:         c.Files,
		IncludeDirs:   c.IncludeDirs,
		Defines:       c.Defines,
		Undefines:     c.Undefines,
		ForceIncludes: c.ForceIncludes,
		Charset:       c.Charset,
		Arch:          c.Arch,
		Instantiate:   c.Instantiate,
	}, &c.diags)
	if checked != nil {
		c.result.Consulted = checked.Paths
	}
	if c.diags.Errors() > 0 || c.ctx.Err() != nil {
		return nil
	}
	c.result.Parsed = true
	own := knobs.Of(c.ctx)
	return transform.Program(checked, ir.Options{
		NoSIMD:          c.NoSIMD,
		StrictFP:        c.StrictFP,
		GeneralPointers: c.GeneralPointers,
		LenientReads:    c.LenientReads,
		PadAllocations:  c.PadAllocations,
		Sanitize:        c.Sanitize,
		Arch:            c.Arch,
		Verify:          own.Verify,
		Observe:         own.Observe,
		ReverseThreads:  own.ReverseThreads,
		Lowering:        own.Lowering,
	}, &c.diags)
}

func (c *conversion) emit(program *ir.Program, target output.Target) (output.Package, error) {
	runtime, err := fs.Sub(embedded, "runtime")
	if err != nil {
		return output.Package{}, err
	}
	converted := output.Package{Files: map[string][]byte{}, Runtime: runtime}
	name := "main"
	if program.Main == nil {
		name = cmp.Or(c.Package, output.PackageName(c.Dir))
	}
	files, err := emit.Package(program, emit.Options{Package: name, RuntimePath: target.RuntimePath, Runtime: runtime, Generated: !c.NoSIMD})
	for _, file := range files {
		converted.Files[file.Name] = file.Data
		converted.Imports = append(converted.Imports, file.Imports...)
		c.result.Files = append(c.result.Files, file.Name)
	}
	return converted, err
}
