package cublas

import "math"

// Rot rotates the points (x, y) by the angle with cosine c and sine s.
func Rot[T, S Number, R Real](h *Handle, n int32, x []T, xStep int32, y []T, yStep int32, c *R, s *S) Status {
	c, s = scalar(h, c), scalar(h, s)
	return pairs(h, n, x, xStep, y, yStep, func(x, y *T) {
		cosine, sine := fromParts[T](parts(*c)), fromParts[T](parts(*s))
		*x, *y = cosine**x+sine**y, cosine**y-conjugate(sine)**x
	})
}

// Rotg finds the rotation that takes (a, b) onto the first axis. It leaves the length in a, and in b
// a number from which c and s can be rebuilt.
func Rotg[T Real](h *Handle, a, b, c, s *T) Status {
	return h.run(true, func() {
		x, y := float64(*a), float64(*b)
		larger := y
		if math.Abs(x) > math.Abs(y) {
			larger = x
		}
		length := math.Copysign(math.Hypot(x, y), larger)
		if length == 0 {
			*c, *s = 1, 0
			return
		}
		switch *a, *c, *s = T(length), T(x/length), T(y/length); {
		case larger != y:
			*b = *s
		case x != 0:
			*b = 1 / *c
		default:
			*b = 1
		}
	})
}

// Rotm applies the 2 by 2 matrix in param[1:] to the points (x, y). param[0] says which elements are implied.
func Rotm[T Real](h *Handle, n int32, x []T, xStep int32, y []T, yStep int32, param []T) Status {
	p := scalar(h, (*[5]T)(param))
	return pairs(h, n, x, xStep, y, yStep, func(x, y *T) {
		switch p[0] {
		case -1:
			*x, *y = p[1]**x+p[3]**y, p[2]**x+p[4]**y
		case 0:
			*x, *y = *x+p[3]**y, p[2]**x+*y
		case 1:
			*x, *y = p[1]**x+*y, p[4]**y-*x
		}
	})
}
