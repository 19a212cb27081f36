package program

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"sync"
)

// A Version is a revision of the contract between converted code and the runtime.
type Version int

// Version1 is named by every converted file, so that a runtime which no longer serves the file fails to compile.
const Version1 Version = 1

// A Place is a line of the CUDA source. The zero Place is unknown.
type Place struct {
	File string
	Line int
}

// IsValid reports whether p is known.
func (p Place) IsValid() bool { return p.Line > 0 }

// String returns "file:line".
func (p Place) String() string {
	if !p.IsValid() {
		return "an unknown line"
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

type lineTable struct {
	steps string
	files []string
}

var lineTables sync.Map // the path of a Go file to its lineTable

// MapLines registers the CUDA lines of the Go file that calls it, from its last line. If that is no longer line
// number end, the file was edited, and faults name its Go lines instead. It reports whether the table is current.
//
// Steps are separated by spaces. Each is "g,c" or "g,c,f": from g Go lines further on, the code comes from c CUDA
// lines further on, in files[f] if f is given and else in the same file as before.
func MapLines(_ Version, end int, steps string, files ...string) bool {
	_, path, line, _ := runtime.Caller(1)
	if line != end {
		steps, files = "", nil
	}
	lineTables.Store(path, lineTable{steps, files})
	return line == end
}

// Where returns the place of the innermost converted code on the calling goroutine's stack.
// A deferred function still sees the code that panicked, also after it has recovered.
func Where() Place {
	var callers [128]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		entry, converted := lineTables.Load(frame.File)
		if !converted {
			continue
		}
		table := entry.(lineTable)
		if table.files == nil {
			return Place{frame.File, frame.Line}
		}
		if place := table.find(frame.Line); place.IsValid() {
			return place
		}
	}
	return Place{}
}

func (t lineTable) find(goLine int) Place {
	at, place := 0, Place{File: t.files[0]}
	for step := range strings.FieldsSeq(t.steps) {
		var numbers []int
		for field := range strings.SplitSeq(step, ",") {
			number, _ := strconv.Atoi(field)
			numbers = append(numbers, number)
		}
		if at += numbers[0]; at > goLine {
			break
		}
		place.Line += numbers[1]
		if len(numbers) > 2 {
			place.File = t.files[numbers[2]]
		}
	}
	return place
}

// Cause describes a recovered panic in the terms of C.
func Cause(recovered any) string {
	err, ok := recovered.(runtime.Error)
	if !ok {
		return fmt.Sprint(recovered)
	}
	cause := strings.TrimPrefix(err.Error(), "runtime error: ")
	if strings.Contains(cause, "nil pointer dereference") {
		return "null pointer dereference"
	}
	return cause
}
