package decuda_test

import (
	"encoding/binary"
	"flag"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"decuda"
	"decuda/internal/gotool"
	"decuda/internal/knobs"
	"decuda/internal/output"
)

// FuzzConvert checks that no input is an internal error, and that whatever converts is valid Go.
// Changed bytes seldom leave a valid program, so the fuzzer also chooses edits of whole tokens.
func FuzzConvert(f *testing.F) {
	for _, text := range fuzzSeeds(f) {
		f.Add(text, []byte{0, 77, 0, 200, 1, 13, 0, 99})
	}
	dir, checker := f.TempDir(), types.Config{Importer: runtimeImporter(f)}
	f.Fuzz(func(t *testing.T, text string, edits []byte) {
		text = editTokens(text, edits)
		if readsFiles.MatchString(builtInInclude.ReplaceAllString(text, "")) {
			t.Skip("it could read other files")
		}
		source := filepath.Join(dir, "main.cu")
		if err := os.WriteFile(source, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		ctx := knobs.With(t.Context(), knobs.Knobs{Verify: true})
		result, err := decuda.ConvertContext(ctx, decuda.Options{Files: []string{source}, Dir: filepath.Join(dir, "out"), Standalone: true})
		for _, d := range result.Diagnostics {
			if d.Stack != "" {
				t.Fatalf("%s\n%s\n%s", d.Message, d.Stack, text)
			}
		}
		if err == nil {
			if err := typeCheck(&checker, result); err != nil {
				t.Fatalf("%v\n%s", err, text)
			}
		}
	})
}

var (
	builtInInclude = regexp.MustCompile(`(?m)^#include [<"]\w[\w/]*(\.h|\.cuh)?[>"]`)
	readsFiles     = regexp.MustCompile(`include|\w\\\s*\n\w`)
	// Each group is a class of tokens that can often stand for each other.
	tokenClasses = regexp.MustCompile(`(?m)^#include.*|"(?:\\.|[^"\\])*"|//.*` +
		`|\b(bool|char|short|int|unsigned|long|size_t|float|double|auto)\b` +
		`|\b(?:if|else|for|while|do|return|struct|class|template|typename|const|void|std|main)\b` +
		`|\b([A-Za-z_]\w*)|\b(\d[\w.]*)| ([-+*/%&|^<>=!]{1,3}) `)
)

// editTokens takes edits four bytes at a time. Each replaces one token by another of its class from the same text.
func editTokens(text string, edits []byte) string {
	for ; len(edits) >= 4; edits = edits[4:] {
		type span struct{ class, start, end int }
		var tokens []span
		for _, match := range tokenClasses.FindAllStringSubmatchIndex(text, -1) {
			if i := slices.IndexFunc(match[2:], func(offset int) bool { return offset >= 0 }); i >= 0 {
				tokens = append(tokens, span{i, match[2+i], match[3+i]})
			}
		}
		if len(tokens) == 0 {
			break
		}
		old := tokens[int(binary.BigEndian.Uint16(edits))%len(tokens)]
		tokens = slices.DeleteFunc(tokens, func(s span) bool { return s.class != old.class })
		with := tokens[int(binary.BigEndian.Uint16(edits[2:]))%len(tokens)]
		text = text[:old.start] + text[with.start:with.end] + text[old.end:]
	}
	return text
}

// fuzzSeeds returns a spread of the cases and the host programs. The fuzzer converts each before it starts.
func fuzzSeeds(f *testing.F) (seeds []string) {
	kernels, _ := filepath.Glob("testdata/cases/*/*/main.cu") // the patterns are valid
	archives, _ := filepath.Glob("testdata/host/*.txtar")
	for _, name := range slices.Concat(kernels, archives) {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		if filepath.Ext(name) == ".cu" {
			seeds = append(seeds, string(data))
			continue
		}
		files, prelude := txtar.Parse(data).Files, ""
		for _, file := range files {
			switch filepath.Ext(file.Name) {
			case ".h":
				prelude = string(file.Data)
			case ".cpp":
				seeds = append(seeds, prelude+string(file.Data))
			}
		}
	}
	count := 60
	if flag.Lookup("test.fuzz").Value.String() == "" {
		count = 6
	}
	var spread []string
	for i := range count {
		spread = append(spread, seeds[i*len(seeds)/count])
	}
	return spread
}

// runtimeImporter reads the compiled runtime of this checkout in the place of a conversion's copy.
func runtimeImporter(f *testing.F) types.Importer {
	list, err := gotool.Command(f.Context(), ".", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}", "./runtime/...").Output()
	if err != nil {
		f.Fatal(err)
	}
	compiled := map[string]string{}
	for line := range strings.SplitSeq(string(list), "\n") {
		path, file, _ := strings.Cut(line, "=")
		compiled[path] = file
	}
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
}

func typeCheck(checker *types.Config, result *decuda.Result) error {
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range result.Files {
		if builds, err := build.Default.MatchFile(result.Dir, name); err != nil || !builds || filepath.Ext(name) != ".go" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(result.Dir, name))
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(positions, name, strings.ReplaceAll(string(text), output.StandaloneRuntime, "decuda/runtime"), 0)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	_, err := checker.Check("main", positions, files, nil)
	return err
}
