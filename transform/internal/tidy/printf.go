package tidy

// Go's fmt does not share the C library's buffer, and prints infinities and NaN in its own way. So it is used where it
// can do all of a program's printing, and that is too little to need a buffer:
//
//	libc.Printf("%s: %lu\n", name, n)        fmt.Printf("%s: %d\n", name, n)
//	libc.Puts("done")                        fmt.Println("done")

import (
	"regexp"
	"slices"
	"strings"

	"decuda/internal/ir"
)

// outputNames are those of the runtime that write to standard output, or that show whether it has a buffer.
var outputNames = []string{"Printf", "Puts", "Putchar", "Vprintf", "Stdout", "Cout", "Fdopen", "Write", "System", "ExitNow", "Abort"}

// directive matches what follows a percent sign, as far as fmt has the same flags.
var directive = regexp.MustCompile(`%([-0]?)([1-9][0-9]?)?(l{0,2}|z)(.?)`)

func useFmt(p *ir.Program) {
	if p.Main == nil {
		return // Its caller may use other packages that print.
	}
	replacements, outputs := map[*ir.Eval]*ir.Call{}, 0
	count := func(e ir.Expr) bool {
		if ref, ok := e.(*ir.FuncRef); ok && slices.Contains(outputNames, ref.Func.Bound.Name) ||
			ir.VarOf(e) != nil && slices.Contains(outputNames, ir.VarOf(e).Bound.Name) {
			outputs++
		}
		return true
	}
	for _, d := range p.Decls {
		switch d := d.(type) {
		case *ir.Var:
			if d.Init != nil {
				ir.Inspect(d.Init, count)
			}
		case *ir.Func:
			ir.WalkExprs(d.Body, count)
			if d.Side == ir.Host {
				findExactPrints(d.Body, 0, replacements)
			}
		}
	}
	if len(replacements) == outputs {
		for s, call := range replacements {
			s.Call = call
		}
	}
}

// findExactPrints leaves out what prints in two loops, such as a matrix or an image.
func findExactPrints(b *ir.Block, loops int, found map[*ir.Eval]*ir.Call) {
	for _, s := range b.Stmts {
		depth := loops
		switch s := s.(type) {
		case *ir.Loop:
			depth++
		case *ir.Eval:
			if call := withFmt(s.Call); call != nil {
				found[s] = call
			}
		}
		if depth < 2 {
			ir.Blocks(s, func(inner *ir.Block) { findExactPrints(inner, depth, found) })
		}
	}
}

// withFmt returns a call of fmt that prints what call does, or nil.
func withFmt(call *ir.Call) *ir.Call {
	f := call.Func()
	if f == nil || f.Bound.Package != "libc" || f.Bound.Name != "Printf" && f.Bound.Name != "Puts" {
		return nil
	}
	text, ok := call.Args[0].(*ir.Text)
	if !ok {
		return nil
	}
	format, args := text.Value, call.Args[1:]
	if f.Bound.Name == "Puts" {
		format = strings.ReplaceAll(format, "%", "%%") + "\n"
	}
	if format, ok = goFormat(format, args); !ok {
		return nil
	}
	name := "fmt.Printf"
	if line, ends := strings.CutSuffix(format, "\n"); ends && !strings.ContainsAny(line, "%\n") {
		name, format = "fmt.Println", line
	}
	if name == "fmt.Println" && format == "" {
		return ir.CallRuntime(name, ir.Writes, ir.Void)
	}
	exact := ir.CallRuntime(name, ir.Writes, ir.Void, &ir.Text{Of: ir.String, Value: format})
	exact.Func().Variadic, exact.Args = true, append(exact.Args, args...)
	return exact
}

func goFormat(format string, args []ir.Expr) (_ string, exact bool) {
	exact = true
	format = directive.ReplaceAllStringFunc(format, func(text string) string {
		if text == "%%" {
			return text
		}
		if len(args) == 0 {
			exact = false
			return text
		}
		parts, kind := directive.FindStringSubmatch(text), ir.KindOf(args[0].Type())
		flag, width, wide, verb := parts[1], parts[2], parts[3] != "", parts[4]
		args = args[1:]
		signed, unsigned := ir.Int32, ir.Uint32
		if wide {
			signed, unsigned = ir.Int64, ir.Uint64
		}
		// Tidying makes an Int only of what is small and not negative.
		holds := func(read ir.Kind) bool { return kind == ir.Int || kind.IsInteger() && keepsValue(kind, read) }
		switch verb {
		case "d", "i":
			verb, exact = "d", exact && holds(signed)
		case "u":
			verb, exact = "d", exact && holds(unsigned)
		case "x", "X":
			exact = exact && holds(unsigned)
		default:
			// C pads to a number of bytes, and Go to one of characters.
			exact = exact && text == "%s" && kind == ir.String
		}
		return "%" + flag + width + verb
	})
	return format, exact && len(args) == 0
}
