package cxx

import (
	"errors"
	"reflect"
)

// CheckActive faults if a member of a union that holds pointers is read, and another was written last.
// Members are numbered from 1; a union that is all zero has no active one, and any may be read.
func CheckActive(active, member uint8, name string) {
	if active != 0 && active != member {
		panic(errors.New("the union member '" + name + "' is read after another was written; memory that holds pointers cannot be reinterpreted"))
	}
}

// NoOverrider faults for a virtual call that has nothing to run.
func NoOverrider(function string) {
	panic(errors.New("the virtual function '" + function + "' is pure here, or its object was not constructed on this side (host or device)"))
}

// SameFunction reports whether two pointers to functions are equal, which Go's == does not tell.
func SameFunction[F any](a, b F) bool {
	return reflect.ValueOf(a).Pointer() == reflect.ValueOf(b).Pointer()
}
