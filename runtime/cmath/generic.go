package cmath

import "unsafe"

// These serve code with type parameters. Go compiles each for every type of number, and decides their tests then.

// Number is the set of C's arithmetic types.
type Number interface {
	int8 | int16 | int32 | int64 | int | uint8 | uint16 | uint32 | uint64 | Float
}

// SizeOf returns the size of a T in bytes.
func SizeOf[T Number]() int { return int(unsafe.Sizeof(T(0))) }

func isFloat[T Number]() bool { return T(1)/2 != 0 }

func isSigned[T Number]() bool { return T(0)-1 < 0 }

// To converts any number as a GPU does; see ToInt32.
func To[T, From Number](x From) T {
	switch {
	case isFloat[T]() || !isFloat[From]():
		return T(x)
	case SizeOf[From]() == 4:
		return truncate[T](float32(x))
	}
	return truncate[T](float64(x))
}

func truncate[T Number, F Float](x F) T {
	switch wide := SizeOf[T]() == 8; {
	case wide && isSigned[T]():
		return T(ToInt64(x))
	case wide:
		return T(ToUint64(x))
	case isSigned[T]():
		return T(ToInt32(x))
	}
	return T(ToUint32(x))
}

// Host converts any number as gcc does on x86-64; see HostInt32.
func Host[T, From Number](x From) T {
	switch size := SizeOf[T](); {
	case isFloat[T]() || !isFloat[From]():
		return T(x)
	case size == 8 && isSigned[T]():
		return T(HostInt64(float64(x)))
	case size == 8:
		return T(HostUint64(float64(x)))
	case size == 4 && !isSigned[T]():
		return T(HostUint32(float64(x)))
	}
	return T(HostInt32(float64(x)))
}

// Either calls the function that suits the type of x, such as Sqrtf or math.Sqrt.
func Either[F Float](single func(float32) float32, double func(float64) float64, x F) F {
	if unsafe.Sizeof(x) == 4 {
		return F(single(float32(x)))
	}
	return F(double(float64(x)))
}

// Either2 is Either for functions of two numbers.
func Either2[F Float](single func(x, y float32) float32, double func(x, y float64) float64, x, y F) F {
	if unsafe.Sizeof(x) == 4 {
		return F(single(float32(x), float32(y)))
	}
	return F(double(float64(x), float64(y)))
}

// Either3 is Either for functions of three numbers.
func Either3[F Float](single func(x, y, z float32) float32, double func(x, y, z float64) float64, x, y, z F) F {
	if unsafe.Sizeof(x) == 4 {
		return F(single(float32(x), float32(y), float32(z)))
	}
	return F(double(float64(x), float64(y), float64(z)))
}
