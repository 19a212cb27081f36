package tidy

// A macro that checks a status becomes a function, whose parameters are the status and the literals that differ:
//
//	err := cuda.EventCreate(&begin)
//	if err != 0 {                                                  check(cuda.EventCreate(&begin), 12)
//		libc.Printf("line %d: %d\n", 12, err); libc.Exit(1)
//	}
//
// A check of a constant that cannot fail is dropped.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// A check is one use of a macro.
type check struct {
	keep     *ir.Declare // nil if the status stands in the condition
	test     *ir.If
	status   *ir.Expr   // the argument
	literals []*ir.Expr // those that may differ between uses
	caller   *ir.Func
}

var macroCall = regexp.MustCompile(`^([A-Za-z_]\w*)\s*\(`)

// macroOf returns the name that the source has where s is, if that is a call of something.
func macroOf(s *ir.If) string {
	if !s.Pos.IsValid() || s.Pos.IsBuiltin() {
		return ""
	}
	match := macroCall.FindStringSubmatch(s.Pos.File.Text[s.Pos.Offset:])
	if match == nil || slices.Contains([]string{"if", "while", "for", "switch", "return"}, match[1]) {
		return ""
	}
	return match[1]
}

func outlineChecks(p *ir.Program) {
	groups, order := map[string][]*check{}, []string{}
	replacements := map[ir.Stmt][]ir.Stmt{}
	for _, f := range p.Funcs() {
		if f.Side != ir.Host {
			continue
		}
		for _, c := range findChecks(f) {
			if c.neverFails() {
				c.replace(replacements)
				continue
			}
			key := macroOf(c.test) + c.shape()
			if groups[key] == nil {
				order = append(order, key)
			}
			groups[key] = append(groups[key], c)
		}
	}
	helpers := map[ir.Decl][]ir.Decl{}
	for _, key := range order {
		if uses := groups[key]; len(uses) > 1 {
			helpers[uses[0].caller] = append(helpers[uses[0].caller], outline(uses, replacements))
		}
	}
	if len(replacements) == 0 {
		return
	}
	for _, f := range p.Funcs() {
		ir.RewriteStmts(f.Body, func(s ir.Stmt) []ir.Stmt {
			if stmts, replaced := replacements[s]; replaced {
				return stmts
			}
			return []ir.Stmt{s}
		})
	}
	var decls []ir.Decl
	for _, d := range p.Decls {
		decls = append(append(decls, d), helpers[d]...)
	}
	p.Decls = decls
}

func findChecks(f *ir.Func) (checks []*check) {
	var usages analysis.Usages
	eachBlock(f.Body, func(b *ir.Block) {
		for i, s := range b.Stmts {
			test, ok := s.(*ir.If)
			if !ok || test.Else != nil || macroOf(test) == "" || ir.Fold(test.Cond) != nil || asAssertion(test) != nil {
				continue
			}
			if usages == nil {
				usages = analysis.UsagesIn(f.Body)
			}
			c := &check{test: test, status: &test.Cond, caller: f}
			if comparison, ok := test.Cond.(*ir.Binary); ok && comparison.Op.IsComparison() && ir.Fold(comparison.Y) != nil {
				c.status = &comparison.X
			}
			if keep, ok := b.Stmts[max(i-1, 0)].(*ir.Declare); ok && keep.Init != nil && ir.VarOf(*c.status) == keep.Var &&
				usages.IsFixed(keep.Var) && analysis.UsagesIn(test).Of(keep.Var).Mentions == usages.Of(keep.Var).Mentions {
				c.keep, c.status = keep, &keep.Init
			}
			if c.isClosed() {
				checks = append(checks, c)
			}
		}
	})
	return checks
}

// isClosed reports whether the check only makes calls, with nothing of its function but the status. It notes the literals.
func (c *check) isClosed() bool {
	closed := len(c.test.Then.Stmts) > 0
	var visit func(e *ir.Expr)
	visit = func(e *ir.Expr) {
		switch x := (*e).(type) {
		case *ir.VarRef:
			closed = closed && (x.Var.Global || x.Var.IsBound() || c.keep != nil && x.Var == c.keep.Var)
		case *ir.Literal, *ir.Text:
			c.literals = append(c.literals, e)
		case *ir.Closure:
			closed = false
		}
		ir.Operands(*e, visit)
	}
	for _, s := range c.test.Then.Stmts {
		if _, calls := s.(*ir.Eval); !calls {
			return false
		}
		ir.Exprs(s, visit)
	}
	return closed
}

