// Package shape describes Go data as C lays it out, for comparisons with a GPU.
package shape

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unsafe"

	"decuda/runtime/mem"
)

// A run is count values of one kind, side by side in an element.
type run struct {
	name           string
	typ            reflect.Type
	goOffset       uintptr
	cOffset, count int
}

// maxRuns bounds the description of an element; a larger one is compared by its bytes alone.
const maxRuns = 1 << 14

// A shape is the values in an element, without its padding.
type shape struct {
	runs     []run
	cSize    int
	pointers bool
}

var anyPointer = reflect.TypeFor[pointer]()

// pointer is any mem.Ptr.
type pointer interface {
	IsNull() bool
	Void() mem.Void
}

func shapeOf(t reflect.Type) *shape {
	s := &shape{}
	s.cSize = s.add(t, "", 0, 0, 1)
	return s
}

// add adds count values of type t, and returns their size in C.
func (s *shape) add(t reflect.Type, name string, goOffset uintptr, cOffset, count int) int {
	switch {
	case t.Kind() == reflect.Array:
		return s.add(t.Elem(), name, goOffset, cOffset, count*t.Len())
	case t.Kind() == reflect.Struct && !isPtr(t):
		size := 0
		for i := range count {
			element := name
			if count > 1 {
				element += fmt.Sprintf("[%d]", i)
			}
			size += s.addFields(t, element, goOffset+uintptr(i)*t.Size(), cOffset+size)
		}
		return size
	}
	size := int(t.Size())
	if kindOf(t) == "p8" {
		s.pointers, size = true, 8
	}
	if len(s.runs) <= maxRuns && !strings.HasSuffix(name, "._") {
		s.runs = append(s.runs, run{name, t, goOffset, cOffset, count})
	}
	return size * count
}

// addFields follows the conventions of package mem: converted structs spell out their padding, and tags mark
// unions and the runtime's own types, whose contents are left out here.
func (s *shape) addFields(t reflect.Type, name string, goOffset uintptr, cOffset int) (size int) {
	for field := range t.Fields() {
		tag := field.Tag.Get("c")
		if hidden, err := strconv.Atoi(tag); err == nil {
			s.pointers = true
			return hidden
		}
		if tag == "union" {
			s.pointers, size = true, max(size, shapeOf(field.Type).cSize)
			continue
		}
		size += s.add(field.Type, name+"."+field.Name, goOffset+field.Offset, cOffset+size, 1)
	}
	return size
}

func isPtr(t reflect.Type) bool { return t.Implements(anyPointer) && !t.Field(0).Anonymous }

// kindOf returns a letter for the class of t, and its size in C.
func kindOf(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case zero.CanInt():
		return fmt.Sprint("i", t.Size())
	case zero.CanUint() || t.Kind() == reflect.Bool:
		return fmt.Sprint("u", t.Size())
	case zero.CanFloat():
		return fmt.Sprint("f", t.Size())
	}
	return "p8"
}

// HoldsPointers reports whether values of type t differ from their bytes in C.
func HoldsPointers(t reflect.Type) bool { return shapeOf(t).pointers }

// Describe returns the C size of t on one line, and then a line of "offset kind count name" for each run.
func Describe(t reflect.Type) string {
	s := shapeOf(t)
	if len(s.runs) > maxRuns {
		return ""
	}
	var b strings.Builder
	fmt.Fprintln(&b, s.cSize)
	for _, r := range s.runs {
		fmt.Fprintln(&b, r.cOffset, kindOf(r.typ), r.count, r.name)
	}
	return b.String()
}

// Image returns at least the first n bytes of data as C would hold them, or as many as there are.
func Image[T any](data []T, n uint64) []byte {
	s := shapeOf(reflect.TypeFor[T]())
	if !s.pointers {
		return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), len(data)*s.cSize)
	}
	if len(s.runs) > maxRuns {
		return nil
	}
	data = data[:min(uint64(len(data)), n/uint64(s.cSize)+1)]
	image := make([]byte, len(data)*s.cSize)
	for i := range data {
		for _, r := range s.runs {
			r.copy(image[i*s.cSize+r.cOffset:], unsafe.Add(unsafe.Pointer(&data[i]), r.goOffset))
		}
	}
	return image
}

func (r run) copy(to []byte, from unsafe.Pointer) {
	if kindOf(r.typ) != "p8" {
		copy(to, unsafe.Slice((*byte)(from), r.count*int(r.typ.Size())))
		return
	}
	values := reflect.SliceAt(r.typ, from, r.count)
	for i := range r.count {
		binary.LittleEndian.PutUint64(to[8*i:], pointerImage(values.Index(i)))
	}
}

// As in a recording, a pointer is pointerTag plus the bytes from it to the end of its allocation.
const (
	pointerTag     = 0xDECD << 48
	unknownPointer = pointerTag | 1<<47
)

func pointerImage(v reflect.Value) uint64 {
	if v.IsZero() {
		return 0
	}
	if p, ok := v.Interface().(pointer); ok && v.Kind() == reflect.Struct {
		return pointerTag | uint64(max(mem.Remaining(p.Void()), 0))
	}
	if v.Kind() == reflect.Slice {
		return pointerTag | uint64(v.Len()*shapeOf(v.Type().Elem()).cSize)
	}
	return unknownPointer
}
