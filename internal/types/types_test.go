package types

import "testing"

func TestSpellings(t *testing.T) {
	real := &Typedef{Entity: Entity{Name: "real"}, Type: Float}
	row := &Array{Elem: Int, Len: 3}
	shape := &Class{Entity: Entity{Name: "Shape", Scope: []string{"geo"}, Key: "geo::Shape"}}
	for _, test := range []struct {
		t         Type
		text, key string
	}{
		{&Pointer{Qualify(real, Const)}, "const real *", "const float *"},
		{Qualify(&Pointer{Char}, Const), "char *const", "char *const"},
		{&Pointer{row}, "int (*)[3]", "int (*)[3]"},
		{Qualify(&Array{Elem: row, Len: 2}, Volatile), "volatile int [2][3]", "volatile int [2][3]"},
		{&Reference{Elem: &Function{Result: Void, Params: []Type{real}, Variadic: true}}, "void (&)(real, ...)", "void (&)(float, ...)"},
		{&MemberPointer{shape, &Function{Result: Int, This: Const}}, "int (geo::Shape::*)() const", "int (geo::Shape::*)() const"},
	} {
		if text, key := String(test.t), Key(test.t); text != test.text || key != test.key {
			t.Errorf("got %q and the key %q, want %q and %q", text, key, test.text, test.key)
		}
	}
}

func TestIdentity(t *testing.T) {
	constant := &Typedef{Type: Qualify(Int, Const)}
	here, there := &Class{Entity: Entity{Key: "S"}}, &Class{Entity: Entity{Key: "S"}}
	for _, test := range []struct {
		a, b               Type
		identical, similar bool
	}{
		{constant, Qualify(Int, Const), true, true},
		{constant, Int, false, true},
		{Unqualified(constant), Int, true, true},
		{&Pointer{constant}, &Pointer{Int}, false, false},
		{&Pointer{here}, &Pointer{there}, true, true},
		{Long, LongLong, false, false},
	} {
		if Identical(test.a, test.b) != test.identical || Similar(test.a, test.b) != test.similar {
			t.Errorf("%v and %v: want identical %t and similar %t", test.a, test.b, test.identical, test.similar)
		}
	}
}
