package cmath

// If is C's "cond ? then : otherwise", for two values that cost nothing to compute.
func If[T any](cond bool, then, otherwise T) T {
	if cond {
		return then
	}
	return otherwise
}
