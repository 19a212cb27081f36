package preprocess

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"decuda/internal/source"
	"decuda/parse/internal/headers"
	"decuda/parse/internal/lex"
	"decuda/parse/internal/token"
)

const maxIncludeDepth = 200

// A headerName is the operand of an #include.
type headerName struct {
	path   string // with forward slashes
	quoted bool
	next   bool // of an #include_next
}

// A location is where a header was found: among the built-in ones, or at a path.
type location struct {
	builtin *file
	path    string
	dir     int // index in Options.IncludeDirs, or notSearched
}

func (p *preprocessor) include(f *frame, verb lex.Token, operand []lex.Token) {
	name, ok := p.headerName(f, operand)
	if !ok {
		p.result.Incomplete = true
		p.diags.Errorf(f.pos(verb), `#%s expects "FILE" or <FILE>`, verb.Text)
		return
	}
	name.next = verb.Text == "include_next"
	pos := f.pos(operand[0])
	if len(p.stack) > maxIncludeDepth {
		p.stop(pos, "#include of %s is nested more than %d deep: the headers include each other in a cycle", name.path, maxIncludeDepth).
			Hintf("start each header with #pragma once")
		return
	}
	found, ok := p.find(f, name)
	if !ok {
		p.reportMissing(f, pos, name)
		return
	}
	header := found.builtin
	if header == nil {
		var err error
		if header, err = p.files.load(found.path, p.options.Charset, pos, p.diags); err != nil {
			p.result.Incomplete = true
			p.diags.Errorf(pos, "cannot read %s: %v", found.path, err)
			return
		}
	}
	if !p.once[header] {
		const costOfOpening = 100
		p.spend(pos, costOfOpening+len(header.tokens))
		p.enter(header, found.dir)
	}
}

// headerName reads the operand of an #include or a __has_include, which macros may supply.
func (p *preprocessor) headerName(f *frame, operand []lex.Token) (headerName, bool) {
	if len(operand) > 0 && operand[0].Kind == token.Ident {
		operand = p.expandLine(f, operand, false)
	}
	var name headerName
	end := slices.IndexFunc(operand, func(t lex.Token) bool { return t.Text == ">" })
	switch {
	case len(operand) > 0 && operand[0].Kind == token.String:
		name.path, name.quoted = strings.Trim(operand[0].Text, `"`), true
	case end > 0 && operand[0].Text == "<":
		name.path = spell(operand[1:end])
	}
	name.path = strings.ReplaceAll(name.path, `\`, "/")
	return name, name.path != ""
}

// find searches as gcc does. Where that fails it ignores letter case, as Windows and macOS do.
func (p *preprocessor) find(f *frame, name headerName) (location, bool) {
	candidates := p.candidates(f, name)
	for _, candidate := range candidates {
		if p.files.exists(candidate.path) {
			return candidate, true
		}
	}
	if header := builtinHeader(name.path, p.diags); header != nil {
		return location{builtin: header, dir: notSearched}, true
	}
	for _, candidate := range candidates {
		if candidate.path = p.files.matchCase(candidate.path); p.files.exists(candidate.path) {
			return candidate, true
		}
	}
	header := builtinHeader(strings.ToLower(name.path), p.diags)
	return location{builtin: header, dir: notSearched}, header != nil
}

// candidates lists the paths at which a user's header may lie, in the order of search.
func (p *preprocessor) candidates(f *frame, name headerName) []location {
	switch {
	case f.source.Builtin || f.source.Name == commandLineName && !name.quoted:
		return nil
	case filepath.IsAbs(name.path):
		return []location{{path: name.path, dir: notSearched}}
	}
	var list []location
	if name.quoted && !name.next {
		list = append(list, location{path: filepath.Join(filepath.Dir(f.source.Name), name.path), dir: notSearched})
	}
	for i, dir := range p.options.IncludeDirs {
		if (!name.next || i > f.foundIn) && !p.files.isToolkitDir(dir) {
			list = append(list, location{path: filepath.Join(dir, name.path), dir: i})
		}
	}
	return list
}

// isToolkitDir reports whether dir holds NVIDIA's own headers, which makefiles name with -I and the built-in ones replace.
func (s *FileSet) isToolkitDir(dir string) bool {
	return s.exists(filepath.Join(dir, "crt", "host_defines.h"))
}

// matchCase respells each part of name that exists only in another letter case.
func (s *FileSet) matchCase(name string) string {
	if s.restored {
		for _, known := range slices.Sorted(maps.Keys(s.found)) {
			if strings.EqualFold(known, name) {
				return known
			}
		}
		return name
	}
	dir, base := filepath.Dir(name), filepath.Base(name)
	if _, err := os.Stat(name); err == nil || dir == name {
		return name
	}
	dir = s.matchCase(dir)
	entries, _ := os.ReadDir(dir) // an unreadable directory holds no match
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), base) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return name
}

func (p *preprocessor) reportMissing(f *frame, pos source.Pos, name headerName) {
	beside := filepath.Dir(f.source.Name)
	liesBeside := p.files.exists(filepath.Join(beside, name.path))
	refusal, refused := headers.Refused(name.path)
	if !liesBeside && (refused || !name.quoted && headers.IsSystem(name.path)) {
		if p.options.OmitLibraries {
			p.diags.Warnf(pos, "the header %s is taken as empty: decuda lacks it, and the program needs none of its declarations", name.path).
				Hintf("check that no #if tests one of its macros")
			return
		}
		p.result.LacksLibrary = true
	}
	p.result.Incomplete = true
	switch {
	case !name.quoted && liesBeside:
		p.diags.Errorf(pos, "cannot find the header %s", name.path).
			Hintf(`it lies beside this file: write #include "%s", or pass -I %s`, name.path, beside)
	case refused:
		p.diags.Unsupportedf(pos, refusal.Library, "%s is part of %s, which decuda does not translate", name.path, refusal.Library).
			Hintf("%s", refusal.Hint)
	case name.quoted:
		p.diags.Errorf(pos, "cannot find the header %s", name.path).Hintf("%s", cmp.Or(headers.Origin(name.path), "name its folder with -I DIR"))
	default:
		p.diags.Unsupportedf(pos, "<"+name.path+">", "the header %s is not built in, and was not found", name.path).
			Hintf("%s", cmp.Or(headers.Origin(name.path), "if it is part of the program, name its folder with -I DIR"))
	}
}
