package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/pflag"

	"decuda/corpus"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"decuda": main}) }

func TestScripts(t *testing.T) {
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
			env.Setenv("DECUDA_CACHE", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("TESTDATA", testdata)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "samereport": sameReport},
	})
}

// status runs a command that must end with the given exit status: status N COMMAND ARGS...
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// sameReport compares the reports in two folders, times aside.
func sameReport(ts *testscript.TestScript, _ bool, dirs []string) {
	a, err := corpus.ReadReport(ts.MkAbs(dirs[0]))
	ts.Check(err)
	b, err := corpus.ReadReport(ts.MkAbs(dirs[1]))
	ts.Check(err)
	if diff := cmp.Diff(a, b, cmpopts.IgnoreFields(corpus.Outcome{}, "Seconds")); diff != "" {
		ts.Fatalf("%s", diff)
	}
}

// TestEveryFlagIsDocumented also pins the command line: a flag cannot go or change its name unnoticed.
func TestEveryFlagIsDocumented(t *testing.T) {
	documented := map[string]bool{}
	for _, page := range []string{"commands", "validating", "batch"} {
		text, err := os.ReadFile("../../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range regexp.MustCompile("(?m)^\\| `-[^|]*").FindAllString(string(text), -1) {
			for _, match := range regexp.MustCompile("`--([a-z-]+)").FindAllStringSubmatch(row, -1) {
				documented[match[1]] = true
			}
		}
	}
	defined := map[string]bool{}
	for _, cmd := range newRoot().Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !flag.Hidden {
				defined[flag.Name] = true
			}
		})
	}
	if diff := cmp.Diff(defined, documented); diff != "" {
		t.Errorf("-defined +documented:\n%s", diff)
	}
}
