package mem

// PadHost returns how many bytes glibc's malloc lets a program use when it asks for that many.
func PadHost(bytes uint64) uint64 {
	const header, alignment, least = 8, 16, 24
	return max((bytes+header+alignment-1)&^(alignment-1)-header, least, bytes)
}

// PadDevice returns how many bytes cudaMalloc sets aside for a request of that many.
func PadDevice(bytes uint64) uint64 {
	const alignment = 512
	return max((bytes+alignment-1)&^(alignment-1), bytes)
}
