package program

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"

	"decuda/runtime/mem"
)

var programs = map[string]func() int32{
	"handlers": func() int32 {
		OnFlush(func() { fmt.Print("flush") })
		AtExit(func() { fmt.Print("first ") })
		AtExit(func() { AtExit(func() { fmt.Print("late ") }) })
		return 259
	},
	"ignored fault": func() int32 {
		MarkFailed()
		return 0
	},
	"host fault": func() int32 {
		AtExit(func() { fmt.Print("never") })
		_, _, line, _ := runtime.Caller(0)
		MapLines(Version1, line+1, fmt.Sprintf("%d,6 2,1", line), "main.cu")
		return []int32{}[Argc()]
	},
}

func TestMain(m *testing.M) {
	if main := programs[os.Getenv("PROGRAM")]; main != nil {
		Run(main, func() { fmt.Print("start ") })
	}
	m.Run()
}

func TestRun(t *testing.T) {
	for name, want := range map[string]string{
		"handlers":      "start late first flush; exit status 3",
		"ignored fault": "start ; exit status 1",
		"host fault":    "start main.cu:7: fault in host code: index out of range [1] with length 0\n; exit status 1",
	} {
		command := exec.CommandContext(t.Context(), os.Args[0])
		command.Env = append(os.Environ(), "PROGRAM="+name)
		output, err := command.CombinedOutput()
		if got := fmt.Sprintf("%s; %v", output, err); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestLineTable(t *testing.T) {
	table := lineTable{"10,5 2,1 3,-4,1 4,7,0", []string{"a.cu", "b.h"}}
	for line, want := range map[int]string{9: "an unknown line", 10: "a.cu:5", 11: "a.cu:5", 12: "a.cu:6", 18: "b.h:2", 99: "a.cu:9"} {
		if got := table.find(line).String(); got != want {
			t.Errorf("Go line %d is %s, want %s", line, got, want)
		}
	}
}

func TestEditedFileKeepsItsGoLines(t *testing.T) {
	defer lineTables.Clear()
	current := MapLines(Version1, 1, "1,1", "main.cu")
	_, file, line, _ := runtime.Caller(0)
	if got := Where(); current || got != (Place{file, line + 1}) {
		t.Errorf("got %v from a table that is current: %t", got, current)
	}
}

func TestCallReturnsWhatEndsAProgram(t *testing.T) {
	if got, err := Call(func() int { return 4 }); got != 4 || err != nil {
		t.Errorf("got %d and %v", got, err)
	}
	if exit, ok := errors.AsType[*ExitError](Do(func() { Exit(2) })); !ok || exit.Status != 2 {
		t.Errorf("exit gives %v", exit)
	}
	if fault, ok := errors.AsType[*mem.Fault](Do(func() { mem.Make[int8](1).At(1) })); !ok || !fault.OutOfRange() {
		t.Errorf("an access out of range gives %v", fault)
	}
}

func TestLenient(t *testing.T) {
	s := []int32{5, 6}
	got := [...]int32{*Lenient(s, 1), *Lenient(s, 2), *Lenient(s, -1), *LenientPtr(mem.Of(s).Add(1), -1), *LenientPtr(mem.Of(s), -1)}
	if want := [...]int32{6, 0, 0, 5, 0}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if Do(func() { Lenient[int32](nil, 0) }) == nil || Do(func() { LenientPtr(mem.Ptr[int32]{}, 0) }) == nil {
		t.Error("a null pointer does not fault")
	}
}

func TestTextKeepsItsAddress(t *testing.T) {
	if first, second := Text("abc"), Text("abc"); !first.Equal(second) || mem.String(first) != "abc" {
		t.Errorf("got %v and %v", first, second)
	}
}
