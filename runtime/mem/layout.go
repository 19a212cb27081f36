package mem

import (
	"reflect"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"
)

const cPointerSize = 8

// A layout relates a Go type to the C type that it stands for.
//
// It is derived by reflection: converted structs spell out their padding, so a field's C offset is the sum of the C
// sizes before it, unless the tag `c:"@20"` gives it. The tag `c:"union"` on the fields makes them overlap in C,
// and `c:"32"` on the first field of a runtime type hides its fields and gives its C size.
type layout struct {
	typ           reflect.Type
	goSize, cSize int
	pointers      bool
	core          *layout      // the element of an array, at any depth; else the layout itself
	parts         []part       // of a struct that holds pointers
	union         bool         // the parts overlap in C
	pointee       reflect.Type // of a Ptr
	whole         place        // an allocation of this type
}

// A part is a field that holds pointers, or a run of fields that do not.
type part struct {
	goOff, goSize int
	cOff, cSize   int
	core          *layout // nil for a run
}

// A place says what a window holds and where it lies in the object around it.
type place struct {
	core     *layout // nil for a run
	parent   *place  // nil for a whole allocation
	part     part    // the window within an element of the parent
	children []atomic.Pointer[place]
	// host is the allocation of plain data whose annex the window is, or nil.
	host     unsafe.Pointer
	hostSize int
}

// child returns the place of part i of p's elements.
func (p *place) child(i int) *place {
	slot := &p.children[i]
	if slot.Load() == nil {
		part := p.core.parts[i]
		c := &place{core: part.core, parent: p, part: part}
		if part.core != nil {
			c.children = make([]atomic.Pointer[place], len(part.core.parts))
		}
		slot.CompareAndSwap(nil, c)
	}
	return slot.Load()
}

var (
	layouts sync.Map // reflect.Type to *layout
	// recent spares a cast in a hot loop the cost of the map.
	recent [512]atomic.Pointer[layout]
)

func layoutOf[T any]() *layout { return layoutFor(reflect.TypeFor[T]()) }

func layoutFor(t reflect.Type) *layout {
	descriptor := (*[2]uintptr)(unsafe.Pointer(&t))[1]
	slot := &recent[descriptor/32%uintptr(len(recent))]
	if l := slot.Load(); l != nil && l.typ == t {
		return l
	}
	known, ok := layouts.Load(t)
	if !ok {
		known, _ = layouts.LoadOrStore(t, deriveLayout(t))
	}
	l := known.(*layout)
	slot.Store(l)
	return l
}

func deriveLayout(t reflect.Type) *layout {
	l := &layout{typ: t, goSize: int(t.Size()), cSize: int(t.Size())}
	l.core = l
	switch t.Kind() {
	case reflect.Array:
		elem := layoutFor(t.Elem())
		l.core, l.cSize, l.pointers = elem.core, t.Len()*elem.cSize, elem.pointers
	case reflect.Struct:
		l.deriveStruct()
	case reflect.Pointer, reflect.Slice, reflect.Func, reflect.String, reflect.Interface, reflect.Map, reflect.Chan, reflect.UnsafePointer:
		l.cSize, l.pointers = cPointerSize, true
	}
	l.whole = place{core: l, children: make([]atomic.Pointer[place], len(l.parts))}
	return l
}

func (l *layout) deriveStruct() {
	if p, ok := reflect.Zero(l.typ).Interface().(interface{ pointee() reflect.Type }); ok && !l.typ.Field(0).Anonymous {
		l.cSize, l.pointers, l.pointee = cPointerSize, true, p.pointee()
		return
	}
	cOff, cSize := 0, 0
	for i := range l.typ.NumField() {
		field := l.typ.Field(i)
		tag := field.Tag.Get("c")
		if hidden, err := strconv.Atoi(tag); err == nil {
			l.cSize, l.pointers, l.parts = hidden, true, nil
			return
		}
		if tag == "union" {
			l.union, cOff = true, 0
		}
		if offset, ok := strings.CutPrefix(tag, "@"); ok {
			cOff, _ = strconv.Atoi(offset) // The emitter wrote it.
			l.cutAt(cOff)
		}
		inner := layoutFor(field.Type)
		l.addPart(part{goOff: int(field.Offset), goSize: inner.goSize, cOff: cOff, cSize: inner.cSize}, inner)
		cOff += inner.cSize
		if cSize = max(cSize, cOff); !l.union {
			cSize = cOff
		}
	}
	if l.pointers {
		l.cSize = cSize
	} else {
		l.parts = nil
	}
}

// cutAt ends the last part at cOff, where the next field lies in its padding.
func (l *layout) cutAt(cOff int) {
	if len(l.parts) > 0 {
		last := &l.parts[len(l.parts)-1]
		last.cSize = cOff - last.cOff
	}
}

// addPart appends a field, joining it to the run before it where both are free of pointers.
func (l *layout) addPart(p part, field *layout) {
	if field.pointers {
		l.pointers, p.core = true, field.core
	} else if len(l.parts) > 0 && !l.union {
		if last := &l.parts[len(l.parts)-1]; last.core == nil && last.goOff+last.cSize == p.goOff {
			last.goSize += p.goSize
			last.cSize += p.cSize
			return
		}
	}
	l.parts = append(l.parts, p)
}

// SizeOf returns C's sizeof for the type that T stands for.
func SizeOf[T any]() int { return layoutOf[T]().cSize }
