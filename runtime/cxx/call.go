package cxx

import "errors"

// ArgumentsMissing faults for a call of a function with parameters through a pointer to one without.
func ArgumentsMissing(function string) {
	panic(errors.New("the function '" + function + "' is called without its arguments, through a pointer of another type"))
}
