package lower

import (
	"fmt"
	"slices"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
)

// A typeTable gives each C++ type of every unit and side one IR type.
type typeTable struct {
	structs      map[*types.Class]*ir.Struct
	structsByKey map[string][]keyedStruct
	boundStructs map[string][]*ir.Struct // by Go name; instances differ in their type arguments
	bitStorage   map[*ir.Struct][]*ir.Field
	aliases      map[aliasKey]*ir.Alias
	pointerFree  map[*types.Class]bool
}

// A keyedStruct is one of the classes that share a key. Files of a program may each have a private "struct node".
type keyedStruct struct {
	class  *types.Class
	layout string
	ir     *ir.Struct
}

type aliasKey struct {
	key  string
	kind ir.Kind
}

func newTypeTable() typeTable {
	return typeTable{
		structs:      map[*types.Class]*ir.Struct{},
		structsByKey: map[string][]keyedStruct{},
		boundStructs: map[string][]*ir.Struct{"cuda.Dim3": {ir.Dim3}, "cuda.Stream": {ir.Stream}},
		bitStorage:   map[*ir.Struct][]*ir.Field{},
		aliases:      map[aliasKey]*ir.Alias{},
		pointerFree:  map[*types.Class]bool{},
	}
}

var basicKinds = [...]ir.Kind{
	types.Void: ir.Void, types.Bool: ir.Bool, types.Char: ir.Int8, types.SChar: ir.Int8, types.UChar: ir.Uint8,
	types.Short: ir.Int16, types.UShort: ir.Uint16, types.Int: ir.Int32, types.UInt: ir.Uint32, types.Long: ir.Int64,
	types.ULong: ir.Uint64, types.LongLong: ir.Int64, types.ULongLong: ir.Uint64, types.WChar: ir.Int32,
	types.Char16: ir.Uint16, types.Char32: ir.Uint32, types.Float: ir.Float32, types.Double: ir.Float64,
	types.LongDouble: ir.Float64, types.NullPtr: ir.NoKind,
}

var (
	voidPointer = ir.PointerTo(ir.Void)
	bytePointer = ir.PointerTo(ir.Uint8)
)

// typ lowers a type. A reference is a pointer; a function and a pointer to it are both a Signature.
func (l *lowerer) typ(t types.Type) ir.Type {
	switch t := t.(type) {
	case types.Basic:
		switch t {
		case types.NullPtr:
			return voidPointer
		case types.Int128:
			return wideSigned
		case types.UInt128:
			return wideUnsigned
		}
		return basicKinds[t]
	case *types.Qualified:
		return l.typ(t.Type)
	case *types.Typedef:
		return l.typedef(t)
	case *types.Enum:
		return l.enum(t)
	case *types.Pointer:
		return l.pointerTo(t.Elem)
	case *types.Reference:
		return l.pointerTo(t.Elem)
	case *types.Array:
		return &ir.Array{Elem: l.typ(t.Elem), Len: max(t.Len, 0), Spelling: l.lengthSpelling(t)}
	case *types.Function:
		return l.signature(t, nil)
	case *types.MemberPointer:
		if f, ok := types.Plain(t.Elem).(*types.Function); ok {
			return l.signature(f, t.Class)
		}
		return ir.Int64
	}
	c := t.(*types.Class)
	if c.Attrs.Go == goFunc {
		return l.boundType(&types.Pointer{Elem: c.TemplateArgs[0].Type}, types.PassDefault)
	}
	return l.class(c)
}

func (l *lowerer) pointerTo(elem types.Type) ir.Type {
	if types.IsFunction(elem) {
		return l.typ(elem)
	}
	if types.Plain(elem) == types.LongDouble {
		l.warnOfLongDouble(source.Pos{})
	}
	return ir.PointerTo(l.typ(fixedPart(elem)))
}

func (l *lowerer) warnOfLongDouble(pos source.Pos) {
	if !pos.IsValid() && l.current != nil {
		pos = l.current.ir.Pos
	}
	if !l.warned && !pos.IsBuiltin() {
		l.warned = true
		l.diags.Warnf(pos, "long double is computed with the precision of double")
	}
}