func (c *check) neverFails() bool {
	if c.keep == nil || ir.Fold(c.keep.Init) == nil {
		return false
	}
	fails, constant := ir.IntValue(ir.Rewrite(ir.Clone(c.test.Cond), func(e ir.Expr) ir.Expr {
		if ir.VarOf(e) == c.keep.Var {
			return c.keep.Init
		}
		return e
	}))
	return constant && fails == 0
}

// shape returns a text that is the same for two checks only if they differ in nothing but status and literals.
func (c *check) shape() string {
	var text strings.Builder
	var describe func(e *ir.Expr)
	describe = func(e *ir.Expr) {
		fmt.Fprintf(&text, "(%T %s", *e, (*e).Type())
		switch x := (*e).(type) {
		case *ir.VarRef:
			if c.keep == nil || x.Var != c.keep.Var {
				fmt.Fprintf(&text, " %p", x.Var)
			}
		case *ir.FuncRef:
			if fmt.Fprint(&text, x.Func.Bound, x.Func.TypeArgs); !x.Func.IsBound() {
				fmt.Fprintf(&text, " %p", x.Func)
			}
		case *ir.ConstantRef:
			fmt.Fprintf(&text, " %p", x.Constant)
		case *ir.Select:
			fmt.Fprintf(&text, " %p", x.Field)
		case *ir.Unary:
			fmt.Fprint(&text, int(x.Op))
		case *ir.Binary:
			fmt.Fprint(&text, int(x.Op))
		case *ir.Composite:
			fmt.Fprintf(&text, " %p", x)
		}
		ir.Operands(*e, describe)
		text.WriteByte(')')
	}
	fmt.Fprint(&text, (*c.status).Type(), c.keep != nil)
	if comparison, ok := c.test.Cond.(*ir.Binary); ok && c.status != &c.test.Cond {
		fmt.Fprint(&text, comparison.Op, ir.ExprString(ir.Fold(comparison.Y)))
	}
	for _, s := range c.test.Then.Stmts {
		ir.Exprs(s, describe)
	}
	return text.String()
}

// replace notes that stmts take the place of the check, and keeps its comments.
func (c *check) replace(replacements map[ir.Stmt][]ir.Stmt, stmts ...ir.Stmt) {
	comments := c.test.Comments
	if c.keep != nil {
		replacements[c.keep] = nil
		comments.Leading = slices.Concat(c.keep.Comments.Leading, comments.Leading)
		comments.Trailing = slices.Concat(c.keep.Comments.Trailing, comments.Trailing)
		comments.BlankBefore = c.keep.Comments.BlankBefore
	}
	if len(stmts) == 0 {
		stmts = []ir.Stmt{&ir.Empty{}}
	}
	stmts[0].Info().Pos, stmts[0].Info().Comments = c.test.Pos, comments
	replacements[c.test] = stmts
}

// outline returns the function that the first use becomes, and replaces every use by a call of it.
func outline(uses []*check, replacements map[ir.Stmt][]ir.Stmt) *ir.Func {
	first := uses[0]
	name := macroOf(first.test)
	if !strings.ContainsFunc(name, unicode.IsLower) {
		name = strings.ToLower(name)
	}
	status := ir.NewTemp("status", (*first.status).Type())
	if first.keep != nil {
		status = first.keep.Var
	} else if ir.KindOf(status.Type) == ir.Bool {
		status.Name = "failed"
	}
	f := &ir.Func{Symbol: ir.Symbol{Name: name, Pos: first.caller.Pos}, Params: []*ir.Var{status}, Result: ir.Void, Side: ir.Host}
	var differing []int
	for i, literal := range first.literals {
		if slices.ContainsFunc(uses, func(c *check) bool { return !ir.Equal(*c.literals[i], *literal) }) {
			differing = append(differing, i)
			f.Params = append(f.Params, ir.NewTemp(parameterName(*literal, first.test), (*literal).Type()))
		}
	}
	for _, c := range uses {
		args := []ir.Expr{*c.status}
		for _, i := range differing {
			args = append(args, *c.literals[i])
		}
		c.replace(replacements, &ir.Eval{Call: ir.CallOf(f, c.test.Pos, args...)})
	}
	*first.status = ir.Use(status)
	for n, i := range differing {
		*first.literals[i] = ir.Use(f.Params[1+n])
	}
	// With no lines of its own, a fault in it names the caller's.
	for _, s := range first.test.Then.Stmts {
		*s.Info() = ir.StmtInfo{}
	}
	f.Body = ir.NewBlock(&ir.If{Cond: first.test.Cond, Then: first.test.Then})
	return f
}

func parameterName(literal ir.Expr, at *ir.If) string {
	switch line, isNumber := ir.IntValue(literal); {
	case !isNumber:
		return "what"
	case line == int64(at.Pos.Line()):
		return "line"
	}
	return "value"
}
