package cuda

import (
	"fmt"
	"slices"

	"decuda/runtime/mem"
)

// A shared address of PTX has 32 bits: the number of a window, which is one shared variable, and an offset in it.
const (
	firstWindow = 0x700 // far from the small numbers and the low bits of pointers that a faulty program may pass
	windowBytes = 1 << 20
)

// ptxState is what inline PTX keeps for the block that a goroutine runs.
type ptxState struct {
	block   int // whose windows these are
	windows [][]byte
	posted  [][]uint32 // by warp
}

// SharedAddress returns the number by which PTX refers to p, which points into shared memory.
func (b *Block) SharedAddress(p mem.Void) uint32 {
	if b.ptx.block != b.number {
		b.ptx.block, b.ptx.windows = b.number, nil
	}
	all, offset := mem.Cast[byte](p).Window()
	i := slices.IndexFunc(b.ptx.windows, func(window []byte) bool { return len(window) == len(all) && mem.First(window) == mem.First(all) })
	if i < 0 {
		i, b.ptx.windows = len(b.ptx.windows), append(b.ptx.windows, all)
	}
	return uint32((firstWindow+i)*windowBytes + offset)
}

// SharedPointer is the inverse of [Block.SharedAddress].
func (b *Block) SharedPointer(address uint32) mem.Void {
	i := int(address/windowBytes) - firstWindow
	if b.ptx.block != b.number || i < 0 || i >= len(b.ptx.windows) {
		panic(fmt.Errorf("%#x is no address in shared memory; __cvta_generic_to_shared makes those", address))
	}
	return mem.Of(b.ptx.windows[i]).Add(int(address % windowBytes)).Void()
}

// WarpWords returns n words through which the lanes of the warp of a thread hand one another their registers.
func (b *Block) WarpWords(thread, n uint32) []uint32 {
	if b.ptx.posted == nil {
		b.ptx.posted = make([][]uint32, (b.Size+warpSize-1)/warpSize)
	}
	words := &b.ptx.posted[thread/warpSize]
	if len(*words) != int(n) {
		*words = make([]uint32, n)
	}
	return *words
}
