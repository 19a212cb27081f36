package ir

// A Fallible is Go's pair of results "(Value, error)". Only the exported functions of a package return one.
type Fallible struct{ Value Type }

// Size implements Type.
func (f *Fallible) Size() int64 { return f.Value.Size() + Error.Size() }

// Align implements Type.
func (f *Fallible) Align() int64 { return Error.Align() }

func (f *Fallible) String() string { return "(" + f.Value.String() + ", error)" }
