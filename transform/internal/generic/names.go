package generic

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"decuda/internal/ir"
	"decuda/internal/source"
)

const noRank = math.MaxInt

// rankOf returns the number of the first parameter of the template whose argument matches in every instance, or noRank.
func (u *typeUnifier) rankOf(matches func(instance int, word string) bool) int {
	for rank := range u.origins[0].Args {
		everywhere := true
		for i, origin := range u.origins {
			everywhere = everywhere && rank < len(origin.Args) && matches(i, origin.Args[rank].Word)
		}
		if everywhere {
			return rank
		}
	}
	return noRank
}

func (u *typeUnifier) paramName(rank int) string {
	if rank == noRank {
		return ""
	}
	return strings.Trim(u.origins[0].Args[rank].Param, "_")
}

// spellsType reports whether a template argument is t, or is made of it.
func spellsType(word string, t ir.Type) bool {
	word = strings.ReplaceAll(strings.ToLower(word), "char", "int8")
	if _, isStruct := t.(*ir.Struct); isStruct {
		return strings.Contains(word, strings.ReplaceAll(strings.ToLower(t.String()), "char", "int8"))
	}
	return strings.Contains(word, ir.KindOf(t).String()) || strings.EqualFold(word, t.String())
}

// spellsValue reports whether a template argument is the constant e, or the function e or its class.
func spellsValue(word string, e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.FuncRef:
		names := append([]string{e.Func.Origin.Stem}, e.Func.Qualifiers...)
		return slices.ContainsFunc(names, func(name string) bool { return name != "" && strings.HasPrefix(word, name) })
	case *ir.ConstantRef:
		if e.Constant.Name == word {
			return true
		}
	}
	return isConstant(e) && strings.Replace(word, "minus", "-", 1) == exactValue(e)
}

// nameTypeParams names the type parameters after the template's, and gives up if there are several,
// of which more than spare are none of those.
func (u *typeUnifier) nameTypeParams(spare int) {
	taken := map[string]bool{"": true}
	for _, param := range u.params {
		rank := u.rankOf(func(instance int, word string) bool { return spellsType(word, param.args[instance]) })
		if rank == noRank && len(u.params) > 1 {
			if spare--; spare < 0 {
				panic(u.byType(param.args))
			}
		}
		if name := u.paramName(rank); !taken[name] {
			param.Name, taken[name] = name, true
		}
	}
	letters := []string{"T", "U", "V", "W"}
	for _, param := range u.params {
		if param.Name == "" {
			param.Name = letters[max(slices.IndexFunc(letters, func(name string) bool { return !taken[name] }), 0)]
			taken[param.Name] = true
		}
	}
}

func (u *unifier) holeName(h *hole, taken map[string]bool) string {
	otherwise := "n"
	switch kind := ir.KindOf(h.param.Type); {
	case kind == ir.String:
		otherwise = "text"
	case kind == ir.Bool:
		otherwise = "flag"
	case !kind.IsInteger():
		otherwise = "value"
	}
	name := cmp.Or(u.paramName(h.rank), h.param.Name, otherwise)
	if name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	} else if first := name[0]; first >= 'A' && first <= 'Z' {
		name = strings.ToLower(name[:1]) + name[1:]
	}
	if name == "block" && taken[name] {
		return "blockSize"
	}
	return name
}

// sharedSymbol returns the symbol of the generic declaration. Its name has only what all instances agree on.
func sharedSymbol[D ir.Decl](u *typeUnifier, instances []D) ir.Symbol {
	symbols := each(instances, D.Info)
	s := ir.Symbol{Name: symbols[0].Name, Pos: symbols[0].Pos, Origin: symbols[0].Origin}
	if !alike(symbols, func(s *ir.Symbol) string { return s.Name }) {
		s.Name = s.Origin.Stem
	}
	s.Qualifiers = sharedWords(each(symbols, func(s *ir.Symbol) []string { return s.Qualifiers }))
	if len(s.Qualifiers) < len(symbols[0].Qualifiers) && s.Origin.Class != "" {
		s.Qualifiers = append(s.Qualifiers, s.Origin.Class)
	}
	s.Suffixes = sharedWords(each(symbols, func(s *ir.Symbol) []string { return s.Suffixes }))
	if len(s.Suffixes) == 0 && len(u.params) > 0 {
		s.Suffixes = wordsForTypes(u.params[0].Types)
	}
	for _, d := range instances {
		if !u.isExported(d) && !d.Info().Comments.IsZero() {
			s.Comments, d.Info().Comments = d.Info().Comments, source.Comments{}
			break
		}
	}
	return s
}

// sharedWords returns the words that all lists have in the same place.
func sharedWords(lists [][]string) []string {
	var shared []string
	for i, word := range lists[0] {
		if all(lists, func(list []string) bool { return i < len(list) && list[i] == word }) {
			shared = append(shared, word)
		}
	}
	return shared
}

func wordsForTypes(ts []ir.Type) []string {
	switch kinds := each(ts, ir.KindOf); {
	case all(kinds, ir.Kind.IsFloat):
		return []string{"float"}
	case all(kinds, ir.Kind.IsInteger):
		return []string{"integer"}
	}
	return nil
}

// shortenNames takes the template arguments out of the name of each instance that is the only one, and adds those of
// its class where the struct's name no longer has them.
func (m *merger) shortenNames() {
	left := familiesOf(m.program)
	for _, d := range m.program.Decls {
		s := d.Info()
		if m.families[d] == nil || m.isExported(d) || len(s.Origin.Args) == 0 {
			continue
		}
		if len(left[d].members) == 1 {
			if s.Instance = false; strings.HasPrefix(s.Name, s.Origin.Stem) {
				s.Name = s.Origin.Stem
			}
		} else if f, ok := d.(*ir.Func); ok && f.Receiver != nil && f.Receiver.Generic != nil {
			s.Instance, s.Suffixes = true, each(s.Origin.Args, func(arg ir.TemplateArg) string { return arg.Word })
		}
	}
}
