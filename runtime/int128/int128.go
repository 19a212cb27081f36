// Package int128 provides __int128 and unsigned __int128. Both wrap around, and have the layout of x86-64.
package int128

import (
	"cmp"
	"math"
	"math/bits"
)

// A Uint is an unsigned __int128.
type Uint struct{ Lo, Hi uint64 }

// FromUint64 widens n.
func FromUint64(n uint64) Uint { return Uint{Lo: n} }

// Int returns the signed number with the bits of x.
func (x Uint) Int() Int { return Int(x) }

// Add returns x + y.
func (x Uint) Add(y Uint) Uint {
	lo, carry := bits.Add64(x.Lo, y.Lo, 0)
	return Uint{lo, x.Hi + y.Hi + carry}
}

// Sub returns x - y.
func (x Uint) Sub(y Uint) Uint {
	lo, borrow := bits.Sub64(x.Lo, y.Lo, 0)
	return Uint{lo, x.Hi - y.Hi - borrow}
}

// Mul returns x * y.
func (x Uint) Mul(y Uint) Uint {
	hi, lo := bits.Mul64(x.Lo, y.Lo)
	return Uint{lo, hi + x.Lo*y.Hi + x.Hi*y.Lo}
}

// Div returns x / y.
func (x Uint) Div(y Uint) Uint {
	if y.Hi == 0 {
		lo, _ := bits.Div64(x.Hi%y.Lo, x.Lo, y.Lo)
		return Uint{lo, x.Hi / y.Lo}
	}
	// Dividing by the leading 64 bits of y gives the quotient, or one more.
	zeros := uint64(bits.LeadingZeros64(y.Hi))
	half := x.Shr(1)
	estimate, _ := bits.Div64(half.Hi, half.Lo, y.Shl(zeros).Hi)
	quotient := FromUint64(max(estimate>>(63-zeros), 1) - 1)
	if x.Sub(quotient.Mul(y)).Cmp(y) >= 0 {
		quotient.Lo++
	}
	return quotient
}

// Rem returns x % y.
func (x Uint) Rem(y Uint) Uint {
	if y.Hi == 0 {
		return FromUint64(bits.Rem64(x.Hi, x.Lo, y.Lo))
	}
	return x.Sub(x.Div(y).Mul(y))
}

// And returns x & y.
func (x Uint) And(y Uint) Uint { return Uint{x.Lo & y.Lo, x.Hi & y.Hi} }

// Or returns x | y.
func (x Uint) Or(y Uint) Uint { return Uint{x.Lo | y.Lo, x.Hi | y.Hi} }

// Xor returns x ^ y.
func (x Uint) Xor(y Uint) Uint { return Uint{x.Lo ^ y.Lo, x.Hi ^ y.Hi} }

// Not returns ~x.
func (x Uint) Not() Uint { return Uint{^x.Lo, ^x.Hi} }

// Neg returns -x.
func (x Uint) Neg() Uint { return Uint{}.Sub(x) }

// Shl returns x << n.
func (x Uint) Shl(n uint64) Uint {
	if n >= 64 {
		return Uint{Hi: x.Lo << (n - 64)}
	}
	return Uint{x.Lo << n, x.Hi<<n | x.Lo>>(64-n)}
}

// Shr returns x >> n.
func (x Uint) Shr(n uint64) Uint {
	if n >= 64 {
		return Uint{Lo: x.Hi >> (n - 64)}
	}
	return Uint{x.Lo>>n | x.Hi<<(64-n), x.Hi >> n}
}

// Cmp returns -1, 0 or 1 as x is below, at or above y.
func (x Uint) Cmp(y Uint) int {
	if x.Hi != y.Hi {
		return cmp.Compare(x.Hi, y.Hi)
	}
	return cmp.Compare(x.Lo, y.Lo)
}

// Float64 returns the nearest float64.
func (x Uint) Float64() float64 {
	top, dropped := x.leading()
	return math.Ldexp(float64(top), dropped)
}

// Float32 returns the nearest float32.
func (x Uint) Float32() float32 {
	top, dropped := x.leading()
	return float32(math.Ldexp(float64(float32(top)), dropped))
}

// leading returns the first 64 bits of x. The last of them is set if a dropped one was, so that they round as x does.
func (x Uint) leading() (top uint64, dropped int) {
	dropped = bits.Len64(x.Hi)
	top = x.Shr(uint64(dropped)).Lo
	if x.Lo<<(64-dropped) != 0 {
		top |= 1
	}
	return top, dropped
}
