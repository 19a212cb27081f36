package report

import (
	"bytes"
	_ "embed"
	"encoding/xml"
	"fmt"
	"html/template"
	"strconv"
	"strings"
)

// Summary returns the report for a terminal, with its top blockers.
func (r *Report) Summary(blockers int) string {
	var b strings.Builder
	for _, t := range r.Tallies() {
		fmt.Fprintf(&b, "%-10s%5d %4.0f%%\n", t.Stage, t.Count, t.Percent)
	}
	if shown := r.Blockers[:min(max(blockers, 0), len(r.Blockers))]; len(shown) > 0 {
		fmt.Fprintf(&b, "\n%5s %6s  %s\n", "frees", "blocks", "blocker (first program)")
		for _, blocker := range shown {
			fmt.Fprintf(&b, "%5d %6d  %s (%s)\n", blocker.Frees, len(blocker.Programs), printable(blocker.Cause), printable(blocker.Programs[0]))
		}
	}
	return b.String()
}

// printable quotes text if it holds anything that could steer a terminal.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.QuoteToGraphic(text)
	}
	return text
}

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds float64       `xml:"time,attr"`
	Failure *junitMessage `xml:"failure"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (r *Report) junit() ([]byte, error) {
	suite := junitSuite{Name: "decuda batch", Tests: len(r.Programs)}
	for _, p := range r.Programs {
		c := junitCase{Name: p.Name, Class: "decuda." + string(r.Goal), Seconds: p.Seconds}
		switch {
		case p.Skipped != "":
			c.Skipped = &junitMessage{Message: p.Skipped}
			suite.Skipped++
		case !p.Passed:
			c.Failure = &junitMessage{strings.Join(p.Blockers, "; "), p.Detail}
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	data, err := xml.MarshalIndent(suite, "", " ")
	return append(append([]byte(xml.Header), data...), '\n'), err
}

//go:embed page.html
var pageTemplate string

func (r *Report) html() ([]byte, error) {
	page, err := template.New("page").Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err = page.Execute(&b, r)
	return b.Bytes(), err
}

// Line returns the outcome in one line.
func (p Program) Line() string {
	switch {
	case p.Skipped != "":
		return fmt.Sprintf("%s: skipped: %s", printable(p.Name), printable(p.Skipped))
	case len(p.Blockers) > 1:
		return fmt.Sprintf("%s: %s; blocked by %s, and %d more", printable(p.Name), p.Stage, printable(p.Blockers[0]), len(p.Blockers)-1)
	case len(p.Blockers) == 1:
		return fmt.Sprintf("%s: %s; blocked by %s", printable(p.Name), p.Stage, printable(p.Blockers[0]))
	}
	return fmt.Sprintf("%s: %s", printable(p.Name), p.Stage)
}
