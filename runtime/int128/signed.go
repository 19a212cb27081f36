package int128

import "math"

// An Int is an __int128.
type Int Uint

// FromInt64 widens n.
func FromInt64(n int64) Int { return Int{uint64(n), uint64(n >> 63)} }

// FromFloat64 drops the fraction of f. The result wraps around, so it serves for a Uint too.
func FromFloat64(f float64) Int {
	if f < 0 {
		return FromFloat64(-f).Neg()
	}
	return Int{uint64(math.Mod(f, 1<<64)), uint64(f / (1 << 64))}
}

// Uint returns the unsigned number with the bits of x.
func (x Int) Uint() Uint { return Uint(x) }

func (x Int) negative() bool { return int64(x.Hi) < 0 }

func (x Int) negatedIf(negate bool) Int {
	if negate {
		return x.Neg()
	}
	return x
}

func (x Int) magnitude() Uint { return Uint(x.negatedIf(x.negative())) }

// Add returns x + y.
func (x Int) Add(y Int) Int { return Int(Uint(x).Add(Uint(y))) }

// Sub returns x - y.
func (x Int) Sub(y Int) Int { return Int(Uint(x).Sub(Uint(y))) }

// Mul returns x * y.
func (x Int) Mul(y Int) Int { return Int(Uint(x).Mul(Uint(y))) }

// And returns x & y.
func (x Int) And(y Int) Int { return Int(Uint(x).And(Uint(y))) }

// Or returns x | y.
func (x Int) Or(y Int) Int { return Int(Uint(x).Or(Uint(y))) }

// Xor returns x ^ y.
func (x Int) Xor(y Int) Int { return Int(Uint(x).Xor(Uint(y))) }

// Div returns x / y, rounded towards zero.
func (x Int) Div(y Int) Int {
	return Int(x.magnitude().Div(y.magnitude())).negatedIf(x.negative() != y.negative())
}

// Rem returns x % y, which has the sign of x.
func (x Int) Rem(y Int) Int { return Int(x.magnitude().Rem(y.magnitude())).negatedIf(x.negative()) }

// Not returns ~x.
func (x Int) Not() Int { return Int(Uint(x).Not()) }

// Neg returns -x.
func (x Int) Neg() Int { return Int(Uint(x).Neg()) }

// Shl returns x << n.
func (x Int) Shl(n uint64) Int { return Int(Uint(x).Shl(n)) }

// Shr returns x >> n, with copies of the sign bit.
func (x Int) Shr(n uint64) Int {
	if x.negative() {
		return Int(Uint(x).Not().Shr(n).Not())
	}
	return Int(Uint(x).Shr(n))
}

// Cmp returns -1, 0 or 1 as x is below, at or above y.
func (x Int) Cmp(y Int) int {
	sign := Uint{Hi: 1 << 63}
	return Uint(x).Xor(sign).Cmp(Uint(y).Xor(sign))
}

// Float64 returns the nearest float64.
func (x Int) Float64() float64 {
	if x.negative() {
		return -x.magnitude().Float64()
	}
	return Uint(x).Float64()
}

// Float32 returns the nearest float32.
func (x Int) Float32() float32 {
	if x.negative() {
		return -x.magnitude().Float32()
	}
	return Uint(x).Float32()
}
