package emit

import (
	"cmp"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"decuda/internal/ir"
)

// packageNames holds the Go name of everything that is not local.
type packageNames struct {
	namespace
	isProgram bool
	symbols   map[*ir.Symbol]string
	fields    map[*ir.Field]string
	members   map[*ir.Struct]namespace
	receivers map[*ir.Struct]string
}

// A namespace is a set of names that must differ.
type namespace struct {
	taken    map[string]bool
	numbered map[string]int // how many things have a number after this name
}

func newNamespace() namespace { return namespace{map[string]bool{}, map[string]int{}} }

// fresh takes name or, if that is taken, name with a number.
func (n namespace) fresh(name string) string {
	unique := name
	for n.taken[unique] {
		n.numbered[name]++
		unique = numbered(name, n.numbered[name]+1)
	}
	n.taken[unique] = true
	return unique
}

// A request asks for a name. Its choices go from the plainest to the most specific.
type request struct {
	choices [4]string
	grant   func(name string)
}

// settle gives each request its first choice that is free and that no other has, whatever their order.
// Only requests that agree in every choice get numbers.
func (n namespace) settle(requests []request) {
	for level := range len(request{}.choices) {
		wanted := make(map[string]int, len(requests))
		for _, r := range requests {
			wanted[r.choices[level]]++
		}
		requests = slices.DeleteFunc(requests, func(r request) bool {
			name := r.choices[level]
			if wanted[name] > 1 || n.taken[name] {
				return false
			}
			r.grant(n.fresh(name))
			return true
		})
	}
	for _, r := range requests {
		r.grant(n.fresh(r.choices[0]))
	}
}

func (n *packageNames) of(s *ir.Symbol) string {
	if s.Generic != nil {
		s = s.Generic.Info()
	}
	return n.symbols[s]
}

// The ranks in which symbols choose their names, so that nothing of a lower rank changes an exported name.
const (
	rankExported = iota
	rankUser
	rankMember // a member function that is no Go method, and is named after its struct
	rankBuiltin
	rankBuiltinMember
	ranks
)

func nameProgram(p *ir.Program) *packageNames {
	n := &packageNames{namespace: newNamespace(), isProgram: p.Main != nil,
		symbols: map[*ir.Symbol]string{}, fields: map[*ir.Field]string{}, members: map[*ir.Struct]namespace{},
		receivers: map[*ir.Struct]string{}}
	n.taken["main"], n.taken["init"] = true, true
	var byRank [ranks][]ir.Decl
	var structs []*ir.Struct
	methods := map[*ir.Struct][]*ir.Func{}
	seen := map[ir.Decl]bool{}
	if isGoMain(p.Main) {
		n.symbols[&p.Main.Symbol], seen[p.Main] = "main", true
	}
	var add func(d ir.Decl)
	add = func(d ir.Decl) {
		if seen[d] {
			return
		}
		seen[d] = true
		switch d := d.(type) {
		case *ir.Note:
			return
		case *ir.Struct:
			structs = append(structs, d)
		case *ir.Alias:
			for _, c := range d.Enumerators {
				add(c)
			}
		case *ir.Func:
			if isMethod(d) {
				methods[declared(d.Receiver)] = append(methods[declared(d.Receiver)], d)
				return
			}
		}
		byRank[n.rank(d)] = append(byRank[n.rank(d)], d)
	}
	for _, d := range p.Decls {
		add(d)
	}
	for _, decls := range byRank {
		requests := make([]request, len(decls))
		for i, d := range decls {
			requests[i] = n.requestFor(d)
		}
		n.settle(requests)
	}
	for _, f := range p.Merged {
		n.symbols[&f.Symbol] = n.requestFor(f).choices[0] // only to name its table
	}
	for _, s := range structs {
		n.nameMembers(s, methods[s])
	}
	return n
}

func isMethod(f *ir.Func) bool {
	if f.Receiver == nil || f.Receiver.IsBound() || f.IsBound() || len(f.Params) == 0 {
		return false
	}
	if generic, ok := f.Generic.(*ir.Func); ok {
		return isMethod(generic)
	}
	this, ok := f.Params[0].Type.(*ir.Pointer)
	return ok && this.Rep == ir.Ref && ir.Identical(this.Elem, f.Receiver) && sharesTypeParams(f)
}

func (n *packageNames) isExported(d ir.Decl) bool {
	if f, ok := d.(*ir.Func); ok && f.Kernel && n.isProgram {
		return true
	}
	return d.Info().Public && !n.isProgram
}

func (n *packageNames) rank(d ir.Decl) int {
	f, isFunc := d.(*ir.Func)
	member := isFunc && f.Receiver != nil
	switch builtin := d.Info().Pos.IsBuiltin(); {
	case builtin && member:
		return rankBuiltinMember
	case builtin:
		return rankBuiltin
	case member:
		return rankMember
	case n.isExported(d):
		return rankExported
	}
	return rankUser
}

