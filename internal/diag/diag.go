// Package diag collects and prints the errors and warnings of a conversion.
package diag

import (
	"fmt"

	"decuda/internal/source"
)

// Severity says whether a diagnostic stops the conversion.
type Severity uint8

// The severities.
const (
	Error Severity = iota
	Warning
)

// A Diagnostic is one message about the input.
type Diagnostic struct {
	Severity Severity
	Pos      source.Pos
	Message  string
	// Feature names what decuda lacks ("thrust/sort.h", "inline PTX"). It is empty when the input itself is at fault.
	Feature string
	Notes   []Note
	Hint    string // what the user can do
}

// A Note adds a related place: a candidate, an instantiation, a macro call.
type Note struct {
	Pos     source.Pos
	Message string
}

// Notef adds a note and returns d.
func (d *Diagnostic) Notef(pos source.Pos, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{pos, fmt.Sprintf(format, args...)})
	return d
}

// Hintf sets the hint and returns d.
func (d *Diagnostic) Hintf(format string, args ...any) *Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// A List gathers diagnostics in the order of their discovery. The zero List is ready for use.
type List struct {
	All    []*Diagnostic
	errors int
}

// Add appends d and returns it.
func (l *List) Add(d *Diagnostic) *Diagnostic {
	l.All = append(l.All, d)
	if d.Severity == Error {
		l.errors++
	}
	return d
}

// Errorf reports a fault of the input.
func (l *List) Errorf(pos source.Pos, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// Unsupportedf reports valid input that needs a feature which decuda lacks.
func (l *List) Unsupportedf(pos source.Pos, feature, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Pos: pos, Feature: feature, Message: fmt.Sprintf(format, args...)})
}

// Warnf reports something that does not stop the conversion.
func (l *List) Warnf(pos source.Pos, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Severity: Warning, Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// Errors returns the number of errors so far.
func (l *List) Errors() int { return l.errors }