// typedef keeps the name of a number's type, if the user gave it outside a template or the runtime has it.
func (l *lowerer) typedef(t *types.Typedef) ir.Type {
	target := l.typ(t.Type)
	kind := ir.KindOf(target)
	_, listed := l.ranks[t.Key]
	mine := listed && !t.Pos.IsBuiltin() && len(t.TemplateArgs) == 0 && len(t.Scope) == 0
	if _, isEnum := types.Plain(t).(*types.Enum); isEnum && target != kind || kind == ir.NoKind || kind == ir.Void {
		return target
	}
	if !mine && t.Attrs.Go == "" {
		return kind
	}
	alias, _ := l.alias(&t.Entity, kind)
	return alias
}

func (l *lowerer) enum(t *types.Enum) ir.Type {
	kind := basicKinds[t.Underlying]
	if t.Attrs.Go == "" && (t.Name == "" || t.Pos.IsBuiltin() || kind == ir.Bool) {
		return kind
	}
	alias, isNew := l.alias(&t.Entity, kind)
	if isNew && !alias.IsBound() {
		for _, e := range t.Enumerators {
			alias.Enumerators = append(alias.Enumerators, l.enumerator(e))
		}
	}
	return alias
}

func (l *lowerer) alias(e *types.Entity, kind ir.Kind) (alias *ir.Alias, isNew bool) {
	key := aliasKey{e.Key, kind}
	if alias := l.aliases[key]; alias != nil {
		return alias, false
	}
	alias = &ir.Alias{Symbol: l.symbol(e), Kind: kind}
	l.aliases[key] = alias
	if !alias.IsBound() {
		alias.Public = !e.Pos.IsBuiltin()
		l.declare(alias, e.Key)
	}
	return alias, true
}

// lengthSpelling returns the length of an array as written, if that has named constants and nothing local.
func (l *lowerer) lengthSpelling(t *types.Array) ir.Expr {
	if t.Spelling == nil || t.Len <= 0 {
		return nil
	}
	source := t.Spelling.Expr.(ast.Expr)
	plain := true
	walkExpr(source, nil, func(e ast.Expr) {
		switch e := e.(type) {
		case *ast.IntLit, *ast.ConstantRef, *ast.EnumeratorRef, *ast.Binary, *ast.Unary, *ast.Cast:
		case *ast.VarRef:
			plain = plain && e.Var.Storage != ast.Automatic
		default:
			plain = false
		}
	})
	if !plain {
		return nil
	}
	length := l.constantExpr(source, l.currentSide())
	if converted, ok := length.(*ir.Convert); ok && ir.KindOf(converted.X.Type()).IsInteger() {
		length = converted.X
	}
	if _, bare := length.(*ir.Literal); bare || length == nil || folded(length).Int != t.Len {
		return nil
	}
	return length
}

func (l *lowerer) currentSide() ast.Side {
	if l.current != nil {
		return l.current.side
	}
	return ast.Host
}

// signature lays out the parameters of a function: the object, the place of a pinned result, those declared, and
// the list of variable arguments.
func (l *lowerer) signature(f *types.Function, object *types.Class) *ir.Signature {
	s := &ir.Signature{Result: l.typ(f.Result)}
	if object != nil {
		s.Params = append(s.Params, l.pointerTo(object))
	}
	if l.escapes.pinned(f.Result) {
		s.Params, s.Result = append(s.Params, ir.PointerTo(s.Result)), ir.Void
	}
	for _, t := range f.Params {
		if l.passedByAddress(t) {
			s.Params = append(s.Params, l.pointerTo(t))
		} else {
			s.Params = append(s.Params, l.typ(t))
		}
	}
	if f.Variadic {
		s.Params = append(s.Params, l.vaList())
	}
	return s
}

// passedByAddress reports whether the caller keeps an argument of type t, and destroys it, as in g++.
func (l *lowerer) passedByAddress(t types.Type) bool {
	return needsDestruction(t) || l.escapes.pinned(t)
}

