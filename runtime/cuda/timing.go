package cuda

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"sync"
	"text/tabwriter"
	"time"

	"decuda/runtime/program"
)

// profiling makes a program print, as it exits, how long each kernel ran.
var profiling = os.Getenv("DECUDA_PROFILE") != ""

type kernelTime struct {
	kernel, path string
	launches     int
	total        time.Duration
}

var kernelTimes struct {
	sync.Mutex
	rows []kernelTime
}

func init() {
	if profiling {
		program.AtExit(printKernelTimes)
	}
}

func countLaunch(j job, start time.Time) {
	elapsed := time.Since(start)
	kernelTimes.Lock()
	defer kernelTimes.Unlock()
	i := slices.IndexFunc(kernelTimes.rows, func(row kernelTime) bool { return row.kernel == j.kernel && row.path == j.path })
	if i < 0 {
		i = len(kernelTimes.rows)
		kernelTimes.rows = append(kernelTimes.rows, kernelTime{kernel: j.kernel, path: j.path})
	}
	kernelTimes.rows[i].launches++
	kernelTimes.rows[i].total += elapsed
}

func printKernelTimes() {
	program.Flush()
	kernelTimes.Lock()
	defer kernelTimes.Unlock()
	slices.SortStableFunc(kernelTimes.rows, func(a, b kernelTime) int { return cmp.Compare(b.total, a.total) })
	table := tabwriter.NewWriter(os.Stderr, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "kernel\tpath\tlaunches\ttotal ms\tmean µs")
	for _, row := range kernelTimes.rows {
		seconds := row.total.Seconds()
		_, _ = fmt.Fprintf(table, "%s\t%s\t%d\t%.3f\t%.1f\n", row.kernel, row.path, row.launches, seconds*1e3, seconds*1e6/float64(row.launches))
	}
	_ = table.Flush()
}
