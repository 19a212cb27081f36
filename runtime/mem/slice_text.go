package mem

// StringOf is [String] for a pointer that is a slice.
func StringOf(s []int8) string { return String(Of(s)) }
