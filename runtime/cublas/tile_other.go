//go:build !amd64

package cublas

func vectorTiler[T Number]() (tiler[T], bool) { return tiler[T]{}, false }