// longestName bounds the words that nested template arguments add to a name.
const longestName = 64

func (n *packageNames) requestFor(d ir.Decl) request {
	s := d.Info()
	qualifiers, suffixes := wordsOf(s.Qualifiers), wordsOf(s.Suffixes)
	var before, after []string
	if s.Instance {
		after = suffixes
	}
	f, isFunc := d.(*ir.Func)
	method := isFunc && isMethod(f)
	if method {
		qualifiers = nil
	} else if isFunc && f.Receiver != nil && n.of(&f.Receiver.Symbol) != "" {
		before = []string{n.of(&f.Receiver.Symbol)}
		qualifiers = before
	}
	spell := func(before []string, name string, after []string) string {
		name = joinWords(append(slices.Clone(before), name)...)
		for _, word := range after {
			if len(name) < longestName {
				name = joinWords(name, word)
			}
		}
		name = avoidKeyword(n.withCase(identifier(name), n.isExported(d)))
		if method {
			return avoidStandardMethod(name)
		}
		return n.avoidPredeclared(name)
	}
	name := mixedCaps(s.Name)
	return request{
		choices: [...]string{spell(before, name, after), spell(before, identifier(s.Name), after),
			spell(qualifiers, name, after), spell(qualifiers, name, suffixes)},
		grant: func(name string) { n.symbols[s] = name },
	}
}

// withCase makes name exported or, in a package, not exported. A program keeps the user's capitals.
func (n *packageNames) withCase(name string, export bool) string {
	switch {
	case export:
		return exported(name)
	case n.isProgram:
		return name
	}
	return unexported(name)
}

func (n *packageNames) avoidPredeclared(name string) string {
	switch {
	case name == "main" && n.isProgram:
		return "run"
	case name != "init" && name != "main" && types.Universe.Lookup(name) == nil:
		return name
	case n.isProgram:
		return exported(name)
	}
	return name + "_"
}

// standardMethods are the names whose signatures go vet holds to those of the standard library.
var standardMethods = []string{"As", "Format", "GobDecode", "GobEncode", "Is", "MarshalJSON", "MarshalXML", "ReadByte",
	"ReadFrom", "ReadRune", "Scan", "Seek", "UnmarshalJSON", "UnmarshalXML", "UnreadByte", "UnreadRune", "Unwrap",
	"WriteByte", "WriteTo"}

func avoidStandardMethod(name string) string {
	if token.IsExported(name) && slices.Contains(standardMethods, name) {
		return name + "_"
	}
	return name
}

// nameMembers names the fields of s, and then its methods, which Go keeps in one namespace.
func (n *packageNames) nameMembers(s *ir.Struct, methods []*ir.Func) {
	members := newNamespace()
	n.members[s] = members
	var requests []request
	for _, f := range s.Fields {
		if name := n.embeddedName(f); name != "" && !members.taken[name] {
			n.fields[f] = members.fresh(name)
			continue
		}
		spell := func(name string) string {
			if n.isExported(s) {
				return exported(name)
			}
			return avoidKeyword(name)
		}
		plain, asWritten := spell(mixedCaps(f.Name)), spell(identifier(f.Name))
		requests = append(requests, request{[...]string{plain, asWritten, plain, plain}, func(name string) { n.fields[f] = name }})
	}
	members.settle(requests)
	requests = nil
	locals := map[string]bool{}
	for _, f := range methods {
		requests = append(requests, n.requestFor(f))
		if f.Body != nil {
			maps.Copy(locals, gatherFacts(f).names)
		}
	}
	members.settle(requests)
	n.receivers[s] = receiverName(s, locals)
}

// embeddedName returns the name that Go gives f if it is embedded, and else nothing.
func (n *packageNames) embeddedName(f *ir.Field) string {
	base, ok := f.Type.(*ir.Struct)
	switch {
	case !ok || !f.Embedded:
		return ""
	case base.IsBound():
		return base.Bound.Name
	}
	return n.of(&base.Symbol)
}

// promotes reports whether a name that is selected in s can only mean the member of its field base.
func (n *packageNames) promotes(s *ir.Struct, base *ir.Field, name string) bool {
	s, base = declared(s), cmp.Or(base.Generic, base)
	return base.Embedded && n.fields[base] == n.embeddedName(base) && !n.members[s].taken[name] &&
		!slices.ContainsFunc(s.Fields, func(f *ir.Field) bool { return f.Embedded && f != base })
}

func (n *packageNames) field(f *ir.Field) string {
	if name, ok := n.fields[cmp.Or(f.Generic, f)]; ok {
		return name
	}
	if f.GoName != "" {
		return f.GoName
	}
	if name := n.embeddedName(f); name != "" {
		return name
	}
	return exported(f.Name)
}
