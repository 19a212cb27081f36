package cuda

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"decuda/runtime/libc"
	"decuda/runtime/program"
)

// A message is the output of one call of printf on the device.
type message struct {
	block  int
	thread uint32
	format string
	text   []byte
	site   uintptr // the return address of the call
}

// Printf is the device's printf, which returns the number of its arguments. The output appears in the order of the
// blocks: in a program at the next synchronisation, in a package when the launch ends.
func (b *Block) Printf(format string, args ...any) int32 {
	var site [1]uintptr
	runtime.Callers(2, site[:])
	b.output = append(b.output, message{b.number, b.Thread, format, libc.AppendFormat(nil, format, args...), site[0]})
	return int32(len(args))
}

// InterleaveOutput follows a loop over the threads of b. It reorders what they printed one after the other
// as a GPU would print it, where the threads of a warp run in step.
func (b *Block) InterleaveOutput() {
	for b.ordered < len(b.output) {
		rest := b.output[b.ordered:]
		n := slices.IndexFunc(rest, func(m message) bool {
			return m.block != rest[0].block || m.thread/warpSize != rest[0].thread/warpSize
		})
		if n < 0 {
			n = len(rest)
		}
		interleave(rest[:n])
		b.ordered += n
	}
}

// interleave orders the messages of one warp. All lanes that have come to the same format print together.
func interleave(warp []message) {
	var lanes [warpSize][]message
	for _, m := range warp {
		lanes[m.thread%warpSize] = append(lanes[m.thread%warpSize], m)
	}
	for done := warp[:0]; len(done) < len(warp); {
		format := nextFormat(lanes[:])
		for i, left := range lanes {
			if len(left) > 0 && left[0].format == format {
				done, lanes[i] = append(done, left[0]), left[1:]
			}
		}
	}
}

// nextFormat returns the first format in the source to which some lanes have come, and no other is about to come.
// If there is none, the lane with the most left to print is the one that is furthest behind.
func nextFormat(lanes [][]message) string {
	const lookahead = 16
	var next *message
	for _, lane := range lanes {
		if len(lane) == 0 || next != nil && (lane[0].format == next.format || !precedes(lane[0].site, next.site)) {
			continue
		}
		isSame := func(m message) bool { return m.format == lane[0].format }
		if !slices.ContainsFunc(lanes, func(other []message) bool { return slices.IndexFunc(other[:min(len(other), lookahead)], isSame) > 0 }) {
			next = &lane[0]
		}
	}
	if next != nil {
		return next.format
	}
	return slices.MaxFunc(lanes, func(a, b []message) int { return len(a) - len(b) })[0].format
}

// precedes reports whether call a stands above call b in the Go, whose statements are in the order of the source.
func precedes(a, b uintptr) bool {
	first, _ := runtime.CallersFrames([]uintptr{a}).Next()
	second, _ := runtime.CallersFrames([]uintptr{b}).Next()
	return first.File == second.File && first.Line < second.Line
}

func joinMessages(output []message) []byte {
	slices.SortStableFunc(output, func(a, b message) int { return cmp.Compare(a.block, b.block) })
	var text []byte
	for _, m := range output {
		text = append(text, m.text...)
	}
	return text
}

// held is the output of the launches since the last synchronisation.
var held struct {
	sync.Mutex
	any  atomic.Bool
	text []byte
}

func init() { program.AtExit(reportLostOutput) }

// reportLostOutput keeps from standard output what a GPU would never print.
func reportLostOutput() {
	held.Lock()
	defer held.Unlock()
	if len(held.text) > 0 {
		program.Flush()
		fmt.Fprintf(os.Stderr, "warning: the program ended without cudaDeviceSynchronize, so a GPU would lose this output of its kernels:\n%s", held.text)
	}
}

func holdOutput(output []message) {
	if len(output) == 0 {
		return
	}
	held.Lock()
	defer held.Unlock()
	held.text = append(held.text, joinMessages(output)...)
	held.any.Store(true)
}

func releaseOutput() {
	if !held.any.Load() {
		return
	}
	held.Lock()
	defer held.Unlock()
	_, _ = libc.Stdout.Write(held.text) // As with printf, the stream keeps its error.
	held.text = nil
	held.any.Store(false)
}

func writeOutput(output []message) {
	if len(output) > 0 {
		holdOutput(output)
		releaseOutput()
		program.Flush()
	}
}
