package sema

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/internal/types"
)

// The limits that stop endless instantiation.
const (
	maxDepth          = 1024    // instantiations within one another
	maxInstantiations = 200_000 // in one unit
	maxKeyLength      = 1 << 16 // of one instantiation's spelled-out arguments
	maxChainNotes     = 10
)

// A failure is the value of the panic that abandons a construct. As a symbol, it stands for a name whose
// declaration failed.
type failure struct {
	*diag.Diagnostic
	chain      *instantiation
	explain    func() // completes the diagnostic, which is worth doing only if it is shown
	undeclared string // the name whose lack is at fault
	redefines  symbol // whose second definition is at fault
	reported   bool
	hard       bool // not a mere failure of substitution
}

// An instantiation is one link in the chain that explains why some code is being checked.
type instantiation struct {
	of     *types.Entity
	at     source.Pos
	parent *instantiation
	length int
}

func (c *Checker) errorf(pos source.Pos, format string, args ...any) *failure {
	if !pos.IsValid() {
		pos = c.pos
	}
	return &failure{Diagnostic: &diag.Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)}, chain: c.chain}
}

// unsupported is the failure for valid code that needs a feature which decuda lacks.
func (c *Checker) unsupported(pos source.Pos, feature string) *failure {
	f := c.errorf(pos, "%s is not supported by decuda", feature)
	f.Feature, f.hard = feature, true
	return f
}

// redefinition is the failure for a second definition of old, whose first is at first.
func (c *Checker) redefinition(pos source.Pos, name string, old symbol, first source.Pos) *failure {
	f := c.errorf(pos, "%s is defined twice", name).note(first, "the first definition")
	f.redefines = old
	return f
}

// consequence is the failure for a fault that follows from one that has been reported.
func consequence() *failure {
	return &failure{Diagnostic: &diag.Diagnostic{}, reported: true, hard: true}
}

func (f *failure) note(pos source.Pos, format string, args ...any) *failure {
	f.Notef(pos, format, args...)
	return f
}

func (f *failure) hint(text string) *failure {
	f.Hint = text
	return f
}

// catch runs f in a copy of the environment, and returns the failure that ended it, if any.
func (c *Checker) catch(f func()) (caught *failure) {
	saved := c.env
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *failure:
			caught = r
		case runtime.Error:
			caught = c.errorf(c.pos, "internal error while checking this: %v, at %s", r, panicSite())
			caught.hard = true
		default:
			panic(r)
		}
		c.env = saved
	}()
	f()
	return nil
}

// panicSite returns the file and line of this program at which the running panic began.
func panicSite() string {
	_, stack, _ := strings.Cut(string(debug.Stack()), "\npanic(")
	for line := range strings.Lines(stack) {
		if _, place, ok := strings.Cut(line, "/internal/"); ok && line[0] == '\t' && !strings.HasPrefix(place, "runtime") {
			return strings.Fields(place)[0]
		}
	}
	return "an unknown place"
}

// attempt is catch for a substitution, whose failure is no error.
func (c *Checker) attempt(f func()) *failure {
	caught := c.catch(func() { c.substituting = true; f() })
	if caught != nil && caught.hard {
		panic(caught)
	}
	return caught
}

// guard runs f, reports its failure, and returns that.
func (c *Checker) guard(f func()) *failure {
	caught := c.catch(func() { c.substituting = false; f() })
	if caught != nil {
		c.report(caught)
	}
	return caught
}

// report adds f to the diagnostics, once. An error within a built-in header is moved to the user's line that led there.
func (c *Checker) report(f *failure) {
	if f.undeclared != "" {
		setIn(&c.lacking, f.undeclared, true)
	}
	if f.reported {
		if c.diags.Errors() == 0 {
			c.diags.Errorf(c.pos, "this depends on a declaration that is not yet complete")
		}
		return
	}
	f.reported, f.hard = true, true
	if f.explain != nil {
		_ = c.catch(f.explain) // the diagnostic stands without its explanation
	}
	d := f.Diagnostic
	link := f.chain
	if d.Pos.IsBuiltin() {
		for outer := link; outer != nil; outer = outer.parent {
			if outer.at.IsValid() && !outer.at.IsBuiltin() {
				d.Notef(d.Pos, "found here, in a built-in header")
				d.Pos, d.Message = outer.at, fmt.Sprintf("in %s: %s", outer.of.QualifiedName(), d.Message)
				break
			}
		}
	}
	for shown := 0; link != nil; link, shown = link.parent, shown+1 {
		switch {
		case shown < maxChainNotes/2 || link.length <= maxChainNotes/2:
			d.Notef(link.at, "in %s, required here", abbreviate(link.of.QualifiedName()))
		case shown == maxChainNotes/2:
			d.Notef(link.at, "and in %d more", link.length-maxChainNotes/2)
		}
	}
	c.diags.Add(d)
}

func abbreviate(name string) string {
	const limit = 200
	if len(name) > limit {
		return strings.ToValidUTF8(name[:limit], "") + "..."
	}
	return name
}

// begin resets the environment for work on an entity that was needed at pos, and extends the chain.
func (c *Checker) begin(s *scope, of *types.Entity, pos source.Pos) {
	link := &instantiation{of: of, at: pos, parent: c.chain, length: 1}
	if c.chain != nil {
		link.length += c.chain.length
	}
	c.env = env{scope: s, chain: link, depth: c.depth + 1, pos: of.Pos, linkC: c.unit.C, substituting: c.substituting}
	if link.length > maxDepth || c.depth > 2*maxDepth {
		panic(c.limit(pos, "templates are instantiated more than %d deep", maxDepth))
	}
}

func (c *Checker) limit(pos source.Pos, format string, n int) *failure {
	f := c.errorf(pos, format, n)
	f.hard = true
	return f.hint("this is a limit of decuda; check that the recursion ends")
}

// countInstantiation keeps the number and size of instantiations within their limits.
func (c *Checker) countInstantiation(key string, pos source.Pos) {
	switch c.instantiations++; {
	case len(key) > maxKeyLength:
		panic(c.limit(pos, "the arguments of a template take more than %d bytes to spell", maxKeyLength))
	case c.instantiations == maxInstantiations:
		panic(c.limit(pos, "more than %d templates are instantiated", maxInstantiations))
	case c.instantiations > maxInstantiations:
		panic(consequence())
	}
}

// describe names the type of an operand for a message.
func describe(x ast.Expr) string {
	switch x := x.(type) {
	case *braced:
		return "{...}"
	case *overloadSet:
		return "function " + x.name
	}
	return types.String(x.Info().Type)
}

// nameOf names an lvalue for a message.
func nameOf(x ast.Expr) string {
	switch x := x.(type) {
	case *ast.VarRef:
		return x.Var.Name
	case *ast.Member:
		return "the member " + x.Field.Name
	}
	return "the object"
}

func describeAll(xs []ast.Expr) string {
	words := make([]string, len(xs))
	for i, x := range xs {
		words[i] = describe(x)
	}
	return strings.Join(words, ", ")
}
