package libc

// Assert is assert in host code: [AssertFail] unless the condition holds.
func Assert(holds bool, condition, file string, line uint32, function string) {
	if !holds {
		AssertFail(condition, file, line, function)
	}
}
