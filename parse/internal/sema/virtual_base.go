package sema

import (
	"slices"

	"decuda/internal/source"
)

// A virtual base is treated as a plain one, so it is accepted only where no program can tell: it is an interface,
// whose construction does nothing, and no class holds it twice.

// addVirtualBases notes those that cls gets with its direct base.
func (c *Checker) addVirtualBases(cls, base *class, virtual bool, pos source.Pos) {
	const hint = "derive without 'virtual', and reach the shared part through a pointer"
	added := slices.Clip(base.virtualBases)
	if virtual {
		if !base.Polymorphic || !base.isInterface() {
			panic(c.unsupported(pos, "a virtual base class that is no pure interface").hint(hint))
		}
		added = append(added, base)
	}
	for _, v := range added {
		if slices.Contains(cls.virtualBases, v) {
			panic(c.unsupported(pos, "a virtual base class that several bases share").hint(hint))
		}
	}
	cls.virtualBases = append(cls.virtualBases, added...)
}

func (cls *class) isInterface() bool {
	if cls.Key == "std::exception" { // its fields serve the runtime
		return true
	}
	return len(cls.Fields) == 0 && !slices.ContainsFunc(cls.constructors, (*function).userProvided) &&
		!slices.ContainsFunc(cls.bases, func(b *class) bool { return !b.isInterface() })
}
