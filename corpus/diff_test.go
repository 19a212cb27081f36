package corpus

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"decuda"
	"decuda/corpus/internal/compare"
	"decuda/corpus/internal/recording"
	"decuda/internal/knobs"
)

var allMutants = flag.Bool("all-mutants", false, "try every mutant, and not just a few")

// TestRecordings compares each program that has a recording with it, downloads included.
func TestRecordings(t *testing.T) {
	recordings, err := filepath.Glob("../testdata/cases/*/*/main" + RecordingExtension)
	if err != nil || len(recordings) == 0 {
		t.Fatal("no recordings", err)
	}
	for _, name := range append(recordings, silent+RecordingExtension, "../testdata/recorded/kernels.recording") {
		t.Run(strings.TrimPrefix(name, "../testdata/"), func(t *testing.T) {
			t.Parallel()
			source := strings.TrimSuffix(name, RecordingExtension) + ".cu"
			v, err := Diff(knobs.Verifying(t.Context()), Subject{Options: decuda.Options{Files: []string{source}}}, name, DiffOptions{})
			if err != nil || !v.Match {
				t.Fatalf("%v\n%v", err, v)
			}
			t.Log(v)
		})
	}
}

// A mutant is the converted silent.cu with one token of a kernel changed.
type mutant struct {
	kernel      string
	offset      int
	old, change string
}

var changedOperators = map[token.Token]string{
	token.ADD: "-", token.SUB: "+", token.MUL: "+", token.QUO: "*", token.REM: "/", token.LSS: ">", token.GTR: "<", token.EQL: "!=",
}

// downloadsAfter gives the line of the first download that each kernel of silent.cu can spoil.
var downloadsAfter = map[string][]int{"blend": {69}, "scramble": {74}, "weigh": {79}, "ramp": {85}, "total": {90, 92}}

const (
	silent   = "../testdata/recorded/silent"
	silentGo = "silent.go"
)

func mutantsOf(t *testing.T, options decuda.Options) (mutants []mutant) {
	options.Dir, options.Standalone = t.TempDir(), true
	if _, err := decuda.ConvertContext(observing(t.Context(), false), options); err != nil {
		t.Fatal(err)
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, filepath.Join(options.Dir, silentGo), nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, decl := range file.Decls {
		f, ok := decl.(*ast.FuncDecl)
		if !ok || downloadsAfter[strings.ToLower(f.Name.Name)] == nil {
			continue
		}
		add := func(pos token.Pos, old, change string) {
			mutants = append(mutants, mutant{strings.ToLower(f.Name.Name), files.Position(pos).Offset, old, change})
		}
		ast.Inspect(f.Body, func(n ast.Node) bool {
			if binary, ok := n.(*ast.BinaryExpr); ok && changedOperators[binary.Op] != "" {
				add(binary.OpPos, binary.Op.String(), changedOperators[binary.Op])
			}
			if literal, ok := n.(*ast.BasicLit); ok && (literal.Kind == token.INT || literal.Kind == token.FLOAT) {
				add(literal.Pos(), literal.Value, "1"+literal.Value)
			}
			return true
		})
	}
	return mutants
}

func (m mutant) convert(ctx context.Context, dir string, options decuda.Options) (*decuda.Result, error) {
	result, err := convertHere(ctx, dir, options)
	if err != nil {
		return nil, err
	}
	name := filepath.Join(options.Dir, silentGo)
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return result, os.WriteFile(name, slices.Concat(text[:m.offset], []byte(m.change), text[m.offset+len(m.old):]), 0o666)
}

// TestMutantsAreCaught holds diff to its promise: a sampled recording catches every fault that touches over 1% of a
// download and names that download, and a full one catches any.
func TestMutantsAreCaught(t *testing.T) {
	subject := Subject{Options: decuda.Options{Files: []string{silent + ".cu"}, NoSIMD: true}, Limits: Limits{Time: 20 * time.Second}}
	tally := map[string]int{}
	for i, m := range mutantsOf(t, subject.Options) {
		if !*allMutants && i%25 != 7 {
			continue
		}
		d := differ{Subject: subject, convert: m.convert, built: map[string]string{}}
		executable, buildErr := d.executable(observing(t.Context(), false), t.TempDir())
		verdict := func(suffix string, tolerance Tolerance) (*Verdict, error) {
			r, err := recording.Read(silent + suffix)
			if err = cmp.Or(err, buildErr); err != nil {
				return nil, err
			}
			run, _, err := trial{Subject: subject, executable: executable, collector: &recording.Collector{Like: &r.Run}}.run(t.Context())
			if err != nil || run.Status != 0 {
				return nil, fmt.Errorf("status %d: %w", run.Status, err)
			}
			return compare.Sides(compare.Side{Run: r.Run, Reruns: r.Reruns}, compare.Side{Run: run}, tolerance, Ignore{})
		}
		// With next to no tolerance and all the data, the comparison shows whether anything changed at all.
		exact, err := verdict("-full.recording", Tolerance{Custom: true, ULP: 4})
		if err != nil || exact.Match {
			tally["do not build, fault or change nothing"]++
			continue
		}
		full, err := verdict("-full.recording", Tolerance{})
		if err != nil || !m.isNamedBy(full) {
			t.Errorf("%+v escapes the full recording: %v\n%v", m, err, full)
			continue
		}
		sampled, err := verdict(RecordingExtension, Tolerance{})
		wide, caught := 100*full.Mismatches[0].Differing > full.Mismatches[0].Compared, err == nil && m.isNamedBy(sampled)
		if tally[fmt.Sprintf("over 1%%: %v, caught by the sample: %v", wide, caught)]++; wide && !caught {
			t.Errorf("%+v escapes the sample: %v\n%v", m, err, sampled)
		}
	}
	if t.Log(tally); tally["over 1%: true, caught by the sample: true"] == 0 {
		t.Error("no mutant changed a result")
	}
}

func (m mutant) isNamedBy(v *Verdict) bool {
	return len(v.Mismatches) > 0 && v.Mismatches[0].Kernel == m.kernel && slices.ContainsFunc(downloadsAfter[m.kernel], func(line int) bool {
		return v.Mismatches[0].Site == fmt.Sprint("silent.cu:", line)
	})
}
