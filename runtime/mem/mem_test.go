package mem

import (
	"strings"
	"testing"
)

// job is "struct { char tag; int *data; int x[3]; short y; }": offsets 0, 8, 16, 28 and size 32 under gcc.
type job struct {
	tag  int8
	_    [7]byte
	data Ptr[int32]
	x    [3]int32
	y    int16
	_    [2]byte
}

type outer struct {
	id    int64
	inner job
}

func wantFault(t *testing.T, text string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if fault, ok := recover().(*Fault); !ok || !strings.Contains(fault.Error(), text) {
			t.Errorf("got %v, want a fault with %q", fault, text)
		}
	}()
	f()
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestOnlyAccessFaults(t *testing.T) {
	p := Of([]int32{1, 2, 3})
	want(t, "(p-5)[6]", *p.Add(-5).At(6), 2)
	want(t, "(p+9)-p", p.Add(9).Sub(p), 9)
	want(t, "len(p+3)", len(p.Add(3).Slice()), 0)
	want(t, "p+3 is null", p.Add(3).Slice() == nil, false)
	wantFault(t, "out of range", func() { p.At(3) })
	wantFault(t, "out of range", func() { p.At(-1) })
	wantFault(t, "out of range", func() { p.Span(4) })
	wantFault(t, "null", func() { Ptr[int32]{}.At(0) })
}

func TestPlainDataCanBeViewed(t *testing.T) {
	words := []uint32{0x11223344, 0x55667788}
	want(t, "unaligned half", *Cast[uint16](Cast[uint8](Of(words)).Add(3)).At(0), 0x8811)
	wantFault(t, "out of range", func() { Cast[uint64](Of(words).Add(1)).At(0) })
	wantFault(t, "holds pointers", func() { Cast[job](Of(words)) })
}

func TestMembersOfTypesThatHoldPointers(t *testing.T) {
	want(t, "sizeof", SizeOf[outer](), 40)
	all := Make[outer](2)
	x := Member[int32](Member[job](all.Add(1), 8), 16)
	*x.At(2) = 7
	want(t, "x[2]", all.At(1).inner.x[2], 7)
	wantFault(t, "out of range", func() { x.At(-1) })

	bytes := Cast[int8](x)
	want(t, "offset in C", bytes.Sub(Cast[int8](all)), 64)
	want(t, "enclosing object", Cast[outer](bytes.Add(-24)).At(0), all.At(1))
	want(t, "stepping by bytes", Cast[outer](Cast[int8](all).Add(40)).At(0), all.At(1))
	want(t, "same object", Member[int64](all.Add(1), 0).Void().Equal(all.Add(1).Void()), true)
	wantFault(t, "reinterpreted", func() { Cast[Ptr[float32]](Member[job](all, 8)) })
	wantFault(t, "another type", func() { Cast[int64](Member[Ptr[int32]](Member[job](all, 8), 8)).At(0) })
}

func TestAllocationTakesItsTypeLate(t *testing.T) {
	source := []job{{tag: 1, data: Make[int32](1)}, {tag: 2, y: 5}}
	v := Allocate(64)
	Set(v, 0, 64)
	Copy(v, Of(source).Void(), 64)
	p := Cast[job](v)
	want(t, "copy", *p.At(1), source[1])
	want(t, "identity", p.Void().Equal(v), true)
	want(t, "grown", *Cast[job](Resize(v, 96)).At(0), source[0])
	want(t, "alignment", Cast[float32](Allocate(4)).Address()%256, 0)
	wantFault(t, "out of range", func() { Copy(v, Of(source).Void(), 65) })
}

func TestCopyAndSetByField(t *testing.T) {
	data := Make[int32](1)
	from, to := job{tag: 3, data: data, x: [3]int32{4, 5, 6}}, outer{id: 9}
	Copy(Addr(&to).Void().Add(8), Addr(&from).Void(), 24)
	want(t, "prefix", to, outer{9, job{tag: 3, data: data, x: [3]int32{4, 5}}})
	Set(Addr(&to).Void().Add(16), 0, 12)
	want(t, "cleared", to, outer{9, job{tag: 3, x: [3]int32{0, 5}}})

	var untyped Void
	Copy(Addr(&untyped).Void(), Addr(&data).Void(), 8)
	want(t, "retyped pointer", Cast[int32](untyped).At(0), data.At(0))

	forged := int64(1)
	wantFault(t, "plain bytes", func() { Copy(Addr(&data).Void(), Addr(&forged).Void(), 8) })
	wantFault(t, "part of", func() { Copy(Addr(&to).Void().Add(8), Addr(&from).Void(), 12) })
	wantFault(t, "forge", func() { Set(Addr(&from).Void(), 1, 32) })
}

func TestFieldInThePaddingOfABase(t *testing.T) {
	type base struct {
		data Ptr[int32]
		id   int32
		_    [4]byte
	}
	type derived struct {
		base
		weight int32 `c:"@12"`
	}
	want(t, "sizeof", SizeOf[derived](), 16)
	d := derived{base{data: Make[int32](1), id: 1}, 2}
	want(t, "member", Member[int32](Addr(&d), 12).At(0), &d.weight)
	var both [2]int32
	Copy(Addr(&both).Void(), Addr(&d).Void().Add(8), 8)
	want(t, "copy", both, [2]int32{1, 2})
}

func TestStrings(t *testing.T) {
	want(t, "round trip", String(CString("héllo").Add(1)), "éllo")
	wantFault(t, "no NUL", func() { String(Of([]int8{'a'})) })
}

func TestShorthandsForSlices(t *testing.T) {
	words := []uint16{1, 2, 3}
	if clone := Clone(words); cap(clone) != 3 || &clone[0] == &words[0] || clone[2] != 3 || Clone[int8](nil) == nil {
		t.Errorf("the clone is %v, with room for %d", clone, cap(clone))
	}
	if Elem(words, 2) != &words[2] || Elem(words, 3) != nil || Elem(words, -1) != nil {
		t.Error("Elem is not the element's address, or nil where there is none")
	}
	if len(View[uint32](words)) != 1 || *As[int16](&words[1]) != 2 || As[uint32](&words[0]) != nil {
		t.Error("a view does not end with the last whole element")
	}
}
