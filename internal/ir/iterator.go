package ir

// Iterator marks the condition of a Loop that Go writes as a range over a function:
//
//	for t := yielded(); block.Threads(t, n); t++ { ... }      for t := range block.Threads(n) { ... }
//
// The call is of a method, and has the loop's one or two variables after the receiver. Only the iterator knows the values
// that they take: Init and Post are placeholders, which tell passes that they are unknown and change.
const Iterator Intrinsic = "iterator"

// IsRange reports whether the condition of loop is an Iterator.
func IsRange(loop *Loop) bool {
	call, ok := loop.Cond.(*Call)
	return ok && call.Intrinsic() == Iterator
}
