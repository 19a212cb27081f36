package cxx

import (
	"math/bits"
	"strings"

	"decuda/runtime/internal/budget"
	"decuda/runtime/mem"
)

// A Class is the number that stands for the virtual pointer of an object.
type Class = uint64

// The exception classes of the standard library. Their numbers lie above those of a program's own classes.
const (
	ClassException Class = 1<<32 + iota
	ClassLogicError
	ClassInvalidArgument
	ClassDomainError
	ClassLengthError
	ClassOutOfRange
	ClassRuntimeError
	ClassRangeError
	ClassOverflowError
	ClassUnderflowError
	ClassRegexError
	ClassSystemError
	ClassStreamFailure
	ClassBadAlloc
	ClassBadArrayNewLength
	ClassBadCast
	ClassBadException
	ClassBadFunctionCall
	ClassBadOptionalAccess
	ClassBadVariantAccess
	ClassBadWeakPtr
)

var standardClasses = map[Class]struct {
	name string
	base Class
}{
	ClassException:         {"exception", 0},
	ClassLogicError:        {"logic_error", ClassException},
	ClassInvalidArgument:   {"invalid_argument", ClassLogicError},
	ClassDomainError:       {"domain_error", ClassLogicError},
	ClassLengthError:       {"length_error", ClassLogicError},
	ClassOutOfRange:        {"out_of_range", ClassLogicError},
	ClassRuntimeError:      {"runtime_error", ClassException},
	ClassRangeError:        {"range_error", ClassRuntimeError},
	ClassOverflowError:     {"overflow_error", ClassRuntimeError},
	ClassUnderflowError:    {"underflow_error", ClassRuntimeError},
	ClassRegexError:        {"regex_error", ClassRuntimeError},
	ClassSystemError:       {"system_error", ClassRuntimeError},
	ClassStreamFailure:     {"ios_base::failure", ClassSystemError},
	ClassBadAlloc:          {"bad_alloc", ClassException},
	ClassBadArrayNewLength: {"bad_array_new_length", ClassBadAlloc},
	ClassBadCast:           {"bad_cast", ClassException},
	ClassBadException:      {"bad_exception", ClassException},
	ClassBadFunctionCall:   {"bad_function_call", ClassException},
	ClassBadOptionalAccess: {"bad_optional_access", ClassException},
	ClassBadVariantAccess:  {"bad_variant_access", ClassException},
	ClassBadWeakPtr:        {"bad_weak_ptr", ClassException},
}

// An Error is a std::exception, or an object of a class that the standard library derives from it.
// A program's own exception class embeds one.
type Error struct {
	Class   Class `c:"16"`
	Message string
}

// NewError returns an object of a standard class.
func NewError(message string, class Class) Error { return Error{class, strings.Clone(message)} }

// What is what(), unless the program overrides that.
func (e *Error) What() string {
	if e.Class == ClassException {
		return "std::exception" // It may be a sliced copy.
	}
	return e.Message
}

// ThrowError throws an object of a standard class.
func ThrowError(object Error) {
	standard := mem.Addr(&object)
	Resume(&Exception{typeName: "std::" + standardClasses[object.Class].name, standard: standard, what: object.What})
}

// ThrowStandard throws a new object of a standard class.
func ThrowStandard(class Class, what string) { ThrowError(NewError(what, class)) }

// Catch returns the thrown object if its class is a standard one that is or derives from class, and else null.
func Catch(e *Exception, class Class) mem.Ptr[Error] { return CastError(e.standard, class) }

// CastError is dynamic_cast among the standard classes. It returns null for an object of any other class.
func CastError(object mem.Ptr[Error], class Class) mem.Ptr[Error] {
	if !object.IsNull() {
		for c := object.At(0).Class; c >= ClassException; c = standardClasses[c].base {
			if c == class {
				return object
			}
		}
	}
	return mem.Ptr[Error]{}
}

// CheckAllocation throws std::bad_alloc unless count objects of that size fit in memory.
func CheckAllocation(count, size uint64) {
	if overflow, bytes := bits.Mul64(count, size); overflow != 0 || !budget.Allows(bytes) {
		ThrowStandard(ClassBadAlloc, "std::bad_alloc")
	}
}

// ThrowBadCast reports a dynamic_cast to a reference that failed.
func ThrowBadCast() { ThrowStandard(ClassBadCast, "std::bad_cast") }
