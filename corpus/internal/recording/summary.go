package recording

import (
	"fmt"
	"slices"
	"strings"
)

// Summary says what was recorded, and what differed between the runs.
func (r *Recording) Summary() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s, CUDA %s, %d runs\nexit status: %d\ndownloads: %d\nlines of output: %d\nfiles written: %d\n",
		r.GPU, r.CUDA, 1+len(r.Reruns), r.Run.Status, r.Run.Count, r.Run.Texts[Stdout].Lines, len(r.Run.Texts)-1)
	var varying []string
	for _, run := range r.Reruns {
		for _, d := range run.Downloads {
			varying = append(varying, "the download at "+d.Site)
		}
		for name := range run.Texts {
			if name == Stdout {
				varying = append(varying, "the output")
			} else {
				varying = append(varying, "the file "+name)
			}
		}
	}
	slices.Sort(varying)
	for _, subject := range slices.Compact(varying) {
		fmt.Fprintf(&b, "differs between runs: %s\n", subject)
	}
	for _, ignored := range slices.Concat(r.Ignore.Sites, r.Ignore.Output) {
		fmt.Fprintf(&b, "to be ignored: %s\n", ignored)
	}
	return b.String()
}
