package types

import "decuda/internal/source"

// An Entity is what every named thing has.
type Entity struct {
	Name  string   // unqualified, as written ("operator+", "~Shape"); empty if anonymous
	Scope []string // the enclosing namespaces, classes and function, outermost first
	// Key is equal for the same entity in every unit and on both sides, and different for all others.
	// That of an entity with internal linkage includes its translation unit.
	Key          string
	TemplateArgs []TemplateArg // of an instantiation, with packs flattened
	InInstance   bool          // of an enumerator or a static member that an instantiation declares
	Pos          source.Pos
	Comments     source.Comments
	Attrs        Attrs
}

// A TemplateArg is a type, a value of that type, or a template.
type TemplateArg struct {
	Param    string // the name of its parameter, which may have none
	Type     Type
	IsValue  bool
	Value    int64
	Name     string // of a template, function or variable given as the argument
	Defaults bool   // the argument equals the parameter's default, so a name can leave it out
}

// Attrs are the [[decuda::...]] attributes by which built-in headers bind a declaration to Go.
type Attrs struct {
	Go           string // "libc.Puts", or the bare name of a method or field
	Intrinsic    string
	OpaqueSize   int64 // the C size of a class whose Go fields are hidden; 0 for others
	Handle       bool  // a pointer to this class is always a Go pointer
	Managed      bool  // a global variable of this class is shared by host and device
	TypeArgs     bool  // pass the template's type arguments explicitly
	Pure         bool
	Reads        bool
	Throws       bool
	Synchronizes bool // other threads may change any memory while it runs
	Inline       bool
	Pass         Passing // of a parameter, a result or a field
}

// Passing says which Go type a pointer has in a bound signature.
type Passing uint8

// The ways to pass a pointer.
const (
	PassDefault Passing = iota // mem.Ptr for a pointer, *T for a reference
	PassRef
	PassSlice
	PassString
)

// A Class is a struct, class or union, or the closure of a lambda.
type Class struct {
	Entity
	Union    bool
	Lambda   bool
	Complete bool
	Bases    []*Base
	Fields   []*Field

	Size, Align int64
	DataSize    int64 // Size without the tail padding that a derived class may reuse
	Empty       bool
	Polymorphic bool
	OwnsVPtr    bool // the first 8 bytes are a virtual pointer that no base supplies

	TrivialCopy       bool // copying and moving copy the bytes
	TrivialDestructor bool
}

// A Base is a direct base class.
type Base struct {
	Class  *Class
	Offset int64
}

// A Field is a non-static data member. An anonymous struct or union is a Field with no name.
type Field struct {
	Entity
	Type   Type
	Offset int64 // in bytes; of a bit-field, that of its storage unit, which has the size of Type

	BitField            bool
	BitOffset, BitWidth int64 // from the least significant bit of the unit
}
