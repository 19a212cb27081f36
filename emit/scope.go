package emit

import (
	"cmp"
	"go/token"
	"strings"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// A function is the state of printing one declared function, with its closures.
//
// A local keeps its name unless it would hide something that its scope uses, or its block has the name already.
// That shows only later, so all uses share one piece of code, which gets another name at the function's end.
type function struct {
	facts    *facts
	receiver string // of a method: the name that all those of its type give it
	locals   map[*ir.Var]*local
	visible  map[string][]*local // by name, innermost last
	declared []*local            // those in scope, innermost last
	depth    int
	clashing []*local
	used     namespace // every name that the function mentions
	labels   namespace
	marks    map[*ir.Label]string
	jumps    []*jumpTarget // the enclosing loops and switches, innermost last
}

type local struct {
	name     string
	code     *jen.Statement
	depth    int
	clashes  bool
	constant *operand // set if it is printed as a Go constant
}

func newFunction(f *ir.Func) *function {
	return &function{facts: gatherFacts(f), locals: map[*ir.Var]*local{}, visible: map[string][]*local{},
		used: newNamespace(), labels: newNamespace(), marks: map[*ir.Label]string{}}
}

// scoped runs print in a new Go scope.
func (f *function) scoped(print func()) {
	outer := len(f.declared)
	f.depth++
	print()
	f.depth--
	for _, l := range f.declared[outer:] {
		if !l.clashes {
			stack := f.visible[l.name]
			f.visible[l.name] = stack[:len(stack)-1]
		}
	}
	f.declared = f.declared[:outer]
}

// declare brings v into scope and returns its name. A temporary object is named after its type.
func (f *function) declare(v *ir.Var) *jen.Statement {
	name := localName(v.Name)
	if object, ok := v.Type.(*ir.Struct); ok && v.Temporary && v.Name == "temp" {
		if kind := cmp.Or(object.Bound.Name, object.Origin.Stem); token.IsExported(kind) && !endsInDigit(kind) {
			name = localName(unexported(kind))
		}
	}
	if name == "this" {
		name = cmp.Or(f.receiver, receiverName(v.Type, f.facts.names))
	} else if name != v.Name && f.facts.names[name] {
		name = avoidKeyword(identifier(v.Name)) // Another variable is written so.
	}
	l := &local{name: name, code: jen.Id(name), depth: f.depth}
	f.locals[v] = l
	f.used.taken[name] = true
	if stack := f.visible[name]; len(stack) > 0 && (stack[len(stack)-1].depth == f.depth || v.Temporary) {
		f.rename(l)
	} else {
		f.visible[name] = append(stack, l)
		f.declared = append(f.declared, l)
	}
	return jen.Add(l.code)
}

// receiverName returns the shortest start of the name of t, or of what t points to, that is not in use.
func receiverName(t ir.Type, used map[string]bool) string {
	if pointer, ok := t.(*ir.Pointer); ok {
		t = pointer.Elem
	}
	letters := []rune(strings.ToLower(strings.Trim(identifier(t.String()), "_0123456789")))
	for n := 1; n <= min(len(letters), 3); n++ {
		if name := string(letters[:n]); !used[name] && !token.IsKeyword(name) {
			return name
		}
	}
	return "self"
}

func (f *function) rename(l *local) {
	l.clashes = true
	f.clashing = append(f.clashing, l)
}

// reach renames the locals that hide a name here. Its owner is a local, or nil for an outer name.
func (f *function) reach(name string, owner *local) {
	if f == nil || owner != nil && owner.clashes {
		return
	}
	f.used.taken[name] = true
	stack := f.visible[name]
	for len(stack) > 0 && stack[len(stack)-1] != owner {
		f.rename(stack[len(stack)-1])
		stack = stack[:len(stack)-1]
		f.visible[name] = stack
	}
}

// finish gives the locals that clash their names.
func (f *function) finish() {
	for _, l := range f.clashing {
		*l.code = *jen.Id(f.used.fresh(l.name))
	}
}

func (p *printer) variable(v *ir.Var) operand {
	if p.function == nil || p.locals[v] == nil {
		return primary(p.symbol(&v.Symbol))
	}
	l := p.locals[v]
	p.reach(l.name, l)
	if l.constant != nil {
		return l.constant.named(jen.Add(l.code))
	}
	return primary(jen.Add(l.code))
}
