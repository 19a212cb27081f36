// Package token defines the preprocessed tokens that the parser reads.
package token

import (
	"decuda/internal/diag"
	"decuda/internal/source"
)

// Kind is the lexical class of a token.
type Kind uint8

// The kinds. Keywords are identifiers here, since C and C++ reserve different words.
const (
	EOF    Kind = iota
	Ident       // in C++, "and", "or" and the like arrive as their Punct
	Number      // as written, with suffix, without digit separators
	Char        // as written, with prefix and quotes
	String      // with prefix and quotes; a raw string arrives as the ordinary one with the same bytes
	// Punct is an operator or a mark, by longest match: "::", "->*", ".*", ">>" and ">>=" are one token each.
	// A launch's "<<<" and ">>>" are not: the parser reads them from "<<" "<" and ">>" ">", spaced or not.
	Punct
	Pragma // Text is what follows "#pragma", or the content of _Pragma
)

// A Token is one token after preprocessing.
type Token struct {
	Kind Kind
	Text string
	// Pos is where the user sees the token: for one from a macro's body, the outermost call.
	Pos source.Pos
	// Comments lie before the token (Leading, BlankBefore) or after it on its line (Trailing). Nil when there are none.
	Comments *source.Comments
	// Macro is the innermost recorded expansion that produced the token, or nil.
	Macro *Expansion
}

// An Expansion is one use of a macro. All tokens of that use share the pointer.
type Expansion struct {
	Macro  *Macro
	Pos    source.Pos
	Parent *Expansion // the expansion whose result holds this one, or nil
}

// A Macro is one #define.
type Macro struct {
	Name         string
	Pos          source.Pos
	FunctionLike bool
	Comments     source.Comments
}

// AddNotes tells d which of the user's macros led to e, innermost first. e may be nil.
func (e *Expansion) AddNotes(d *diag.Diagnostic) {
	const maxNotes = 5
	for notes := 0; e != nil && notes < maxNotes; e = e.Parent {
		if !e.Macro.Pos.IsBuiltin() {
			d.Notef(e.Macro.Pos, "in the expansion of macro %s, defined here", e.Macro.Name)
			notes++
		}
	}
}
