package compare

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"decuda/corpus/internal/recording"
)

func (c *comparison) texts() {
	names := slices.Concat(slices.Collect(maps.Keys(c.gpu.Run.Texts)), slices.Collect(maps.Keys(c.converted.Run.Texts)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if name == recording.Stdout {
			c.verdict.Lines = c.text(name, "output")
		} else if c.isIgnored(name) {
			c.omit("file "+name, ignored, "")
		} else if c.text(name, "file "+name) > 0 {
			c.verdict.Files++
		}
	}
}

// text compares one text, and returns how many of its lines match; a binary file counts as one.
func (c *comparison) text(name, subject string) (matching int) {
	want, wanted := c.gpu.Run.Texts[name]
	got, written := c.converted.Run.Texts[name]
	if wanted && written && !want.Binary && !got.Binary {
		return c.lines(name, subject)
	}
	reason := c.varies(func(_, again *recording.Run) bool { _, differs := again.Texts[name]; return differs })
	describe := func(t recording.Text, exists bool) string {
		if !exists {
			return "not written"
		}
		return fmt.Sprintf("%s with digest %s", count(t.Size, "byte"), t.Digest)
	}
	switch {
	case reason != "":
		c.omit(subject, reason, "")
	case want.Digest == got.Digest:
		return 1
	default:
		c.differ(Mismatch{Subject: subject, GPU: describe(want, wanted), Go: describe(got, written)})
	}
	return 0
}

// A line is one line of a side's text.
type line struct {
	number int
	text   string
	// varying marks the fields that differ between the side's runs; if it is empty and there is a reason, all do.
	varying []bool
	reason  string
}

func (l line) quoted() string {
	const limit = 200
	return fmt.Sprintf("%.*q", limit, l.text)
}

// linesOf returns the lines of a side that are not ignored. If their number varies, it says so.
func (c *comparison) linesOf(side *Side, name, reason string) (lines []line, countVaries bool) {
	first := side.Run.Texts[name]
	lines = c.kept(first)
	for _, rerun := range side.Reruns {
		again, differs := rerun.Texts[name]
		if !differs {
			continue
		}
		others := c.kept(again)
		countVaries = countVaries || len(others) != len(lines) || again.Stride > 0 && again.Lines != first.Lines
		if len(others) == len(lines) && !sameLines(lines, others) {
			for i := range lines {
				c.markVarying(&lines[i], others[i], reason)
			}
			continue
		}
		// Lines have come, gone or moved: those that the other run lacks vary.
		unmatched, _ := withoutCommon(lines, others)
		for _, i := range unmatched {
			lines[i].varying, lines[i].reason = nil, reason
		}
	}
	return lines, countVaries
}

func (c *comparison) kept(t recording.Text) (lines []line) {
	for i, number := range t.Numbers() {
		if !c.isIgnoredLine(t.Kept[i]) {
			lines = append(lines, line{number: number, text: t.Kept[i]})
		}
	}
	return lines
}

func (c *comparison) isIgnoredLine(text string) bool {
	return slices.ContainsFunc(c.ignoredLines, func(pattern *regexp.Regexp) bool { return pattern.MatchString(text) })
}

// withoutCommon returns the indices of the lines of each list that the other lacks.
func withoutCommon(a, b []line) (onlyA, onlyB []int) {
	only := func(list, other []line) (indices []int) {
		available := map[string]int{}
		for _, l := range other {
			available[l.text]++
		}
		for i, l := range list {
			if available[l.text]--; available[l.text] < 0 {
				indices = append(indices, i)
			}
		}
		return indices
	}
	return only(a, b), only(b, a)
}

// sameLines reports whether most of the lines that differ in place are the same lines in another order.
func sameLines(a, b []line) bool {
	misplaced := 0
	for i := range a {
		if a[i].text != b[i].text {
			misplaced++
		}
	}
	changed, _ := withoutCommon(a, b)
	return misplaced > 2*len(changed)
}

func (c *comparison) markVarying(l *line, other line, reason string) {
	if l.text == other.text || l.reason != "" && l.varying == nil {
		return
	}
	fields, others := strings.Fields(l.text), strings.Fields(other.text)
	if len(fields) != len(others) {
		l.varying, l.reason = nil, reason
		return
	}
	for i := range fields {
		if !c.fieldsAgree(fields[i], others[i]) {
			if l.varying == nil {
				l.varying = make([]bool, len(fields))
			}
			l.varying[i], l.reason = true, reason
		}
	}
}

func (l line) variesWholly() bool { return l.reason != "" && l.varying == nil }

func (l line) variesAt(field int) bool { return field < len(l.varying) && l.varying[field] }

func (c *comparison) linesAgree(a, b line) bool {
	if a.text == b.text || a.variesWholly() || b.variesWholly() {
		return true
	}
	x, y := strings.Fields(a.text), strings.Fields(b.text)
	if len(x) != len(y) {
		return a.reason != "" || b.reason != "" // a device's name may have any number of words
	}
	numbersDiffer := a.reason != "" || b.reason != ""
	for i := range x {
		if !a.variesAt(i) && !b.variesAt(i) && !c.fieldsAgree(x[i], y[i]) {
			return false
		}
		numbersDiffer = numbersDiffer || x[i] != y[i]
	}
	return numbersDiffer // otherwise the blanks differ, and with no cause
}

var number = regexp.MustCompile(`-?(?:nan|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)`)

// fieldsAgree compares two words. Integers in them must be equal, and other numbers within the tolerance plus
// one unit of the last printed digit.
func (c *comparison) fieldsAgree(a, b string) bool {
	if a == b {
		return true
	}
	return number.ReplaceAllString(a, "0") == number.ReplaceAllString(b, "0") &&
		slices.EqualFunc(number.FindAllString(a, -1), number.FindAllString(b, -1), c.numbersAgree)
}

func (c *comparison) numbersAgree(a, b string) bool {
	if strings.HasSuffix(a, "nan") && strings.HasSuffix(b, "nan") {
		return true
	}
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	if errX != nil || errY != nil || !strings.ContainsAny(a+b, ".eE") {
		return a == b || errX == nil && errY == nil && x == 0 && y == 0
	}
	bound := c.tolerance.boundForText()
	if bound != (Tolerance{Custom: true}).boundForText() {
		const slack = 1.001 // for the rounding of this very subtraction
		bound.absolute += slack * min(lastDigit(a), lastDigit(b))
	}
	return bound.accepts(x, y)
}

// lastDigit returns the value of one unit in the last digit of a printed number.
func lastDigit(text string) float64 {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(text), "e")
	power, _ := strconv.Atoi(exponent) // none means 0
	_, fraction, _ := strings.Cut(mantissa, ".")
	return math.Pow10(power - len(fraction))
}

