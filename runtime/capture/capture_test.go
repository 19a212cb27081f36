package capture

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"decuda/runtime/cuda"
	"decuda/runtime/mem"
)

var bias int32

// shift has the shape of a converted kernel.
func shift(cfg cuda.Config, dst, src, unused []int32, by int32) error {
	if Wants(cfg) {
		return Launch(shift, "shift", "shift.cu", cfg, dst, src, unused, by, Global("bias", &bias))
	}
	for i := range dst {
		dst[i] = src[i] + by + bias
	}
	return nil
}

func TestAReplayGivesTheSameCapture(t *testing.T) {
	first, second := filepath.Join(t.TempDir(), "first"), filepath.Join(t.TempDir(), "second")
	stop := Start(first)
	v := []int32{1, 2, 3, 4}
	bias = 100
	if err := shift(cuda.Config1D(1, 3), v[1:], v[:3], nil, 10); err != nil || stop() != nil || v[3] != 331 {
		t.Fatal(v, err)
	}
	bias = 0
	if err := Replay(cuda.Index(cuda.Describe("shift", shift, "dst", "src", "unused", "by")), first, second); err != nil {
		t.Fatal(err)
	}
	want, err := Read(first)
	if err != nil {
		t.Fatal(err)
	}
	if call := want.Calls[0]; len(call.Buffers) != 2 || len(call.Buffers[0].After) != 16 || call.Args[0].Offset != 4 || call.Buffers[1].Variable != "bias" {
		t.Errorf("captured %+v", call)
	}
	if got, err := Read(second); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("replayed %+v, %v; want %+v", got, err, want)
	}
}

func TestDataWithPointersIsRefused(t *testing.T) {
	stop, ran := Start(filepath.Join(t.TempDir(), "launches")), false
	kernel := func(cuda.Config, []mem.Ptr[int32]) error { ran = true; return nil }
	if err := Launch(kernel, "rows", "rows.cu", cuda.Config{}, []mem.Ptr[int32]{}); err != nil || !ran {
		t.Fatal("the launch did not run:", err)
	}
	if err := stop(); err == nil || !strings.Contains(err.Error(), "kernel rows: argument 1") {
		t.Errorf("got %v", err)
	}
}
