package sema

import (
	"strconv"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// attributes are those of one declaration that mean something.
type attributes struct {
	types.Attrs
	refusal  *refusal
	align    int64
	packed   bool
	noReturn bool
}

// A refusal marks a declaration whose use is not supported.
type refusal struct{ feature, hint string }

// refuse fails a use at pos, unless that is only a declaration in a built-in header.
func (c *Checker) refuse(r *refusal, pos source.Pos) {
	if !pos.IsBuiltin() || c.body != nil {
		panic(c.unsupported(pos, r.feature).hint(r.hint))
	}
}

func (c *Checker) attributes(lists ...[]syntax.Attr) (a attributes) {
	for _, list := range lists {
		for _, attr := range list {
			c.attribute(&a, attr)
		}
	}
	return a
}

func (c *Checker) attribute(a *attributes, attr syntax.Attr) {
	switch attr.Name {
	case "aligned":
		a.align = max(a.align, c.alignment(attr))
	case "packed":
		a.packed = true
	case "noreturn":
		a.noReturn = true
	case "vector_size", "ext_vector_type", "mode", "cleanup", "constructor", "destructor", "alias", "cluster_dims":
		panic(c.unsupported(attr.Pos, "the attribute "+attr.Name))
	}
	if name, ok := strings.CutPrefix(attr.Name, "decuda::"); ok {
		c.bindingAttribute(a, name, attr)
	}
}

func (c *Checker) bindingAttribute(a *attributes, name string, attr syntax.Attr) {
	switch name {
	case "go":
		a.Go = stringArg(attr, 0)
	case "intrinsic":
		a.Intrinsic = stringArg(attr, 0)
	case "unsupported":
		a.refusal = &refusal{stringArg(attr, 0), stringArg(attr, 1)}
	case "opaque":
		a.OpaqueSize = c.constantInt(c.operand(attr.Args[0].Expr), "the size")
	case "managed":
		a.Managed = true
	case "handle":
		a.Handle = true
	case "type_args":
		a.TypeArgs = true
	case "pure":
		a.Pure = true
	case "reads":
		a.Reads = true
	case "throws":
		a.Throws = true
	case "synchronizes":
		a.Synchronizes = true
	case "inline":
		a.Inline = true
	case "ref":
		a.Pass = types.PassRef
	case "slice":
		a.Pass = types.PassSlice
	case "string":
		a.Pass = types.PassString
	}
}

func stringArg(attr syntax.Attr, i int) string {
	if i < len(attr.Args) {
		if s, ok := attr.Args[i].Expr.(*syntax.StringLit); ok {
			return s.Value
		}
	}
	return ""
}

func (c *Checker) alignment(attr syntax.Attr) int64 {
	const largest = 16
	if len(attr.Args) == 0 {
		return largest
	}
	if t := attr.Args[0].Type; t != nil {
		typ := types.NonReference(c.typeID(t))
		c.requireComplete(typ, attr.Pos)
		return types.AlignOf(typ)
	}
	n := c.constantInt(c.operand(attr.Args[0].Expr), "an alignment")
	if n < 0 || n&(n-1) != 0 || n > 1<<28 {
		panic(c.errorf(attr.Pos, "the alignment %d is not a power of two up to 2^28", n))
	}
	return n
}

func sideIn(flags syntax.Flags) (side ast.Side) {
	if flags.Has(syntax.Host) {
		side |= ast.Host
	}
	if flags.Has(syntax.Device | syntax.Global) {
		side |= ast.Device
	}
	return side
}

func spaceIn(flags syntax.Flags) ast.Space {
	switch {
	case flags.Has(syntax.Shared) && flags.Has(syntax.Extern):
		return ast.DynamicSharedSpace
	case flags.Has(syntax.Shared):
		return ast.SharedSpace
	case flags.Has(syntax.Constant):
		return ast.ConstantSpace
	case flags.Has(syntax.Managed):
		return ast.ManagedSpace
	case flags.Has(syntax.Device):
		return ast.DeviceSpace
	}
	return ast.NoSpace
}

// harmlessPragmas do not change what a program computes on one host thread.
var harmlessPragmas = map[string]bool{
	"": true, "unroll": true, "nounroll": true, "once": true, "omp": true, "acc": true, "GCC": true, "clang": true, "STDC": true,
	"warning": true, "message": true, "comment": true, "region": true, "endregion": true, "mark": true, "ivdep": true,
	"simd": true, "vector": true, "novector": true, "loop": true, "hd_warning_disable": true, "push": true, "pop": true,
}

func (c *Checker) pragma(p *syntax.Pragma) {
	words := strings.FieldsFunc(p.Text, func(r rune) bool { return strings.ContainsRune(" \t(),", r) })
	name := ""
	if len(words) > 0 {
		name = words[0]
	}
	switch {
	case name == "pack":
		c.pragmaPack(words[1:], p.Pos)
	case !harmlessPragmas[name] && !strings.HasPrefix(name, "nv_") && !strings.HasPrefix(name, "diag_"):
		c.diags.Warnf(p.Pos, "#pragma %s is ignored", name)
	}
}

func (c *Checker) pragmaPack(words []string, pos source.Pos) {
	if len(words) == 0 {
		c.packing[len(c.packing)-1] = 0
	}
	for _, word := range words {
		top := len(c.packing) - 1
		n, err := strconv.ParseInt(word, 0, 64)
		switch {
		case word == "push":
			c.packing = append(c.packing, c.packing[top])
		case word == "pop":
			c.packing = c.packing[:max(top, 1)]
		case err == nil && n >= 0 && n <= 16 && n&(n-1) == 0:
			c.packing[top] = n
		default:
			panic(c.unsupported(pos, "#pragma pack with "+word))
		}
	}
}

// currentPacking returns the largest alignment of members that "#pragma pack" allows, or 0 for any.
func (c *Checker) currentPacking() int64 {
	for s := c.scope; s != nil; s = s.parent {
		if s.class != nil && s.class.instantiated {
			return s.class.packing
		}
	}
	return c.packing[len(c.packing)-1]
}
