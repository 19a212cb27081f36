package sema

import (
	"decuda/internal/source"
	"decuda/internal/types"
)

// The limits on types whose parts multiply.
const (
	maxObjectSize = 1 << 47
	maxSubobjects = 1 << 12 // bases and members of class type at any depth; an array counts once
	maxCopiedOut  = 1 << 16 // elements of a member array that an implicit constructor copies one by one
)

// checkClassLimits refuses a class that would take exponential time to work with.
func (c *Checker) checkClassLimits(cls *class) {
	count, size := 1, int64(0)
	for _, inner := range c.subobjectClasses(cls) {
		count += c.subobjectCounts[inner]
	}
	for _, f := range cls.Fields {
		size = min(size+types.SizeOf(f.Type), maxObjectSize+1)
	}
	setIn(&c.subobjectCounts, cls, count)
	if count > maxSubobjects || size > maxObjectSize {
		cls.broken = true
		panic(c.errorf(cls.Pos, "%s is too large: decuda's limits are %d nested bases and members, and 2^47 bytes", cls.Class, maxSubobjects))
	}
}

// checkCopyLimit refuses to spell out the copy of a huge array of objects.
func (c *Checker) checkCopyLimit(array *types.Array, pos source.Pos) {
	if types.SizeOf(array)/max(types.SizeOf(types.Innermost(array)), 1) > maxCopiedOut {
		panic(c.unsupported(pos, "an implicit copy of an array of more than 65,536 objects with constructors").hint("write the copy constructor"))
	}
}
