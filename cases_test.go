package decuda_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"

	"decuda"
	"decuda/internal/cases"
	"decuda/internal/gotool"
	"decuda/internal/ir"
	"decuda/internal/knobs"
	"decuda/internal/output"
)

var (
	casePattern = flag.String("cases", "testdata/cases/*/*", "the folders of the cases to run")
	everyWay    = flag.Bool("every-way", false, "also run all cases with --pointers=general, with the slower lowerings and for other systems")
)

// TestCases converts each case, vets it, and runs it on every vector path that this CPU has.
func TestCases(t *testing.T) {
	m := convertAll(t, findCases(t, true), decuda.Options{})
	m.build(t)
	for _, p := range m.programs {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			for _, path := range p.vectorPaths() {
				if err := p.Verify(t.Context(), []string{p.executable(t)}, t.TempDir(), "DECUDA_SIMD="+path); err != nil {
					t.Errorf("with DECUDA_SIMD=%s: %v", path, err)
				}
			}
		})
	}
	m.vet(t)
}

func TestCasesWithGeneralPointers(t *testing.T) {
	m := convertAll(t, findCases(t, *everyWay), decuda.Options{GeneralPointers: true})
	m.build(t)
	m.verify(t)
}

// TestCasesWithSlowerLowerings covers the fallbacks, which few kernels reach unforced.
func TestCasesWithSlowerLowerings(t *testing.T) {
	if !*everyWay {
		t.Skip("needs -every-way")
	}
	withBarriers := slices.DeleteFunc(findCases(t, true), func(c cases.Case) bool { return !strings.HasPrefix(c.Name, "coop/") })
	for name, lowering := range map[string]ir.Lowering{"masks": ir.Masks, "coroutines": ir.Coroutines} {
		t.Run(name, func(t *testing.T) {
			m := convertAllLowered(t, withBarriers, decuda.Options{}, lowering)
			m.build(t)
			m.verify(t)
		})
	}
}

func TestCasesOnARM64(t *testing.T) {
	emulator, err := exec.LookPath("qemu-aarch64")
	if err != nil || !*everyWay {
		t.Skip("needs qemu-aarch64 and -every-way")
	}
	m := convertAll(t, findCases(t, true), decuda.Options{})
	m.build(t, "GOARCH=arm64")
	m.verify(t, emulator)
}

func TestCasesVetForOtherSystems(t *testing.T) {
	if !*everyWay {
		t.Skip("needs -every-way")
	}
	m := convertAll(t, findCases(t, true), decuda.Options{})
	m.vet(t, "GOOS=darwin", "GOARCH=arm64")
	m.vet(t, "GOOS=windows", "GOARCH=amd64")
}

// findCases returns all cases, or those of the group "basic".
func findCases(t *testing.T, all bool) []cases.Case {
	t.Helper()
	found, err := cases.Find(*casePattern)
	if err != nil || len(found) == 0 {
		t.Fatalf("no case in %s: %v", *casePattern, err)
	}
	return slices.DeleteFunc(found, func(c cases.Case) bool { return !all && !strings.HasPrefix(c.Name, "basic/") })
}

// A module holds many converted cases, so that one go command builds them all against one runtime.
type module struct {
	dir      string
	programs []program
}

type program struct {
	cases.Case
	path        string // of the executable
	hasAssembly bool
}

func convertAll(t *testing.T, all []cases.Case, options decuda.Options) *module {
	t.Helper()
	return convertAllLowered(t, all, options, ir.BestLowering)
}

func convertAllLowered(t *testing.T, all []cases.Case, options decuda.Options, lowering ir.Lowering) *module {
	t.Helper()
	ctx := knobs.With(t.Context(), knobs.Knobs{Verify: true, Lowering: lowering})
	m := &module{dir: t.TempDir()}
	if err := os.WriteFile(filepath.Join(m.dir, "go.mod"), []byte("module "+output.StandaloneModule+"\n\ngo "+output.GoVersion+"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range all {
		name := strings.ReplaceAll(c.Name, "/", "-")
		options.Files, options.Dir = c.Files, filepath.Join(m.dir, "cases", name)
		options.StrictFP = slices.Contains(c.Flags, "--fp=strict")
		options.PadAllocations = slices.Contains(c.Flags, "--allocations=padded")
		options.LenientReads = slices.Contains(c.Flags, "--reads=lenient")
		options.Sanitize = slices.Contains(c.Flags, "--sanitize")
		result, err := decuda.ConvertContext(ctx, options)
		if err != nil {
			t.Errorf("%s does not convert:\n%.3000s", c.Name, diagnosticsOf(result))
			continue
		}
		hasAssembly := slices.ContainsFunc(result.Files, func(name string) bool { return filepath.Ext(name) == ".s" })
		m.programs = append(m.programs, program{c, filepath.Join(m.dir, "bin", gotool.Executable(name)), hasAssembly})
	}
	return m
}

func diagnosticsOf(result *decuda.Result) string {
	var b strings.Builder
	for _, d := range result.Diagnostics {
		b.WriteString(d.Text + d.Stack)
	}
	return b.String()
}

func (m *module) goCommand(t *testing.T, env []string, args ...string) {
	t.Helper()
	if len(m.programs) == 0 {
		return
	}
	cmd := gotool.Command(t.Context(), m.dir, args...)
	cmd.Env = append(cmd.Env, env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("go %s %s: %v\n%.6000s", args[0], env, err, out)
	}
}

func (m *module) build(t *testing.T, env ...string) {
	t.Helper()
	m.goCommand(t, env, gotool.BuildArgs("bin"+string(filepath.Separator), "./cases/...")...)
}

func (m *module) vet(t *testing.T, env ...string) {
	t.Helper()
	m.goCommand(t, env, "vet", "-trimpath", "./cases/...")
}

// verify runs each program once, through the emulator if one is given.
func (m *module) verify(t *testing.T, emulator ...string) {
	for _, p := range m.programs {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			if err := p.Verify(t.Context(), append(slices.Clip(emulator), p.executable(t)), t.TempDir()); err != nil {
				t.Error(err)
			}
		})
	}
}

func (p program) executable(t *testing.T) string {
	t.Helper()
	if _, err := os.Stat(p.path); err != nil {
		t.Fatal("it did not build")
	}
	return p.path
}

func (p program) vectorPaths() []string {
	paths := []string{"go"}
	if x := cpu.X86; p.hasAssembly && runtime.GOARCH == "amd64" && x.HasAVX2 && x.HasFMA {
		paths = append(paths, "avx2")
		if x.HasAVX512F && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL {
			paths = append(paths, "avx512")
		}
	}
	return paths
}
