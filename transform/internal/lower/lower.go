// Package lower turns checked C++ into IR. It links the units, and translates what their roots reach:
//
//	Buffer b(n);                 b := newBuffer(n)
//	use(b, next(), next());      t := next(); use(&b, next(), t)
//	return b.size;               result := b.size; destroy(&b); return result
//
// Callees are lowered before their callers, so that a caller knows what each call can read, write and throw, and
// lifts a call out of its expression only where the order can matter.
package lower

import (
	"cmp"
	"fmt"
	"slices"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// A lowerer holds what all functions of a program share.
type lowerer struct {
	*linker
	typeTable
	globalTable
	classTable
	exceptionTable

	out        *ir.Program
	decls      []rankedDecl
	functions  map[sidedKey]*function
	ordered    []*function // the values of functions, as they were first needed
	bound      map[sidedKey]*ir.Func
	forwardsTo map[*ir.Func]*ir.Func // the function behind one that only adapts its signature
	summaries  map[*ir.Func]effects  // of bound functions, and of others once they are complete
	usages     map[*ir.Func]*usage
	copied     map[*ir.Var]bool // parameters that were references
	escapes    *escapeAnalysis
	current    *function // the innermost function that is being lowered
	reported   map[report]bool
	warned     bool // of long double
}

// A rankedDecl is a declaration with its place in the source order.
type rankedDecl struct {
	decl ir.Decl
	rank int
}

// A report identifies a diagnostic, which a function that is lowered for both sides would give twice.
type report struct {
	pos     source.Pos
	message string
}

// Program lowers a checked program. The result is of no use if an error was added to diags.
func Program(program *ast.Program, options ir.Options, diags *diag.List) *ir.Program {
	l := &lowerer{
		linker:      link(program, diags),
		typeTable:   newTypeTable(),
		globalTable: newGlobalTable(),
		classTable:  newClassTable(),
		out:         &ir.Program{Options: options},
		functions:   map[sidedKey]*function{},
		bound:       map[sidedKey]*ir.Func{},
		forwardsTo:  map[*ir.Func]*ir.Func{},
		summaries:   map[*ir.Func]effects{},
		usages:      map[*ir.Func]*usage{},
		copied:      map[*ir.Var]bool{},
		reported:    map[report]bool{},
	}
	l.escapes = newEscapeAnalysis(l.linker)
	for _, unit := range program.Units {
		if !slices.Contains(l.out.Inputs, unit.File) {
			l.out.Inputs = append(l.out.Inputs, unit.File)
		}
	}
	l.lowerRoots(program)
	for l.extendDispatchers() {
	}
	l.finishDynamicCasts()
	l.finishCatchers()
	l.finishInits()
	if diags.Errors() == 0 {
		l.mergeSides()
	}
	l.listDecls()
	return l.out
}

// listDecls puts the declarations in source order.
func (l *lowerer) listDecls() {
	slices.SortStableFunc(l.decls, func(a, b rankedDecl) int { return cmp.Compare(a.rank, b.rank) })
	commented := map[source.Pos]bool{}
	for _, d := range l.decls {
		// Of the instances of a template, the first has its comments.
		if info := d.decl.Info(); len(info.Comments.Leading) > 0 {
			if commented[info.Comments.Leading[0].Pos] {
				info.Comments = source.Comments{}
			} else {
				commented[info.Comments.Leading[0].Pos] = true
			}
		}
		l.out.Decls = append(l.out.Decls, d.decl)
	}
}

func (l *lowerer) lowerRoots(program *ast.Program) {
	if l.main != nil {
		l.out.Main = l.root(l.main, ast.Host).ir
	}
	var eitherSide []*ast.Func
	notes := map[source.Pos]bool{}
	for _, unit := range program.Units {
		for _, decl := range unit.Decls {
			switch d := decl.(type) {
			case *ast.Func:
				switch {
				case !l.isRoot(d):
				case d.Side == ast.Both:
					eitherSide = append(eitherSide, d)
				case d.Side&unit.Side != 0:
					l.root(d, d.Side)
				}
			case *ast.Var:
				l.rootVariable(d, unit)
			case *ast.TypeDecl, *ast.Constant:
				if l.main == nil && unit.Side&ast.Host != 0 && entityOf(d).Pos.File == unit.File {
					l.offer(d)
				}
			case *ast.Comment:
				if pos := d.Lines[0].Pos; !pos.IsBuiltin() && !notes[pos] {
					notes[pos] = true
					note := &ir.Note{Symbol: ir.Symbol{Pos: pos, Comments: source.Comments{Leading: d.Lines}}}
					l.decls = append(l.decls, rankedDecl{note, l.commentRanks[d]})
				}
			}
		}
	}
	for _, f := range eitherSide {
		if fn := l.functions[sidedKey{f.Key, ast.Device}]; fn != nil && l.main != nil {
			fn.root = true
		} else if l.funcs[sidedKey{f.Key, ast.Host}] != nil {
			l.root(f, ast.Host)
		}
	}
}

// offer lowers a type or a macro that the callers of a package may want, though its code does not use it.
func (l *lowerer) offer(decl ast.Decl) {
	entity := entityOf(decl)
	if isInInstance(entity) {
		return
	}
	b := l.scratch(ast.Host, entity.Pos, l.rankOf(entity.Key))
	switch d := decl.(type) {
	case *ast.Constant:
		if isNumber(d.Value.Info().Type) {
			b.macro(d)
		}
	case *ast.TypeDecl:
		if c, ok := d.Type.(*types.Class); !ok || c.Name != "" && !c.Lambda {
			l.typ(d.Type)
		}
		if enum, ok := d.Type.(*types.Enum); ok {
			for _, e := range enum.Enumerators {
				b.enumeratorValue(e, l.typ(enum))
			}
		}
	}
}

// isRoot reports whether f is kept even if nothing calls it. A linker would drop inline and static functions.
func (l *lowerer) isRoot(f *ast.Func) bool {
	return f.Root && f.Body != nil && (l.main == nil || !f.Inline && !f.Internal)
}

func (l *lowerer) root(f *ast.Func, side ast.Side) *function {
	fn := l.function(f, side, f.Pos)
	fn.root = true
	return fn
}

// declare adds d to the program: where the entity of that key stands, or else before the function that needs it.
func (l *lowerer) declare(d ir.Decl, key string) {
	l.decls = append(l.decls, rankedDecl{d, l.rankOf(key)})
}

func (l *lowerer) rankOf(key string) int {
	if rank, ok := l.ranks[key]; ok {
		return rank
	}
	if l.current != nil {
		return l.current.rank - 1
	}
	return l.lastRank
}

func (l *lowerer) errorf(pos source.Pos, format string, args ...any) *diag.Diagnostic {
	return l.unsupportedf(pos, "", format, args...)
}

// unsupportedf reports a fault once. One inside a built-in header is put at the user's code that led there.
func (l *lowerer) unsupportedf(pos source.Pos, feature, format string, args ...any) *diag.Diagnostic {
	d := &diag.Diagnostic{Pos: pos, Feature: feature, Message: fmt.Sprintf(format, args...)}
	for fn := l.current; fn != nil && (d.Pos.IsBuiltin() || !d.Pos.IsValid()); fn = fn.caller {
		d.Pos = cmp.Or(fn.at, d.Pos)
	}
	if d.Pos != pos && pos.IsValid() {
		d.Notef(pos, "in decuda's library, here")
	}
	if key := (report{d.Pos, d.Message}); !l.reported[key] {
		l.reported[key] = true
		l.diags.Add(d)
	}
	return d
}

// symbol returns the name, place and comments of an entity.
func (l *lowerer) symbol(e *types.Entity) ir.Symbol {
	s := ir.Symbol{Name: plainName(e.Name), Pos: e.Pos, Comments: e.Comments, Suffixes: argumentWords(e.TemplateArgs)}
	s.Instance, s.Origin = len(s.Suffixes) > 0, ir.Origin{Stem: s.Name, Args: templateArgs(e)}
	for _, scope := range e.Scope {
		if name := plainName(scope); name != "" {
			s.Qualifiers = append(s.Qualifiers, name)
		}
	}
	if e.Attrs.Go != "" {
		s.Bound = ir.ParseBinding(e.Attrs.Go)
	}
	if e.Pos.IsBuiltin() {
		s.Comments = source.Comments{}
	}
	return s
}
