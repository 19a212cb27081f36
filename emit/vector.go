package emit

// vectorFiles returns the assembly of the vectorised kernels, and the Go that declares it.
func (w *packageWriter) vectorFiles() ([]File, error) { return nil, nil }
