package program

import (
	"os"
	"sync"

	"decuda/runtime/mem"
)

// A CharPointer is any of the forms that a char pointer takes in converted code.
type CharPointer interface {
	mem.Ptr[int8] | []int8 | *int8
}

// Argc returns the first parameter of C's main.
func Argc() int32 { return int32(len(os.Args)) }

// Argv returns the second parameter of C's main: the arguments, and a null pointer after them.
func Argv[P CharPointer]() []P { return nullTerminated[P](os.Args) }

// Envp returns the third parameter of C's main.
func Envp[P CharPointer]() []P { return nullTerminated[P](os.Environ()) }

func nullTerminated[P CharPointer](texts []string) []P {
	pointers := make([]P, len(texts)+1)
	for i, text := range texts {
		switch p := any(&pointers[i]).(type) {
		case *mem.Ptr[int8]:
			*p = mem.CString(text)
		case *[]int8:
			*p = mem.CString(text).Slice()
		case **int8:
			*p = mem.CString(text).Ref()
		}
	}
	return pointers
}

var literals sync.Map // a string to its mem.Ptr[int8]

// Text returns the storage of a string literal, which is the same at every use.
func Text(literal string) mem.Ptr[int8] {
	stored, ok := literals.Load(literal)
	if !ok {
		stored, _ = literals.LoadOrStore(literal, mem.CString(literal))
	}
	return stored.(mem.Ptr[int8])
}

// Chars returns the n elements of an array that a string literal initialises.
func Chars[C int8 | uint8](literal string, n int) []C {
	chars := make([]C, n)
	for i := range min(n, len(literal)) {
		chars[i] = C(literal[i])
	}
	return chars
}
