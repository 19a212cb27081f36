package decuda_test

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"decuda"
	"decuda/internal/cases"
)

var (
	plantedFault = regexp.MustCompile(`// ((?:error|warning): .*)`)
	finding      = regexp.MustCompile(`(?m)^\S*planted\.cu:(\d+): (.*(?:\n\t.*)*)`)
)

func TestSanitizerFindsEachPlantedFaultAndNothingElse(t *testing.T) {
	const file = "testdata/sanitizer/planted.cu"
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	m := convertAll(t, []cases.Case{{Name: "planted", Files: []string{file}, Flags: []string{"--sanitize"}}}, decuda.Options{})
	if m.build(t); t.Failed() {
		return
	}
	output, err := exec.CommandContext(t.Context(), m.programs[0].executable(t)).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
		t.Errorf("the program ended with %v, want the status 1", err)
	}
	for _, want := range []string{"first thread\n", "sum 25600, total 12800\n"} {
		if n := strings.Count(string(output), want); n != 1 {
			t.Errorf("launches that were taken back printed %q %d times, want once", want, n)
		}
	}
	found := map[int]string{}
	for _, match := range finding.FindAllStringSubmatch(string(output), -1) {
		line, _ := strconv.Atoi(match[1])
		found[line] += match[2] + "\n"
	}
	for i, line := range strings.Split(string(source), "\n") {
		pattern := "$"
		if match := plantedFault.FindStringSubmatch(line); match != nil {
			pattern = match[1]
		}
		if !regexp.MustCompile("^" + pattern).MatchString(found[i+1]) {
			t.Errorf("line %d: got %q, want %q", i+1, found[i+1], pattern)
		}
	}
}
