package nvcc

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"decuda/internal/object"
)

func TestFlagsReachTheUnit(t *testing.T) {
	want := []object.Unit{{
		File: "k.cpp", Language: object.CUDA, IncludeDirs: []string{"a", "b"}, Defines: []string{"N=4", "M", "F(x,y)=x"},
		ForceIncludes: []string{"pre.h"}, Arch: 86, StrictFP: true,
	}}
	for _, line := range []string{
		"-c -o k.o -Ia,b -DN=4,M -DF(x,y)=x -include pre.h -x cu -arch=sm_86 -fmad=false -O3 -g -G -std=c++17 -m64 -Wall k.cpp",
		"--compile --output-file k.o --include-path=a -I b --define-macro N=4 -Xcompiler -fopenmp,-DM,-fPIC -D F(x,y)=x --pre-include pre.h " +
			"k.cpp --x=cu -gencode arch=compute_70,code=sm_70 --generate-code=arch=compute_86,code=[sm_86,compute_86] --fmad false " +
			"-Xptxas -v -ccbin g++ -rdc=true --use_fast_math --expt-relaxed-constexpr --default-stream per-thread -maxrregcount=32 " +
			"-lineinfo -Werror all-warnings -lcudart k.cuh",
	} {
		c, err := Parse(strings.Fields(line))
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		if diff := cmp.Diff(want, c.Sources); diff != "" || c.Mode != Compile || c.ObjectName("k.cpp") != "k.o" {
			t.Errorf("%s: mode %d\n%s", line, c.Mode, diff)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for line, cause := range map[string]string{
		"a.cu --wobble":                   "unknown option --wobble",
		"a.cu -funsigned-char":            "unknown option -funsigned-char",
		"a.cu -Xcompiler -fshort-enums":   "unknown option -fshort-enums",
		"a.cu -lcudnn":                    "library cudnn",
		"a.cu -m32":                       "x86-64",
		"a.cu -ptx":                       "decuda convert",
		"a.cu -o":                         "needs a value",
		"a.f90":                           "a.f90",
		"-O2":                             "no input",
		"-c a.cu b.cu -o both.o":          "one source",
		"a.cu --gpu-architecture=hopper ": "hopper",
	} {
		if _, err := Parse(strings.Fields(line)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", line, err, cause)
		}
	}
}

func TestRuleEscapesNames(t *testing.T) {
	c, err := Parse([]string{"-c", "-MMD", "-MP", "src/a.cu", "-o", "obj/a.o"})
	if err != nil {
		t.Fatal(err)
	}
	unit := object.Unit{File: "src/a.cu", Sources: object.Sources{Files: []object.File{{Name: "src/a.cu"}, {Name: "my $x.h"}}}}
	if got, want := c.RuleFile(unit.File)+"\n"+c.Rule(&unit), "obj/a.d\nobj/a.o: src/a.cu my\\ $$x.h\nmy\\ $$x.h:\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
