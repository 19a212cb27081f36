package capture

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"decuda/runtime/internal/shape"
	"decuda/runtime/mem"
)

// A region is the memory to which an argument points.
type region struct {
	bytes []byte
	elem  reflect.Type // nil for void
	arg   int
}

func (r region) start() uintptr { return uintptr(unsafe.Pointer(unsafe.SliceData(r.bytes))) }

// regionOf takes a slice or a pointer that is not nil.
func regionOf(v reflect.Value) region {
	elem, count := v.Type().Elem(), 1
	if v.Kind() == reflect.Slice {
		count = v.Len()
	}
	r := region{bytes: unsafe.Slice((*byte)(v.UnsafePointer()), count*int(elem.Size())), elem: elem}
	for r.elem.Kind() == reflect.Array {
		r.elem = r.elem.Elem()
	}
	return r
}

func (r region) buffer() Buffer {
	b := Buffer{Before: slices.Clone(r.bytes)}
	if r.elem != nil {
		b.Layout = shape.Describe(r.elem)
	}
	return b
}

var voidType = reflect.TypeFor[mem.Void]()

// noteInputs fills in the arguments and the buffers, and returns the memory of each buffer.
func (c *Call) noteInputs(args []reflect.Value, variables []Variable) (live [][]byte, err error) {
	c.Args = make([]Arg, len(args))
	var regions []region
	for i, v := range args {
		pointer := v.Kind() == reflect.Slice || v.Kind() == reflect.Pointer
		var r region
		switch {
		case v.Type() != voidType && (!pointer && shape.HoldsPointers(v.Type()) || pointer && shape.HoldsPointers(v.Type().Elem())):
			return nil, fmt.Errorf("argument %d is a %v, and data that holds pointers cannot be captured", i+1, v.Type())
		case (pointer || v.Type() == voidType) && v.IsZero():
			c.Args[i].Value = make([]byte, 8)
			continue
		case pointer:
			r = regionOf(v)
		case v.Type() == voidType:
			void := v.Interface().(mem.Void)
			r.bytes = mem.Bytes(void, mem.Remaining(void))
		default:
			copied := reflect.New(v.Type())
			copied.Elem().Set(v)
			c.Args[i].Value = regionOf(copied).bytes
			continue
		}
		r.arg = i
		regions = append(regions, r)
	}
	for _, r := range c.mergeOverlaps(regions) {
		c.Buffers, live = append(c.Buffers, r.buffer()), append(live, r.bytes)
	}
	for _, v := range variables {
		b := v.data.buffer()
		b.Variable = v.name
		c.Buffers, live = append(c.Buffers, b), append(live, v.data.bytes)
	}
	return live, nil
}

// mergeOverlaps returns one region for each set that overlaps, in the order of the arguments, and points the arguments into them.
func (c *Call) mergeOverlaps(regions []region) (merged []region) {
	slices.SortStableFunc(regions, func(a, b region) int { return cmp.Compare(a.start(), b.start()) })
	var groups [][]region
	for _, r := range regions {
		last := len(merged) - 1
		if last < 0 || r.start() >= merged[last].start()+uintptr(len(merged[last].bytes)) {
			merged, groups, last = append(merged, r), append(groups, nil), last+1
		}
		m, offset := &merged[last], int(r.start()-merged[last].start())
		m.bytes, m.arg = unsafe.Slice(unsafe.SliceData(m.bytes), max(len(m.bytes), offset+len(r.bytes))), min(m.arg, r.arg)
		c.Args[r.arg] = Arg{Offset: offset, Bytes: len(r.bytes)}
		groups[last] = append(groups[last], r)
	}
	ordered := slices.SortedFunc(slices.Values(merged), func(a, b region) int { return a.arg - b.arg })
	for i, group := range groups {
		for _, r := range group {
			c.Args[r.arg].Buffer = slices.IndexFunc(ordered, func(m region) bool { return m.arg == merged[i].arg })
		}
	}
	return ordered
}

func (c *Call) noteResults(live [][]byte) {
	for i := range c.Buffers {
		if b := &c.Buffers[i]; !bytes.Equal(b.Before, live[i]) {
			b.After = slices.Clone(live[i])
		}
	}
}

// restore gives the variables the values that they had before c.
func (c *Call) restore(variables []Variable) {
	for _, v := range variables {
		for _, b := range c.Buffers {
			if b.Variable == v.name {
				copy(v.data.bytes, b.Before)
			}
		}
	}
}
