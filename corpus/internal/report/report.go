// Package report holds the results of a batch, and writes them as text, JSON, JUnit XML and HTML.
package report

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"decuda/corpus/internal/store"
)

// Version is the version of the JSON report.
const Version = 1

// A Stage is how far a program got.
type Stage string

// The stages.
const (
	Found     Stage = "found"
	Parsed    Stage = "parsed"
	Converted Stage = "converted"
	Built     Stage = "built"
	Ran       Stage = "ran"
	Recorded  Stage = "recorded" // the goal of a batch that only runs the originals
	Matched   Stage = "matched"
)

var conversionStages = []Stage{Found, Parsed, Converted, Built, Ran, Matched}

// Reaches reports whether s is goal or a stage after it.
func (s Stage) Reaches(goal Stage) bool {
	if s == Recorded || goal == Recorded {
		return s == goal || goal == Found
	}
	return slices.Index(conversionStages, s) >= slices.Index(conversionStages, goal)
}

// A Report is the outcome of a batch.
type Report struct {
	Version  int       `json:"version"`
	Goal     Stage     `json:"goal"`
	Blockers []Blocker `json:"blockers"`
	Programs []Program `json:"programs"`
}

// A Program is the outcome for one program, or one package of kernels.
type Program struct {
	Name    string   `json:"name"`
	Files   []string `json:"files"`
	Stage   Stage    `json:"stage"`
	Passed  bool     `json:"passed"`            // it reached the goal or, being a package, was built
	Package bool     `json:"package,omitempty"` // it has no main function
	Skipped string   `json:"skipped,omitempty"` // the manifest's reason
	// Blockers are all the distinct causes that kept it from the next stage.
	Blockers []string `json:"blockers,omitempty"`
	// Detail is what the last step printed: diagnostics, a fault, or the comparison with the GPU.
	Detail     string  `json:"detail,omitempty"`
	Kernels    int     `json:"kernels,omitempty"`
	Vectorized int     `json:"vectorized,omitempty"`
	Seconds    float64 `json:"seconds"`
	// CUDA and Go are the beginnings of the source and of its translation.
	CUDA string `json:"cuda,omitempty"`
	Go   string `json:"go,omitempty"`
}

// Failed reports whether p was tried and fell short.
func (p Program) Failed() bool { return !p.Passed && p.Skipped == "" }

// A Blocker is one cause of failure.
type Blocker struct {
	Cause string `json:"cause"`
	// Frees counts the programs that have no other blocker.
	Frees    int      `json:"frees"`
	Programs []string `json:"programs"`
}

// New returns the report on the programs.
func New(goal Stage, programs []Program) *Report {
	slices.SortFunc(programs, func(a, b Program) int { return cmp.Compare(a.Name, b.Name) })
	r := &Report{Version: Version, Goal: goal, Programs: programs, Blockers: []Blocker{}}
	index := map[string]int{}
	for _, p := range programs {
		for _, cause := range p.Blockers {
			if _, known := index[cause]; !known {
				index[cause] = len(r.Blockers)
				r.Blockers = append(r.Blockers, Blocker{Cause: cause})
			}
			b := &r.Blockers[index[cause]]
			if b.Programs = append(b.Programs, p.Name); len(p.Blockers) == 1 {
				b.Frees++
			}
		}
	}
	slices.SortFunc(r.Blockers, func(a, b Blocker) int {
		return cmp.Or(b.Frees-a.Frees, len(b.Programs)-len(a.Programs), cmp.Compare(a.Cause, b.Cause))
	})
	return r
}

// Read reads a report.json, or the one in a folder.
func Read(name string) (*Report, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		name = filepath.Join(name, "report.json")
	}
	r, err := store.ReadJSON[Report](name, Version)
	return &r, err
}

// Merge joins the reports of shards.
func Merge(reports []*Report) (*Report, error) {
	var programs []Program
	seen := map[string]bool{}
	for _, r := range reports {
		if r.Goal != reports[0].Goal {
			return nil, fmt.Errorf("the reports have different goals: %s and %s", reports[0].Goal, r.Goal)
		}
		for _, p := range r.Programs {
			if seen[p.Name] {
				return nil, fmt.Errorf("%s is in more than one of the reports", p.Name)
			}
			seen[p.Name], programs = true, append(programs, p)
		}
	}
	return New(reports[0].Goal, programs), nil
}

// Failures returns the names of the programs that failed. With a baseline, only those that passed there count.
func (r *Report) Failures(baseline *Report) (names []string) {
	passedBefore := map[string]bool{}
	if baseline != nil {
		for _, p := range baseline.Programs {
			passedBefore[p.Name] = p.Passed
		}
	}
	for _, p := range r.Programs {
		if p.Failed() && (baseline == nil || passedBefore[p.Name]) {
			names = append(names, p.Name)
		}
	}
	return names
}

// Write writes report.json, report.xml and report.html in dir.
func (r *Report) Write(dir string) error {
	page, err := r.html()
	if err != nil {
		return err
	}
	junit, err := r.junit()
	if err != nil {
		return err
	}
	return cmp.Or(
		store.Write(filepath.Join(dir, "report.html"), page),
		store.Write(filepath.Join(dir, "report.xml"), junit),
		store.WriteJSON(filepath.Join(dir, "report.json"), r))
}

// A Tally is the number of programs that got to a stage or further.
type Tally struct {
	Stage   Stage
	Count   int
	Percent float64
}

// Tallies returns the stages up to the goal. Skipped programs do not count.
func (r *Report) Tallies() (tallies []Tally) {
	for _, stage := range append(slices.Clone(conversionStages), Recorded) {
		if !r.Goal.Reaches(stage) {
			continue
		}
		t := Tally{Stage: stage}
		for _, p := range r.Programs {
			if p.Skipped == "" && p.Stage.Reaches(stage) {
				t.Count++
			}
		}
		tallies = append(tallies, t)
		tallies[len(tallies)-1].Percent = 100 * float64(t.Count) / float64(max(tallies[0].Count, 1))
	}
	return tallies
}
