package cxx

import (
	"math/bits"

	"decuda/runtime/internal/budget"
	"decuda/runtime/mem"
)

// A Standard is an exception class of the standard library.
type Standard int32

// The classes that the runtime can throw. The built-in headers know their numbers.
const (
	LogicError Standard = iota + 1
	InvalidArgument
	DomainError
	LengthError
	OutOfRange
	RuntimeError
	RangeError
	OverflowError
	UnderflowError
	BadAlloc
	StreamFailure
	BadCast
)

var standardNames = [...]string{
	LogicError: "logic_error", InvalidArgument: "invalid_argument", DomainError: "domain_error", LengthError: "length_error",
	OutOfRange: "out_of_range", RuntimeError: "runtime_error", RangeError: "range_error", OverflowError: "overflow_error",
	UnderflowError: "underflow_error", BadAlloc: "bad_alloc", StreamFailure: "ios_base::failure", BadCast: "bad_cast",
}

// SetStandardThrower names the converted function that constructs and throws a Standard.
// A program needs one only if its handlers name such a class.
func SetStandardThrower(throw func(kind int32, what mem.Ptr[int8])) {
	state.Lock()
	defer state.Unlock()
	state.standard = throw
}

// ThrowStandard throws an object of a class of the standard library.
func ThrowStandard(kind Standard, what string) {
	state.Lock()
	throw := state.standard
	state.Unlock()
	if throw != nil {
		throw(int32(kind), mem.CString(what))
	}
	Resume(&Exception{typeName: "std::" + standardNames[kind], what: func() string { return what }})
}

// CheckAllocation throws std::bad_alloc unless count objects of that size fit in memory.
func CheckAllocation(count, size uint64) {
	if overflow, bytes := bits.Mul64(count, size); overflow != 0 || !budget.Allows(bytes) {
		ThrowStandard(BadAlloc, "std::bad_alloc")
	}
}

// ThrowBadCast reports a dynamic_cast to a reference that failed.
func ThrowBadCast() { ThrowStandard(BadCast, "std::bad_cast") }