func (l *lowerer) vaList() *ir.Struct { return l.runtimeStruct("libc.VaList", 24) }

// runtimeStruct returns an opaque type of the runtime that no header needs to have declared.
func (l *lowerer) runtimeStruct(name string, size int64) *ir.Struct {
	if len(l.boundStructs[name]) == 0 {
		s := ir.Handle(name)
		s.Handle, s.Bytes = false, size
		l.boundStructs[name] = []*ir.Struct{s}
	}
	return l.boundStructs[name][0]
}

// goBase is the binding of a class that is the same Go type as its base.
const goBase = "base"

func (l *lowerer) class(c *types.Class) *ir.Struct {
	if s := l.structs[c]; s != nil {
		return s
	}
	switch {
	case c.Attrs.Go == goBase && c.Complete:
		return l.class(c.Bases[0].Class)
	case c.Attrs.Go != "" && c.Attrs.Go != goBase:
		return l.boundClass(c)
	}
	if complete := l.complete[c.Key]; !c.Complete && complete != nil {
		return l.class(complete)
	}
	layout := layoutOf(c)
	for i, known := range l.structsByKey[c.Key] {
		switch {
		case known.layout == layout || !c.Complete:
			l.structs[c] = known.ir
			return known.ir
		case !known.class.Complete:
			l.structsByKey[c.Key][i] = keyedStruct{c, layout, known.ir}
			l.defineStruct(known.ir, c)
			return known.ir
		case known.class.Pos == c.Pos && !c.Lambda && l.fileOf[known.class] == l.fileOf[c]:
			l.errorf(c.Pos, "'%s' has different layouts on the host and on the device", displayName(&c.Entity)).
				Hintf("its members must not depend on __CUDA_ARCH__")
		}
	}
	s := &ir.Struct{Symbol: l.symbol(&c.Entity)}
	s.Name, s.Public, s.Origin.Lambda = className(c), !c.Pos.IsBuiltin() && !c.Lambda, c.Lambda
	l.structsByKey[c.Key] = append(l.structsByKey[c.Key], keyedStruct{c, layout, s})
	l.declare(s, c.Key)
	l.defineStruct(s, c)
	return s
}

// layoutOf describes a class well enough to tell two definitions apart.
func layoutOf(c *types.Class) string {
	var layout strings.Builder
	fmt.Fprint(&layout, c.Size)
	for _, f := range c.Fields {
		fmt.Fprintf(&layout, ";%s %s@%d", f.Name, typeWord(f.Type), f.Offset)
	}
	return layout.String()
}

func (l *lowerer) boundClass(c *types.Class) *ir.Struct {
	name, args := goName(c), l.typeArguments(pickedArguments(c))
	instances := l.boundStructs[name]
	i := slices.IndexFunc(instances, func(s *ir.Struct) bool { return slices.EqualFunc(s.TypeArgs, args, ir.Identical) })
	if i < 0 {
		s := &ir.Struct{Symbol: l.symbol(&c.Entity), TypeArgs: args, Handle: c.Attrs.Handle, Bytes: 8, AlignC: 8}
		s.Bound = ir.ParseBinding(name)
		s.Opaque = c.Attrs.OpaqueSize > 0 || s.Handle
		i, instances = len(instances), append(instances, s)
		l.boundStructs[name] = instances
	}
	s := instances[i]
	if !c.Complete {
		return s
	}
	l.structs[c] = s
	if len(s.Fields) == 0 && s != ir.Stream {
		s.Bytes, s.AlignC = max(c.Size, c.Attrs.OpaqueSize), c.Align
		if s.Fields = l.boundFields(c); isStandardError(c) {
			s.Fields = slices.Insert(s.Fields, 0, &ir.Field{Name: "class", GoName: "Class", Type: ir.Uint64})
		}
	}
	return s
}

// goName returns the Go type of a bound class, without the list that picks its type arguments.
func goName(c *types.Class) string {
	name, _, _ := strings.Cut(c.Attrs.Go, "[")
	return name
}

