// Package preprocess turns a source file into the tokens that the parser reads.
//
// modernc.org/cc/v4 expands macros and evaluates conditions (cc.go). It reads C alone and returns bare
// spellings, so this package walks the files, keeps the table of macros, hands cc one macro call or
// condition at a time, and finds out where each resulting token came from (origin.go).
package preprocess

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// Language is the language of a translation unit.
type Language uint8

// The languages.
const (
	CUDA Language = iota
	CXX
	C
)

// LanguageOf returns the language in which nvcc reads the named file; an unknown extension means CUDA.
func LanguageOf(name string) Language {
	switch filepath.Ext(name) {
	case ".c":
		return C
	case ".cpp", ".cc", ".cxx", ".c++", ".C":
		return CXX
	}
	return CUDA
}

// Options are the compiler flags that bear on preprocessing.
type Options struct {
	IncludeDirs     []string
	Defines         []string // NAME or NAME=VALUE
	Undefines       []string // applied after Defines
	ForceIncludes   []string
	BuiltinIncludes []string // built-in headers to include, whatever the include folders hold
	Charset         string
	Language        Language
	Device          bool // define __CUDA_ARCH__
	Arch            int  // 90 for sm_90, which is also the default
	OmitLibraries   bool // take the missing headers of well-known libraries as empty, with a warning
	// Files, if not nil, is shared among runs, so that each file is read once and has one *source.File.
	Files *FileSet
}

// A Result is one preprocessed translation unit.
type Result struct {
	Tokens []token.Token  // the last is an EOF
	Main   *source.File   // nil if it cannot be read
	Files  []*source.File // the user's files, in the order of first use
	Macros []*token.Macro // the user's object-like macros, in the order of definition
	// EndComments are the comments that follow the last token of each file.
	EndComments map[*source.File][]source.Comment
	// UsesArch is false if a run with the other value of Options.Device would give the same tokens.
	UsesArch bool
	// Incomplete says that a header is missing or a limit was passed: parsing would report consequences of that.
	Incomplete bool
	// LacksLibrary says that a header is missing which Options.OmitLibraries would pass over.
	LacksLibrary bool
}

// typicalHeaderTokens is room for what a program includes; growing the result would cost more than reading them.
const typicalHeaderTokens = 1 << 17

const commandLineName = "<command line>"

// maxTokens bounds the tokens that one translation unit may read and produce.
const maxTokens = 10_000_000

// Run preprocesses the named file.
func Run(name string, options Options, diags *diag.List) *Result {
	p := &preprocessor{
		options:   options,
		diags:     diags,
		files:     cmp.Or(options.Files, &FileSet{}),
		macros:    dynamicMacros(),
		pushed:    map[string][]*macro{},
		once:      map[*file]bool{},
		seen:      map[*file]bool{},
		expansion: map[string][]lex.Token{},
		result:    Result{EndComments: map[*source.File][]source.Comment{}},
	}
	main, err := p.files.load(name, options.Charset, source.Pos{}, diags)
	if err != nil {
		p.stop(source.Pos{}, "cannot read %s: %v", name, err)
		p.result.Tokens = []token.Token{{Kind: token.EOF}}
		return &p.result
	}
	p.result.Main = main.source
	p.result.Tokens = make([]token.Token, 0, len(main.tokens)+typicalHeaderTokens)
	p.enter(main, notSearched)
	p.enter(lexed(&source.File{Name: commandLineName, Text: commandLine(options)}, diags), notSearched)
	p.enter(lexed(&source.File{Name: "<built-in>", Text: prelude(options), Builtin: true}, diags), notSearched)
	p.run()
	end := source.Pos{File: main.source, Offset: int32(len(strings.TrimRight(main.source.Text, "\n")))}
	p.result.Tokens = append(p.result.Tokens, token.Token{Kind: token.EOF, Pos: end})
	return &p.result
}

type preprocessor struct {
	options Options
	diags   *diag.List
	files   *FileSet
	result  Result

	stack      []*frame // the open files, innermost last
	once, seen map[*file]bool
	work       int // tokens read and produced
	stopped    bool

	macros          map[string]*macro
	names, newNames []string // of macros: sorted, and not sorted yet
	unrollHint      *token.Expansion
	pushed          map[string][]*macro    // by #pragma push_macro
	expansion       map[string][]lex.Token // cc's answers, by request
	counter         int                    // the next __COUNTER__
}

// A placed token knows its file.
type placed struct {
	lex.Token
	frame *frame
}

func (t placed) pos() source.Pos { return t.frame.pos(t.Token) }

// prelude returns the directives that precede those of the command line.
func prelude(options Options) string {
	var b strings.Builder
	if options.Language != C {
		b.WriteString("#define __cplusplus 201703L\n")
	}
	if options.Language == CUDA {
		arch := 10 * cmp.Or(options.Arch, 90)
		fmt.Fprintf(&b, "#define __CUDACC__ 1\n#define __CUDA_ARCH_LIST__ %d\n", arch)
		if options.Device {
			fmt.Fprintf(&b, "#define __CUDA_ARCH__ %d\n", arch)
		}
	}
	b.WriteString("#include <decuda/predefined.h>\n")
	return b.String()
}

// commandLine returns the flags as directives.
func commandLine(options Options) string {
	var b strings.Builder
	directive := func(format string, args ...any) {
		// The empty line ends a value that ends in a backslash.
		b.WriteString(strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", " ") + "\n\n")
	}
	for _, define := range options.Defines {
		name, value, hasValue := strings.Cut(define, "=")
		if !hasValue {
			value = "1"
		}
		directive("#define %s %s", name, value)
	}
	for _, name := range options.Undefines {
		directive("#undef %s", name)
	}
	if options.Language == CUDA {
		directive("#include <cuda_runtime.h>")
	}
	for _, name := range options.BuiltinIncludes {
		directive("#include <%s>", name)
	}
	for _, name := range options.ForceIncludes {
		directive(`#include "%s"`, name)
	}
	return b.String()
}

func (p *preprocessor) run() {
	for {
		t, ok := p.next()
		if !ok {
			return
		}
		if t.Kind == token.Ident && !t.frame.source.Builtin {
			if m := p.lookup(t.Text); m != nil && p.expandUse(t, m) {
				continue
			}
		}
		p.emit(token.Token{Kind: t.Kind, Text: t.Text, Pos: t.pos(), Comments: t.Comments})
	}
}

// next returns the next token of the text, and obeys the directives before it.
func (p *preprocessor) next() (placed, bool) {
	for len(p.stack) > 0 && !p.stopped {
		f := p.stack[len(p.stack)-1]
		switch t := f.tokens[f.next]; {
		case t.Kind == token.EOF:
			p.leave(f)
		case startsDirective(t):
			p.directive(f, f.line())
		default:
			f.next++
			t.Comments = f.withPending(t.Comments)
			return placed{t, f}, true
		}
	}
	return placed{}, false
}

// spend counts tokens against maxTokens.
func (p *preprocessor) spend(pos source.Pos, tokens int) {
	if p.work += tokens; p.work > maxTokens && !p.stopped {
		p.stop(pos, "includes and macro expansions give more than %d tokens", maxTokens)
	}
}

// stop reports an error after which preprocessing cannot go on.
func (p *preprocessor) stop(pos source.Pos, format string, args ...any) *diag.Diagnostic {
	p.stopped, p.result.Incomplete = true, true
	return p.diags.Errorf(pos, format, args...)
}
