package preprocess

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/parse/internal/headers"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

// maxFileSize bounds one source file, in bytes.
const maxFileSize = 32 << 20

// A file is a source file and its tokens. It never changes, so runs may share it.
type file struct {
	source *source.File
	tokens []lex.Token
}

func lexed(src *source.File, diags *diag.List) *file { return &file{src, lex.File(src, diags)} }

func (f *file) pos(t lex.Token) source.Pos { return source.Pos{File: f.source, Offset: t.Offset} }

// A FileSet holds the user's files that have been read. The zero FileSet is ready for use.
type FileSet struct {
	byPath   map[string]*file // by absolute path, links resolved
	found    map[string]*file // by each path that exists; nil until it is read
	probed   map[string]bool
	restored bool // from a snapshot, which then stands for the disk
}

// Paths returns, in order, every path that was read or looked for in vain. While none of these changes, neither do the results.
func (s *FileSet) Paths() []string {
	return slices.Sorted(maps.Keys(s.probed))
}

func (s *FileSet) probe(name string) {
	if s.probed == nil {
		s.probed, s.byPath, s.found = map[string]bool{}, map[string]*file{}, map[string]*file{}
	}
	s.probed[name] = true
}

// exists reports whether name is something other than a directory.
func (s *FileSet) exists(name string) bool {
	if _, known := s.found[name]; known || s.restored || s.probed[name] {
		return known
	}
	s.probe(name)
	if info, err := os.Stat(name); err != nil || info.IsDir() {
		return false
	}
	s.found[name] = nil
	return true
}

func (s *FileSet) load(name, charset string, includedAt source.Pos, diags *diag.List) (*file, error) {
	if f := s.found[name]; f != nil {
		return f, nil
	}
	if s.restored {
		return nil, fs.ErrNotExist
	}
	s.probe(name)
	absolute, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	resolved, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return nil, withoutPath(err)
	}
	if f := s.byPath[resolved]; f != nil {
		s.found[name] = f
		return f, nil
	}
	data, err := readBounded(resolved)
	if err != nil {
		return nil, withoutPath(err)
	}
	text, err := lex.Decode(data, charset)
	if err != nil {
		return nil, err
	}
	f := lexed(&source.File{Name: name, Text: text, IncludedAt: includedAt}, diags)
	s.byPath[resolved], s.found[name] = f, f
	return f, nil
}

func readBounded(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(data) > maxFileSize {
		err = fmt.Errorf("it is larger than the limit of %d MiB", maxFileSize>>20)
	}
	return data, cmp.Or(err, f.Close())
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// builtins holds the built-in headers that this process has lexed.
var builtins = struct {
	sync.Mutex
	byName map[string]*file
}{byName: map[string]*file{}}

// builtinHeader returns the named built-in header, or nil.
func builtinHeader(name string, diags *diag.List) *file {
	name = path.Clean(name)
	builtins.Lock()
	defer builtins.Unlock()
	if builtins.byName[name] == nil {
		if text, found := headers.Read(name); found {
			builtins.byName[name] = lexed(&source.File{Name: "<" + name + ">", Text: text, Builtin: true}, diags)
		}
	}
	return builtins.byName[name]
}

// A frame is a file that is being read.
type frame struct {
	*file
	next       int // index in tokens
	foundIn    int // index of the include directory that holds it, or notSearched
	conditions []condition
	skippedTo  int              // index of the directive that ended the last skipped group
	pending    []source.Comment // comments of directives and empty macros, for the next token
	lineShift  int              // from #line
	lineName   string           // from #line
}

const notSearched = -1

func (p *preprocessor) enter(f *file, foundIn int) {
	if !p.seen[f] && !strings.HasPrefix(f.source.Name, "<") {
		p.seen[f] = true
		p.result.Files = append(p.result.Files, f.source)
	}
	p.stack = append(p.stack, &frame{file: f, foundIn: foundIn, lineName: f.source.Name})
}

func (p *preprocessor) leave(f *frame) {
	for _, c := range f.conditions {
		p.diags.Errorf(c.pos, "this conditional has no #endif")
	}
	if comments := f.withPending(f.tokens[f.next].Comments); comments != nil && len(comments.Leading) > 0 {
		p.result.EndComments[f.source] = comments.Leading
	}
	p.stack = p.stack[:len(p.stack)-1]
}

// line reads the tokens up to the next line end.
func (f *frame) line() []lex.Token {
	start := f.next
	for f.next++; !f.tokens[f.next].StartsLine; {
		f.next++
	}
	return f.tokens[start:f.next]
}

// keep saves leading comments for the next token.
func (f *frame) keep(comments *source.Comments) {
	if comments != nil {
		f.pending = append(f.pending, comments.Leading...)
	}
}

// withPending returns comments with the saved ones in front.
func (f *frame) withPending(comments *source.Comments) *source.Comments {
	if f.pending == nil {
		return comments
	}
	joined := source.Comments{BlankBefore: true}
	if comments != nil {
		joined = *comments
	}
	joined.Leading, f.pending = append(f.pending, joined.Leading...), nil
	return &joined
}

func startsDirective(t lex.Token) bool { return t.StartsLine && t.Kind == token.Punct && t.Text == "#" }
