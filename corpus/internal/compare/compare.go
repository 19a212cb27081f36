// Package compare judges a converted program's runs against a recording.
//
// Each side is run more than once. What differs between the runs of either side depends on something other than
// the program's input, such as the clock or the order of atomics, and is reported as not compared.
package compare

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"decuda/corpus/internal/recording"
)

// A Side is the runs on the GPU, or those in Go.
type Side struct {
	Run    recording.Run
	Reruns []recording.Run // only what differs from Run
}

// Reasons for not comparing.
const (
	variesOnGPU = "differs between the GPU's own runs"
	variesInGo  = "depends on the clock, the device or the order of threads"
	ignored     = "ignored on request"
)

// varies returns the reason for not comparing, if differs holds for a rerun of either side.
func (c *comparison) varies(differs func(first, again *recording.Run) bool) string {
	for _, side := range []struct {
		*Side
		reason string
	}{{&c.gpu, variesOnGPU}, {&c.converted, variesInGo}} {
		for i := range side.Reruns {
			if differs(&side.Run, &side.Reruns[i]) {
				return side.reason
			}
		}
	}
	return ""
}

// A Verdict is the outcome of a comparison.
type Verdict struct {
	// Match says that something was compared, and that nothing differs.
	Match bool `json:"match"`
	// Weak says that the original failed before any download, as for want of an input, so that a match proves little.
	Weak bool `json:"weak,omitempty"`
	// Downloads, Lines and Files count what matched.
	Downloads   int        `json:"downloads"`
	Lines       int        `json:"lines"`
	Files       int        `json:"files"`
	Mismatches  []Mismatch `json:"mismatches,omitempty"` // downloads first, in order
	NotCompared []Omission `json:"notCompared,omitempty"`
	// Stderr is what the converted program complained of, if its exit status is wrong.
	Stderr string `json:"stderr,omitempty"`
}

// A Mismatch is one thing that differs.
type Mismatch struct {
	Subject string `json:"subject"`          // "download 3 at main.cu:42", "output line 7"
	Site    string `json:"site,omitempty"`   // of a download
	Kernel  string `json:"kernel,omitempty"` // the last one launched before it
	Where   string `json:"where,omitempty"`  // the first element that differs, such as "[17].x"
	GPU     string `json:"gpu"`
	Go      string `json:"go"`
	// Differing of the Compared values differ, by at most LargestError.
	Differing    int     `json:"differing,omitempty"`
	Compared     int     `json:"compared,omitempty"`
	Sampled      bool    `json:"sampled,omitempty"` // Compared are a sample of the download
	LargestError float64 `json:"largestError,omitempty"`
}

// An Omission is something that was not compared.
type Omission struct {
	Subject string `json:"subject"`
	Reason  string `json:"reason"`
	Count   int    `json:"count"`
	Example string `json:"example,omitempty"`
}

type comparison struct {
	gpu, converted Side
	tolerance      Tolerance
	ignoredSites   []string
	ignoredLines   []*regexp.Regexp
	verdict        Verdict
}

// Sides compares the runs of a converted program with the GPU's.
func Sides(gpu, converted Side, tolerance Tolerance, ignore recording.Ignore) (*Verdict, error) {
	c := comparison{gpu: gpu, converted: converted, tolerance: tolerance, ignoredSites: ignore.Sites}
	for _, pattern := range ignore.Output {
		compiled, err := regexp.Compile(pattern)
		if err != nil {
			return nil, err
		}
		c.ignoredLines = append(c.ignoredLines, compiled)
	}
	c.downloads()
	c.texts()
	if reason := c.varies(func(first, again *recording.Run) bool { return first.Status != again.Status }); reason != "" {
		c.omit("exit status", reason, "")
	} else if want, got := gpu.Run.Status, converted.Run.Status; want != got {
		c.differ(Mismatch{Subject: "exit status", GPU: fmt.Sprint(want), Go: fmt.Sprint(got)})
	}
	v := &c.verdict
	v.Match = len(v.Mismatches) == 0 && v.Downloads+v.Lines+v.Files > 0
	v.Weak = v.Match && gpu.Run.Status != 0 && gpu.Run.Count == 0
	return v, nil
}

func (c *comparison) differ(m Mismatch) { c.verdict.Mismatches = append(c.verdict.Mismatches, m) }

func (c *comparison) omit(subject, reason, example string) {
	list := &c.verdict.NotCompared
	i := slices.IndexFunc(*list, func(o Omission) bool { return o.Subject == subject && o.Reason == reason })
	if i < 0 {
		i, *list = len(*list), append(*list, Omission{Subject: subject, Reason: reason, Example: example})
	}
	(*list)[i].Count++
}

// Headline says in one line how the comparison ended.
func (v *Verdict) Headline() string {
	switch {
	case v.Weak:
		return "both sides fail before any download"
	case v.Match:
		return "match"
	case len(v.Mismatches) == 0:
		return "nothing could be compared"
	case v.Stderr != "":
		lines := strings.Split(v.Stderr, "\n")
		cause := slices.IndexFunc(lines, func(line string) bool { return line != "" && !strings.Contains(line, ": warning: ") })
		return "the converted program failed: " + lines[max(cause, 0)]
	case v.Mismatches[0].Site != "":
		return "a download differs"
	}
	return "the output differs"
}

// maxShown bounds the mismatches that String describes; later ones usually follow from the first.
const maxShown = 3

// String describes the verdict in full.
func (v *Verdict) String() string {
	var b strings.Builder
	if v.Stderr != "" {
		fmt.Fprintf(&b, "the converted program said:\n  %s\n", strings.ReplaceAll(v.Stderr, "\n", "\n  "))
	}
	for _, m := range v.Mismatches[:min(len(v.Mismatches), maxShown)] {
		m.describe(&b)
	}
	if more := len(v.Mismatches) - maxShown; more > 0 {
		fmt.Fprintf(&b, "and %d more mismatches\n", more)
	}
	for _, o := range v.NotCompared {
		fmt.Fprintf(&b, "not compared: %s", o.Subject)
		if o.Count > 1 {
			fmt.Fprintf(&b, " (%d times)", o.Count)
		}
		fmt.Fprintf(&b, ": %s\n", o.Reason)
		if o.Example != "" {
			fmt.Fprintf(&b, "  such as %s\n", o.Example)
		}
	}
	result := "MATCH"
	switch {
	case v.Weak:
		result = "WEAK MATCH, " + v.Headline()
	case !v.Match:
		result = "NO MATCH, " + v.Headline()
	}
	fmt.Fprintf(&b, "%s: %s, %s and %s agree\n", result, count(v.Downloads, "download"), count(v.Lines, "output line"), count(v.Files, "file"))
	return b.String()
}

func (m Mismatch) describe(b *strings.Builder) {
	fmt.Fprintf(b, "mismatch: %s", m.Subject)
	if m.Kernel != "" {
		fmt.Fprintf(b, ", after kernel %s", m.Kernel)
	}
	if m.Where != "" {
		fmt.Fprintf(b, "\n  at   %s", m.Where)
	}
	fmt.Fprintf(b, "\n  GPU  %s\n  Go   %s\n", m.GPU, m.Go)
	if m.Differing > 0 {
		values := "values"
		if m.Sampled {
			values = "sampled values"
		}
		fmt.Fprintf(b, "  %d of %d %s differ; the largest error is %.6g\n", m.Differing, m.Compared, values, m.LargestError)
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
