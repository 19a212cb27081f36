package decuda

import (
	"fmt"

	"decuda/internal/diag"
	"decuda/internal/ir"
	"decuda/internal/source"
)

// A Result says what became of a conversion.
type Result struct {
	Diagnostics []*Diagnostic `json:"diagnostics,omitempty"`
	// Parsed says that the input is valid, and that decuda knows every name in it.
	Parsed bool `json:"parsed"`
	// IsProgram says that the input has a main function. Otherwise the result is a package to import.
	IsProgram bool     `json:"isProgram"`
	Dir       string   `json:"dir"`
	Files     []string `json:"files,omitempty"` // of the package, in Dir
	Remarks   []Remark `json:"remarks,omitempty"`
	// Consulted lists every path that was read or looked for. While none changes, the result stays the same.
	Consulted []string `json:"consulted,omitempty"`
}

// A Place is a position in a source file. The zero Place is no position.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"` // in bytes, from 1
}

// String returns "file:line".
func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

func placeOf(pos source.Pos) Place {
	if !pos.IsValid() {
		return Place{}
	}
	return Place{pos.File.Name, pos.Line(), pos.Column()}
}

// Severity says whether a diagnostic stops the conversion.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Diagnostic is an error or a warning.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	Place
	Message string `json:"message"`
	// Feature names what decuda lacks. It is empty if the input is at fault.
	Feature string `json:"feature,omitempty"`
	Notes   []Note `json:"notes,omitempty"`
	Hint    string `json:"hint,omitempty"`
	// Text is all of the above as a compiler prints it, with the source line.
	Text string `json:"text"`
	// ColourText is Text with the escape sequences of a terminal.
	ColourText string `json:"-"`
	// Stack is where decuda was, if this is an internal error.
	Stack string `json:"stack,omitempty"`
}

// A Note is a place that bears on a diagnostic.
type Note struct {
	Place
	Message string `json:"message"`
}

// Error returns the place and the message.
func (d *Diagnostic) Error() string {
	if d.File == "" {
		return d.Message
	}
	return fmt.Sprintf("%s:%d: %s", d.Place, d.Column, d.Message)
}

func publicDiagnostic(d *diag.Diagnostic) *Diagnostic {
	public := &Diagnostic{Severity: Severity(d.Severity.String()), Place: placeOf(d.Pos), Message: d.Message,
		Feature: d.Feature, Hint: d.Hint, Text: d.Render(false), ColourText: d.Render(true)}
	for _, note := range d.Notes {
		public.Notes = append(public.Notes, Note{placeOf(note.Pos), note.Message})
	}
	return public
}

// A Remark says what became of a kernel, an allocation or a copy.
type Remark struct {
	Topic   Topic  `json:"topic"`
	Subject string `json:"subject"` // the kernel or the variable
	Place
	Text string `json:"text,omitempty"`
}

// Topic sorts remarks.
type Topic string

// The topics.
const (
	Vectorized    Topic = "vectorized"
	NotVectorized Topic = "not vectorized" // the place and the text give the reason
	SlowFallback  Topic = "slow fallback"  // the kernel's barriers needed a slower translation
	Explanation   Topic = "explanation"
	Dropped       Topic = "dropped" // an allocation or a copy is gone
	Kept          Topic = "kept"    // one stays; the text says why
)

var topics = map[ir.Topic]Topic{
	ir.Vectorized: Vectorized, ir.NotVectorized: NotVectorized, ir.SlowFallback: SlowFallback,
	ir.Explanation: Explanation, ir.Dropped: Dropped, ir.Kept: Kept,
}

func publicRemark(r ir.Remark) Remark {
	return Remark{topics[r.Topic], r.Subject, placeOf(r.Pos), r.Text}
}
