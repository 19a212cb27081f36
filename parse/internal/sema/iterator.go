package sema

import (
	"decuda/internal/source"
	"decuda/internal/types"
)

// iteratorMember returns t::name for a t that is no class. Only a pointer has members, since it is the iterator of
// vector, string and array here. A substitution still fails, because it may be asking whether t is a class.
func (c *Checker) iteratorMember(t types.Type, name string, pos source.Pos) symbol {
	var member symbol
	if pointer, ok := t.(*types.Pointer); ok {
		switch name {
		case "value_type":
			member = typeName{typ: types.Unqualified(pointer.Elem)}
		case "reference":
			member = typeName{typ: referenceTo(pointer.Elem, false)}
		case "pointer":
			member = typeName{typ: t}
		case "difference_type":
			member = typeName{typ: types.Long}
		case "iterator_category":
			member = c.standardName("random_access_iterator_tag", pos)
		}
	}
	switch {
	case member == nil:
		panic(c.errorf(pos, "%s is not a class, so it has no member %s", t, name))
	case c.substituting:
		panic(c.errorf(pos, "%s has no member %s (decuda's iterators of vector, string and array are pointers: use std::iterator_traits)", t, name))
	}
	return member
}
