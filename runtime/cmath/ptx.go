package cmath

import (
	"math/bits"
	"unsafe"
)

// A Register is an integer that a PTX instruction works on.
type Register interface {
	int16 | int32 | int64 | uint16 | uint32 | uint64
}

func registerBits[T Register](x T) uint32 { return 8 * uint32(unsafe.Sizeof(x)) }

// ShiftLeft is PTX's shl, in which any count is valid.
func ShiftLeft[T Register](x T, count uint32) T { return x << count }

// ShiftRight is PTX's shr, in which any count is valid.
func ShiftRight[T Register](x T, count uint32) T { return x >> count }

// ExtractBits is PTX's bfe: a field of x, extended by its sign if T has one.
func ExtractBits[T Register](x T, position, length uint32) T {
	spare := registerBits(x) - min(length&0xff, registerBits(x))
	return x >> (position & 0xff) << spare >> spare
}

// InsertBits is PTX's bfi: base, with a field replaced by the low bits of field.
func InsertBits[T Register](field, base T, position, length uint32) T {
	mask := (T(1)<<(length&0xff) - 1) << (position & 0xff)
	return base&^mask | field<<(position&0xff)&mask
}

// FindBit is PTX's bfind: the position of the highest bit that is no sign bit, or with shiftAmount its distance from
// the top. It returns all ones if there is none.
func FindBit[T Register](x T, shiftAmount bool) uint32 {
	if x < 0 {
		x = ^x
	}
	position := uint32(bits.Len64(uint64(x))) - 1
	if shiftAmount && x != 0 {
		return registerBits(x) - 1 - position
	}
	return position
}

// Lop3 is PTX's lop3: the function of three bits whose truth table is given.
func Lop3(a, b, c, table uint32) (result uint32) {
	for row := range uint32(8) {
		// Each mask is all ones where the row wants a zero bit.
		result |= -(table >> row & 1) & (a ^ (row>>2&1 - 1)) & (b ^ (row>>1&1 - 1)) & (c ^ (row&1 - 1))
	}
	return result
}

// Permute is PTX's prmt. Unlike in BytePerm, the high bit of a selector asks for the sign of the byte.
func Permute(x, y, selectors uint32) (result uint32) {
	for i := range 4 {
		selector := selectors >> (4 * i)
		chosen := int8((uint64(y)<<32 | uint64(x)) >> (8 * (selector & 7)))
		if selector&8 != 0 {
			chosen >>= 7
		}
		result |= uint32(uint8(chosen)) << (8 * i)
	}
	return result
}

// SumOfByteDistances is PTX's vabsdiff4.add on unsigned bytes.
func SumOfByteDistances(x, y uint32) (sum uint32) {
	for ; x|y != 0; x, y = x>>8, y>>8 {
		sum += max(x&0xff, y&0xff) - min(x&0xff, y&0xff)
	}
	return sum
}

// CarryOut returns the carry of a + b + carry.
func CarryOut[T uint32 | uint64](a, b T, carry uint32) uint32 {
	sum := a + b + T(carry)
	return uint32((a&b | (a|b)&^sum) >> (registerBits(a) - 1))
}

// BorrowOut returns the borrow of a - b - borrow.
func BorrowOut[T uint32 | uint64](a, b T, borrow uint32) uint32 {
	difference := a - b - T(borrow)
	return uint32((^a&b | ^(a^b)&difference) >> (registerBits(a) - 1))
}
