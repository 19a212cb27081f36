// Package libc is the C library of converted programs. It behaves as glibc does on x86-64 Linux,
// in the "C" locale, on every system.
//
// A function is named after its C name: Printf is printf, and ClockGettime is clock_gettime.
package libc

import (
	"fmt"
	"reflect"
	"unsafe"

	"decuda/runtime/mem"
)

// VaList is va_list: the variadic arguments that have not been read yet.
type VaList struct {
	args []any `c:"24"`
}

// VaStart makes a list of variadic arguments.
func VaStart(args ...any) VaList { return VaList{args} }

// next returns the next argument, or nil after the last.
func (l *VaList) next() any {
	if len(l.args) == 0 {
		return nil
	}
	arg := l.args[0]
	l.args = l.args[1:]
	return arg
}

// VaArg is va_arg. As in C, an integer may be read as another integer, and a pointer as another pointer.
func VaArg[T any](l *VaList) T {
	arg := l.next()
	result, ok := arg.(T)
	if ok {
		return result
	}
	to := reflect.ValueOf(&result).Elem()
	bits, isInteger := integerArg(arg)
	switch p, isPointer := any(&result).(interface{ Assign(mem.Void) }); {
	case isInteger && to.CanInt():
		to.SetInt(int64(bits))
	case isInteger && to.CanUint():
		to.SetUint(bits)
	case isPointer && isInteger && bits == 0:
	case isPointer && !isInteger && arg != nil:
		p.Assign(pointerArg(arg))
	default:
		panic(fmt.Errorf("va_arg reads %T, but the argument is %T", result, arg))
	}
	return result
}

// integerArg returns the register that would hold an integer argument.
func integerArg(arg any) (uint64, bool) {
	switch v := arg.(type) {
	case int32:
		return uint64(uint32(v)), true
	case bool:
		if v {
			return 1, true
		}
		return 0, true
	}
	switch v := reflect.ValueOf(arg); {
	case v.CanInt():
		return uint64(v.Int()), true
	case v.CanUint():
		return v.Uint(), true
	case v.Kind() == reflect.Struct:
		return packedIntegers(v)
	}
	return 0, false
}

// packedIntegers returns the register of a small struct of integers: programs print a __half with %x.
func packedIntegers(v reflect.Value) (bits uint64, ok bool) {
	switch {
	case v.CanInt():
		return uint64(v.Int()) & (1<<v.Type().Bits() - 1), true
	case v.CanUint():
		return v.Uint(), true
	case v.Kind() != reflect.Struct || v.Type().Size() > 8:
		return 0, false
	}
	for i := range v.NumField() {
		part, _ := packedIntegers(v.Field(i))
		bits |= part << (8 * v.Type().Field(i).Offset)
	}
	return bits, true
}

type pointer interface{ Void() mem.Void }

// pointerArg returns a pointer argument in its general form.
func pointerArg(arg any) mem.Void {
	switch v := arg.(type) {
	case pointer:
		return v.Void()
	case string:
		return mem.CString(v).Void()
	case []int8:
		return mem.Of(v).Void()
	}
	return mem.Of(plainBytes(arg)).Void()
}

// plainBytes returns the memory from a pointer argument to the end of its object, or nil for a null pointer.
func plainBytes(arg any) []byte {
	switch p := arg.(type) {
	case []int8:
		return asBytes(p)
	case mem.Ptr[int8]:
		return asBytes(p.Slice())
	case mem.Ptr[uint8]:
		return asBytes(p.Slice())
	case mem.Ptr[int16]:
		return asBytes(p.Slice())
	case mem.Ptr[uint16]:
		return asBytes(p.Slice())
	case mem.Ptr[int32]:
		return asBytes(p.Slice())
	case mem.Ptr[uint32]:
		return asBytes(p.Slice())
	case mem.Ptr[int64]:
		return asBytes(p.Slice())
	case mem.Ptr[uint64]:
		return asBytes(p.Slice())
	case mem.Ptr[float32]:
		return asBytes(p.Slice())
	case mem.Ptr[float64]:
		return asBytes(p.Slice())
	case pointer:
		return mem.Cast[byte](p.Void()).Slice()
	}
	v, count := reflect.ValueOf(arg), 1
	if v.Kind() != reflect.Slice && v.Kind() != reflect.Pointer || v.IsNil() {
		return nil
	}
	if v.Kind() == reflect.Slice {
		count = v.Len()
	}
	element := v.Type().Elem()
	for element.Kind() == reflect.Array {
		element = element.Elem()
	}
	if element.Kind() > reflect.Complex128 {
		panic(fmt.Errorf("a variadic argument of type %T is used as a pointer to characters or numbers", arg))
	}
	return unsafe.Slice((*byte)(v.UnsafePointer()), count*int(v.Type().Elem().Size()))
}

// addressArg returns what %p prints.
func addressArg(arg any) uint64 {
	if p, ok := arg.(interface{ Address() uint64 }); ok {
		return p.Address()
	}
	if v := reflect.ValueOf(arg); v.Kind() == reflect.Slice || v.Kind() == reflect.Pointer || v.Kind() == reflect.Func {
		return uint64(v.Pointer())
	}
	bits, _ := integerArg(arg)
	return bits
}

// storeInteger writes the low size bytes of a value through a pointer argument.
func storeInteger(arg any, size int, value uint64) {
	to := sized(plainBytes(arg), size)
	for i := range to {
		to[i] = byte(value >> (8 * i))
	}
}

// sized returns the first n bytes of an object, which must have as many.
func sized(b []byte, n int) []byte {
	if n > len(b) {
		panic(fmt.Errorf("access of %d bytes where the object has %d left", n, len(b)))
	}
	return b[:n]
}

// asBytes views numbers as their bytes.
func asBytes[T any](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*int(unsafe.Sizeof(s[0])))
}
