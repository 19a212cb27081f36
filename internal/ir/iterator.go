package ir

// Iterator marks the condition of a Loop that Go writes as a range over a function:
//
//	for t := yielded(); block.Threads(t, n); t++ { ... }      for t := range block.Threads(n) { ... }
//
// The call is of a method, and has the loop's one variable as its second argument. Only the iterator knows the values
// that the variable takes: Init and Post are placeholders, which tell passes that it is unknown and changes.
const Iterator Intrinsic = "iterator"

// IsRange reports whether the condition of loop is an Iterator.
func IsRange(loop *Loop) bool {
	call, ok := loop.Cond.(*Call)
	return ok && call.Intrinsic() == Iterator
}
