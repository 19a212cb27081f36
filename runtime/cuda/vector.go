package cuda

// Dim3 is the size of a grid or a block, or a position in one.
type Dim3 struct{ X, Y, Z uint32 }

// CUDA's vector types. Each has C's size; converted structs pad for C's alignment.
type (
	Char1 struct{ X int8 }
	Char2 struct{ X, Y int8 }
	Char3 struct{ X, Y, Z int8 }
	Char4 struct{ X, Y, Z, W int8 }

	Uchar1 struct{ X uint8 }
	Uchar2 struct{ X, Y uint8 }
	Uchar3 struct{ X, Y, Z uint8 }
	Uchar4 struct{ X, Y, Z, W uint8 }

	Short1 struct{ X int16 }
	Short2 struct{ X, Y int16 }
	Short3 struct{ X, Y, Z int16 }
	Short4 struct{ X, Y, Z, W int16 }

	Ushort1 struct{ X uint16 }
	Ushort2 struct{ X, Y uint16 }
	Ushort3 struct{ X, Y, Z uint16 }
	Ushort4 struct{ X, Y, Z, W uint16 }

	Int1 struct{ X int32 }
	Int2 struct{ X, Y int32 }
	Int3 struct{ X, Y, Z int32 }
	Int4 struct{ X, Y, Z, W int32 }

	Uint1 struct{ X uint32 }
	Uint2 struct{ X, Y uint32 }
	Uint3 = Dim3
	Uint4 struct{ X, Y, Z, W uint32 }

	Long1 struct{ X int64 }
	Long2 struct{ X, Y int64 }
	Long3 struct{ X, Y, Z int64 }
	Long4 struct{ X, Y, Z, W int64 }

	Ulong1 struct{ X uint64 }
	Ulong2 struct{ X, Y uint64 }
	Ulong3 struct{ X, Y, Z uint64 }
	Ulong4 struct{ X, Y, Z, W uint64 }

	Longlong1 struct{ X int64 }
	Longlong2 struct{ X, Y int64 }
	Longlong3 struct{ X, Y, Z int64 }
	Longlong4 struct{ X, Y, Z, W int64 }

	Ulonglong1 struct{ X uint64 }
	Ulonglong2 struct{ X, Y uint64 }
	Ulonglong3 struct{ X, Y, Z uint64 }
	Ulonglong4 struct{ X, Y, Z, W uint64 }

	Float1 struct{ X float32 }
	Float2 struct{ X, Y float32 }
	Float3 struct{ X, Y, Z float32 }
	Float4 struct{ X, Y, Z, W float32 }

	Double1 struct{ X float64 }
	Double2 struct{ X, Y float64 }
	Double3 struct{ X, Y, Z float64 }
	Double4 struct{ X, Y, Z, W float64 }
)