// pickedArguments returns the template arguments that a binding such as "std.Map[0,1]" lists, or else all.
func pickedArguments(c *types.Class) []types.TemplateArg {
	_, list, ok := strings.Cut(c.Attrs.Go, "[")
	if !ok {
		return c.TemplateArgs
	}
	var picked []types.TemplateArg
	for _, r := range list {
		if i := int(r - '0'); i >= 0 && i <= 9 && i < len(c.TemplateArgs) {
			picked = append(picked, c.TemplateArgs[i])
		}
	}
	return picked
}

func (l *lowerer) typeArguments(args []types.TemplateArg) []ir.Type {
	var lowered []ir.Type
	for _, arg := range args {
		if !arg.IsValue && arg.Type != nil {
			lowered = append(lowered, l.typ(arg.Type))
		}
	}
	return lowered
}

// boundType returns the Go type of a parameter, a result or a field that is bound.
func (l *lowerer) boundType(t types.Type, pass types.Passing) ir.Type {
	lowered := l.typ(t)
	if f, ok := types.Plain(pointee(t)).(*types.Function); ok && !f.Variadic {
		callback := &ir.Signature{Result: l.boundType(f.Result, types.PassDefault)}
		for _, p := range f.Params {
			callback.Params = append(callback.Params, l.boundType(p, types.PassDefault))
		}
		return callback
	}
	pointer, ok := lowered.(*ir.Pointer)
	switch {
	case !ok:
		return lowered
	case pass == types.PassString:
		return ir.String
	case pass == types.PassSlice:
		return &ir.Pointer{Elem: pointer.Elem, Rep: ir.Slice}
	case pass == types.PassRef || types.IsReference(t):
		return &ir.Pointer{Elem: pointer.Elem, Rep: ir.Ref}
	}
	return lowered
}

// holdsPointers is ir.HoldsPointers for a type whose struct may not be complete yet.
func (l *lowerer) holdsPointers(t types.Type) bool {
	switch t := types.Plain(types.Innermost(t)).(type) {
	case *types.Pointer, *types.Reference:
		return true
	case *types.MemberPointer:
		return types.IsFunction(t.Elem)
	case *types.Class:
		free, ok := l.pointerFree[t]
		if !ok {
			free = t.Attrs.OpaqueSize == 0 &&
				!slices.ContainsFunc(t.Bases, func(b *types.Base) bool { return l.holdsPointers(b.Class) }) &&
				!slices.ContainsFunc(t.Fields, func(f *types.Field) bool { return l.holdsPointers(f.Type) })
			l.pointerFree[t] = free
		}
		return !free
	default:
		return t == types.NullPtr
	}
}

func arrayOf(t types.Type) *types.Array {
	array, _ := types.Plain(t).(*types.Array)
	return array
}

// pointee returns what a pointer or a reference refers to, and nil for other types.
func pointee(t types.Type) types.Type {
	switch t := types.Plain(t).(type) {
	case *types.Pointer:
		return t.Elem
	case *types.Reference:
		return t.Elem
	}
	return nil
}

// isNumber reports whether t becomes one of Go's numbers, or bool.
func isNumber(t types.Type) bool {
	switch t := types.Plain(t).(type) {
	case types.Basic:
		return t != types.Void && t != types.NullPtr && !types.IsInt128(t)
	case *types.Enum:
		return true
	}
	return false
}

func hasQualifier(t types.Type, q types.Qualifiers) bool {
	for {
		plain, qualifiers := types.Split(t)
		array, ok := plain.(*types.Array)
		if qualifiers&q != 0 || !ok {
			return qualifiers&q != 0
		}
		t = array.Elem
	}
}

func isConst(t types.Type) bool    { return hasQualifier(t, types.Const) }
func isVolatile(t types.Type) bool { return hasQualifier(t, types.Volatile) }

func needsDestruction(t types.Type) bool {
	class := types.ClassOf(types.Innermost(t))
	return class != nil && class.Complete && !class.TrivialDestructor
}