func (c *comparison) lines(name, subject string) (matching int) {
	want, gpuCountVaries := c.linesOf(&c.gpu, name, variesOnGPU)
	got, goCountVaries := c.linesOf(&c.converted, name, variesInGo)
	wantText, gotText := c.gpu.Run.Texts[name], c.converted.Run.Texts[name]
	for _, text := range wantText.Kept {
		if c.isIgnoredLine(text) {
			c.omit(subject+" line", ignored, line{text: text}.quoted())
		}
	}
	countVaries := gpuCountVaries || goCountVaries
	if wantText.Stride > 0 && wantText.Lines != gotText.Lines && !countVaries {
		c.differ(Mismatch{Subject: subject, GPU: count(wantText.Lines, "line"), Go: count(gotText.Lines, "line")})
		return 0
	}
	first := c.firstDifference(want, got)
	if first < 0 {
		for i, l := range want {
			if reason := cmp.Or(l.reason, got[i].reason); reason != "" {
				c.omit(subject+" line", reason, l.quoted())
			} else if strings.TrimSpace(l.text) != "" {
				matching++
			}
		}
		return matching
	}
	if countVaries {
		c.omit(subject, "its number of lines differs between runs", "")
		return 0
	}
	if c.agreeUnordered(want, got) {
		if c.orderVaries(name) {
			c.omit("the order of the lines of "+subject, "it differs between runs", "")
			return len(slices.DeleteFunc(want, func(l line) bool { return l.reason != "" || strings.TrimSpace(l.text) == "" }))
		}
		subject += " (the same lines in another order)"
	}
	c.differ(lineMismatch(subject, want, got, first))
	return 0
}

// firstDifference returns the index of the first line that differs or that one side lacks, or -1.
func (c *comparison) firstDifference(want, got []line) int {
	for i := range max(len(want), len(got)) {
		if i >= len(want) || i >= len(got) || !c.linesAgree(want[i], got[i]) {
			return i
		}
	}
	return -1
}

func (c *comparison) agreeUnordered(want, got []line) bool {
	sorted := func(lines []line, indices []int) (rest []line) {
		for _, i := range indices {
			rest = append(rest, lines[i])
		}
		slices.SortFunc(rest, func(a, b line) int { return cmp.Compare(a.text, b.text) })
		return rest
	}
	onlyWant, onlyGot := withoutCommon(want, got)
	return c.firstDifference(sorted(want, onlyWant), sorted(got, onlyGot)) < 0
}

func (c *comparison) orderVaries(name string) bool {
	return c.varies(func(first, again *recording.Run) bool {
		a, b := c.kept(first.Texts[name]), c.kept(again.Texts[name])
		return len(a) == len(b) && sameLines(a, b)
	}) != ""
}

func lineMismatch(subject string, want, got []line, i int) Mismatch {
	m := Mismatch{Subject: subject, GPU: "no more lines", Go: "no more lines"}
	if i < len(got) {
		m.Where, m.Go = fmt.Sprint("line ", got[i].number), got[i].quoted()
	}
	if i < len(want) {
		m.Where, m.GPU = fmt.Sprint("line ", want[i].number), want[i].quoted()
	}
	return m
}
