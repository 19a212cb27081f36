// Package observe reports a program's downloads to "decuda diff", which compares them with those of a GPU.
// Only programs that the command converts for itself import it.
package observe

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"sync"

	"decuda/runtime/internal/shape"
	"decuda/runtime/mem"
)

// These rules equal those by which the original is recorded.
const (
	deviceToHost, inferred = 2, 4 // kinds of copy
	maxManaged             = 64   // allocations
	everySynchronization   = 16   // after so many, only those whose number is a power of two count
)

var state struct {
	sync.Mutex
	kernel           string
	managed          []func(file string, line int)
	synchronizations uint
}

// out is the descriptor in DECUDA_OBSERVE, or nil.
var out = sync.OnceValue(func() *bufio.Writer {
	descriptor, err := strconv.ParseUint(os.Getenv("DECUDA_OBSERVE"), 10, 64)
	if err != nil {
		return nil
	}
	return bufio.NewWriter(os.NewFile(uintptr(descriptor), "downloads"))
})

// Launched notes the name of the last kernel.
func Launched(kernel string) {
	state.Lock()
	defer state.Unlock()
	state.kernel = kernel
}

// Download reports the rows that a copy of the given kind has put at the start of data.
func Download[T any](data []T, file string, line int, kind int32, pitch, width, height uint64) {
	if kind == deviceToHost || kind == inferred {
		state.Lock()
		defer state.Unlock()
		r := rows{pitch, width, height}
		send(file, line, shape.Describe(reflect.TypeFor[T]()), shape.Image(data, r.span()), r)
	}
}

// DownloadVoid is Download for data of no known type.
func DownloadVoid(data mem.Void, file string, line int, kind int32, pitch, width, height uint64) {
	if kind == deviceToHost || kind == inferred {
		state.Lock()
		defer state.Unlock()
		r := rows{pitch, width, height}
		send(file, line, "", bytesAt(data, r.span()), r)
	}
}

// Managed notes a managed allocation, whose contents synchronisations will report.
func Managed[T any](data []T, bytes uint64) {
	watch(func(file string, line int) {
		send(file, line, shape.Describe(reflect.TypeFor[T]()), shape.Image(data, bytes), rows{bytes, bytes, 1})
	})
}

// ManagedVoid is Managed for data of no known type.
func ManagedVoid(data mem.Void, bytes uint64) {
	watch(func(file string, line int) { send(file, line, "", bytesAt(data, bytes), rows{bytes, bytes, 1}) })
}

func watch(report func(file string, line int)) {
	state.Lock()
	defer state.Unlock()
	if len(state.managed) < maxManaged {
		state.managed = append(state.managed, report)
	}
}

// Synchronized reports the managed allocations.
func Synchronized(file string, line int) {
	state.Lock()
	defer state.Unlock()
	if len(state.managed) == 0 {
		return
	}
	state.synchronizations++
	if n := state.synchronizations; n <= everySynchronization || n&(n-1) == 0 {
		for _, report := range state.managed {
			report(file, line)
		}
	}
}

// rows are the bytes of a copy: height stretches of width, which start pitch apart.
type rows struct{ pitch, width, height uint64 }

func (r rows) span() uint64 {
	if r.height == 0 {
		return 0
	}
	return (r.height-1)*r.pitch + r.width
}

// send writes one message; if image is too short for r, one without data.
func send(file string, line int, layout string, image []byte, r rows) {
	w := out()
	if w == nil {
		return
	}
	const huge = 1 << 31 // keeps the products from overflowing
	verb, size := "data", r.width*r.height
	if r.span() > uint64(len(image)) || r.width > r.pitch || r.height > 1 && max(r.pitch, r.height) > huge {
		verb, size, r.height = "none", 0, 0
	}
	// A bufio.Writer keeps its first error for Flush.
	_, _ = fmt.Fprintf(w, "%s\x00%s\x00%d\x00\x000\x00%d\x00%s\x00%s\x00", verb, file, line, size, layout, state.kernel)
	for row := range r.height {
		_, _ = w.Write(image[row*r.pitch:][:r.width])
	}
	if err := w.Flush(); err != nil {
		panic(fmt.Errorf("cannot report a download: %w", err))
	}
}

// bytesAt returns the n bytes at data, or nil if they do not exist or hold pointers.
func bytesAt(data mem.Void, n uint64) (bytes []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			if _, isFault := cause.(*mem.Fault); !isFault {
				panic(cause)
			}
		}
	}()
	if data.IsNull() || n > uint64(max(mem.Remaining(data), 0)) {
		return nil
	}
	return mem.Bytes(data, int(n))
}
