package generic

// Instances of a class share a struct if they have the same fields and the same padding:
//
//	type VecFloat32 struct{ x, y float32 }        type Vec[T float32 | float64] struct{ x, y T }
//	type VecFloat64 struct{ x, y float64 }

import (
	"fmt"
	"slices"

	"decuda/internal/ir"
)

func (m *merger) mergeStructs(instances []*ir.Struct) {
	mergeSorts(slices.DeleteFunc(instances, func(s *ir.Struct) bool { return m.isExported(s) || !isPlain(s) }), maxRetries, m.mergeStructSort)
}

// gapsOf returns the padding before each field of s, and after the last.
func gapsOf(s *ir.Struct) []int64 {
	var gaps []int64
	end := int64(0)
	for _, f := range s.Fields {
		gaps, end = append(gaps, f.Offset-end), f.Offset+f.Type.Size()
	}
	return append(gaps, s.Bytes-end)
}

// isPlain reports whether the fields of s follow each other in C as they do in Go.
func isPlain(s *ir.Struct) bool {
	return !s.Overlaid && slices.Min(gapsOf(s)) >= 0 && all(s.Fields, func(f *ir.Field) bool { return f.Type.Size() > 0 })
}

func (m *merger) mergeStructSort(instances []*ir.Struct) {
	agree(instances, func(s *ir.Struct) string { return fmt.Sprint(gapsOf(s)) })
	u := newTypeUnifier(m, instances)
	generic := new(ir.Struct)
	self := &ir.Struct{Symbol: ir.Symbol{Name: instances[0].Name, Generic: generic}}
	u.known[m.typesKey(as[ir.Type](instances))] = self
	gaps := gapsOf(instances[0])
	for i, fields := range columns(instances, fieldsOf) {
		f := u.field(fields)
		if agree(fields, func(f *ir.Field) bool { return f.Embedded }) && !is[*ir.Struct](f.Type) {
			panic(m.byType(each(fields, func(f *ir.Field) ir.Type { return f.Type })))
		}
		// The offsets mean nothing but the gaps between them.
		f.Offset = generic.Bytes + gaps[i]
		generic.Fields, generic.Bytes = append(generic.Fields, f), f.Offset+f.Type.Size()
	}
	generic.Bytes += gaps[len(gaps)-1]
	u.nameTypeParams(0)

	generic.Symbol, generic.TypeParams = sharedSymbol(u, instances), u.typeParams()
	self.TypeArgs = as[ir.Type](generic.TypeParams)
	for i, s := range instances {
		s.Generic, s.TypeArgs, m.replacements[s] = generic, u.typeArgs(i), nil
		for j, f := range s.Fields {
			f.Generic = generic.Fields[j]
		}
	}
	m.replacements[instances[0]] = []ir.Decl{generic}
}
