package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"

	"decuda"
)

// maxDiagnostics bounds what is printed as text; JSON holds all.
const maxDiagnostics = 20

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

func usesColour(f *os.File) bool { return isTerminal(f) && os.Getenv("NO_COLOR") == "" }

// printDiagnostics prints to standard error. If some must be left out, warnings go first.
func printDiagnostics(all []*decuda.Diagnostic) {
	shown := all
	if len(all) > maxDiagnostics {
		if errors := slices.DeleteFunc(slices.Clone(all), isWarning); len(errors) > 0 {
			shown = errors
		}
		shown = shown[:min(len(shown), maxDiagnostics)]
	}
	for _, d := range shown {
		text := d.Text
		if usesColour(os.Stderr) {
			text = d.ColourText
		}
		if os.Getenv("DECUDA_STACK") != "" {
			text += d.Stack
		}
		fmt.Fprint(os.Stderr, text)
	}
	if more := len(all) - len(shown); more > 0 {
		fmt.Fprintf(os.Stderr, "decuda: and %d more; 'decuda convert --json' lists all\n", more)
	}
}

func isWarning(d *decuda.Diagnostic) bool { return d.Severity == decuda.Warning }

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// shellWord quotes text, if it must, for a POSIX shell.
func shellWord(text string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_-+./:@", r) || r == os.PathSeparator
	}
	if text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !plain(r) }) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
