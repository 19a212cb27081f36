// Package cases reads the end-to-end cases in testdata, and judges their runs.
//
// A case is a folder with main.cu, any other sources, expected.txt (what the program printed on a GPU) and
// perhaps a case.json.
package cases

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Case is one program and what it must do.
type Case struct {
	Name     string   `json:"-"` // GROUP/NAME
	Dir      string   `json:"-"`
	Files    []string `json:"-"`
	Expected string   `json:"-"`

	Args  []string `json:"args"`
	Stdin string   `json:"stdin"`
	Exit  int      `json:"exit"`
	// Numbers in the output may differ by these.
	RTol float64 `json:"rtol"`
	ATol float64 `json:"atol"`
	// Flags are for decuda: any of --fp=strict, --reads=lenient, --allocations=padded and --sanitize.
	Flags []string `json:"flags"`
	// Stderr holds regular expressions, each of which the standard error must match.
	Stderr []string `json:"stderr"`
}

// Find returns the cases whose folders match the pattern.
func Find(pattern string) ([]Case, error) {
	mains, err := filepath.Glob(filepath.Join(pattern, "main.cu"))
	if err != nil {
		return nil, err
	}
	cases := make([]Case, len(mains))
	for i, main := range mains {
		if err := cases[i].read(filepath.Dir(main)); err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Dir(main), err)
		}
	}
	return cases, nil
}

func (c *Case) read(dir string) error {
	c.Dir, c.Name = dir, filepath.Base(filepath.Dir(dir))+"/"+filepath.Base(dir)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if slices.Contains([]string{".cu", ".cpp", ".c"}, filepath.Ext(entry.Name())) {
			c.Files = append(c.Files, filepath.Join(dir, entry.Name()))
		}
	}
	expected, err := os.ReadFile(filepath.Join(dir, "expected.txt"))
	if err != nil {
		return err
	}
	c.Expected = string(expected)
	options, err := os.ReadFile(filepath.Join(dir, "case.json"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return json.Unmarshal(options, c)
}

const timeLimit = time.Minute

// Verify runs a command in the empty folder dir, with the case's arguments and input, and says how it differs from the GPU.
func (c Case) Verify(ctx context.Context, command []string, dir string, env ...string) error {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, command[0], slices.Concat(command[1:], c.Args)...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(c.Stdin), &stdout, &stderr
	cmd.Env = append(cmd.Environ(), env...)
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != c.Exit {
		return fmt.Errorf("exit status %d (%v), want %d\n%.2000s", cmd.ProcessState.ExitCode(), err, c.Exit, &stderr)
	}
	for _, pattern := range c.Stderr {
		if matched, err := regexp.Match(pattern, stderr.Bytes()); err != nil || !matched {
			return errors.Join(fmt.Errorf("the standard error lacks %s:\n%.2000s", pattern, &stderr), err)
		}
	}
	return c.compare(stdout.String())
}

func (c Case) compare(output string) error {
	want, got := strings.Split(c.Expected, "\n"), strings.Split(output, "\n")
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] && !c.close(want[i], got[i]) {
			return fmt.Errorf("line %d of the output:\nwant %q\n got %q", i+1, want[i], got[i])
		}
	}
	if len(want) != len(got) {
		return fmt.Errorf("the output has %d lines, want %d", len(got)-1, len(want)-1)
	}
	return nil
}

var number = regexp.MustCompile(`[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)

func (c Case) close(want, got string) bool {
	words := func(line string) []string { return strings.Fields(number.ReplaceAllString(line, " # ")) }
	return c.RTol+c.ATol > 0 && slices.Equal(words(want), words(got)) &&
		slices.EqualFunc(number.FindAllString(want, -1), number.FindAllString(got, -1), func(a, b string) bool {
			x, errX := strconv.ParseFloat(a, 64)
			y, errY := strconv.ParseFloat(b, 64)
			return errX == nil && errY == nil && math.Abs(x-y) <= max(c.RTol*max(math.Abs(x), math.Abs(y)), c.ATol)
		})
}
