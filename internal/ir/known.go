package ir

// Types of the runtime that passes name. Lowering uses these very values for the classes bound to them.
var (
	Dim3 = &Struct{
		Symbol: runtimeSymbol("cuda.Dim3"),
		Fields: []*Field{
			{Name: "x", GoName: "X", Type: Uint32},
			{Name: "y", GoName: "Y", Type: Uint32, Offset: 4},
			{Name: "z", GoName: "Z", Type: Uint32, Offset: 8},
		},
		Bytes: 12, AlignC: 4,
	}
	Stream = Handle("cuda.Stream")
)

// Handle returns a new type for a struct of the runtime that is used only through a Ref.
func Handle(name string) *Struct {
	return &Struct{Symbol: runtimeSymbol(name), Bytes: 8, AlignC: 8, Opaque: true, Handle: true}
}

func runtimeSymbol(name string) Symbol {
	bound := ParseBinding(name)
	return Symbol{Name: bound.Name, Bound: bound}
}
