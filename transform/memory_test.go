package transform_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"decuda/internal/diag"
	"decuda/internal/ir"
	"decuda/parse"
	"decuda/transform"
)

// translate returns the functions of a source, after all passes, by name.
func translate(t *testing.T, file string) map[string]*ir.Func {
	t.Helper()
	var diags diag.List
	p := transform.Program(parse.Program(parse.Options{Files: []string{file}}, &diags), ir.Options{NoSIMD: true, Verify: true}, &diags)
	if p == nil {
		t.Fatal(diags.All[0].Render(false))
	}
	funcs := map[string]*ir.Func{}
	for _, f := range p.Funcs() {
		funcs[f.Name] = f
	}
	return funcs
}

// The recorded cases show that results are right. These tests show that the passes do not get there by doing nothing.

func TestTwinsMergeOnlyWhereTheyCannotBeTold(t *testing.T) {
	funcs := translate(t, "../testdata/cases/memory/twins/main.cu")
	for name, copies := range map[string]int{
		"roundTrips": 0, "sharedSource": 1, "readBeforeDownload": 2, "writeAfterUpload": 2, "skippedDownload": 2,
		"partialDownload": 2, "aliasedHost": 2, "keptByKernel": 2, "resized": 2,
	} {
		text := ir.FuncString(funcs[name])
		if got := strings.Count(text, "copy(") + strings.Count(text, "Clone("); got != copies || strings.Contains(text, "cuda.M") {
			t.Errorf("%s has %d copies, want %d and no call of the runtime's:\n%s", name, got, copies, text)
		}
	}
}

func TestChecksThatOnlyAbortAreDropped(t *testing.T) {
	file := filepath.Join(t.TempDir(), "main.cu")
	const source = `
#define BLOCK(call) do { cudaError_t e = (call); if (e != cudaSuccess) exit(1); } while (0)
void guard(cudaError_t e, const char *where) { if (e == cudaSuccess) return; puts(where); abort(); }
float *byBlock(int n) { float *p; BLOCK(cudaMalloc(&p, n * sizeof *p)); return p; }
float *byCall(int n) { float *p; guard(cudaMalloc((void **)&p, n * sizeof *p), "here"); return p; }
float *goesOn(int n) { float *p = 0; if (cudaMalloc(&p, n * sizeof *p)) puts("less"); return p; }
int main(int n, char **) { return *byBlock(n) + *byCall(n) + *goesOn(n); }`
	if err := os.WriteFile(file, []byte(source), 0o666); err != nil {
		t.Fatal(err)
	}
	funcs := translate(t, file)
	for name, checked := range map[string]bool{"byBlock": false, "byCall": false, "goesOn": true} {
		text := ir.FuncString(funcs[name])
		if regexp.MustCompile(`if |guard`).MatchString(text) != checked || !strings.Contains(strings.ToLower(text), "make(") {
			t.Errorf("%s: want make, and a check: %v\n%s", name, checked, text)
		}
	}
}

func TestPointersAreAsPlainAsTheyCanBe(t *testing.T) {
	funcs := translate(t, "../testdata/cases/memory/pointer_forms/main.cu")
	for name, want := range map[string]ir.Rep{
		"maybeStore": ir.Ref, "grow": ir.Ref, "flatSum": ir.Slice, "isNull": ir.Slice, "component": ir.Slice,
		"previous": ir.General, "around": ir.General,
	} {
		if got := funcs[name].Params[0].Type.(*ir.Pointer); got.Rep != want {
			t.Errorf("the first parameter of %s is a %s, want representation %d", name, got, want)
		}
	}
}

func TestOnlyWaitsThatCanShowAreKept(t *testing.T) {
	funcs := translate(t, "../testdata/cases/memory/waits/main.cu")
	for name, want := range map[string]int{"settled": 1, "order": 6} {
		if text := ir.FuncString(funcs[name]); strings.Count(text, "DeviceSynchronize") != want {
			t.Errorf("%s does not wait in %d places:\n%s", name, want, text)
		}
	}
}
