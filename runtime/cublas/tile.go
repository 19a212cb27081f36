package cublas

import "unsafe"

func bestTiler[T Number]() tiler[T] {
	if vector, ok := vectorTiler[T](); ok {
		return vector
	}
	return tiler[T]{4, 2, scalarTile[T]}
}

func scalarTile[T Number](k int, panelA, panelB, tile *T) {
	var c00, c10, c20, c30, c01, c11, c21, c31 T
	a, b := unsafe.Slice(panelA, 4*k), unsafe.Slice(panelB, 2*k)
	for ; len(a) >= 4 && len(b) >= 2; a, b = a[4:], b[2:] {
		c00, c10, c20, c30 = c00+a[0]*b[0], c10+a[1]*b[0], c20+a[2]*b[0], c30+a[3]*b[0]
		c01, c11, c21, c31 = c01+a[0]*b[1], c11+a[1]*b[1], c21+a[2]*b[1], c31+a[3]*b[1]
	}
	copy(unsafe.Slice(tile, 8), []T{c00, c10, c20, c30, c01, c11, c21, c31})
}
