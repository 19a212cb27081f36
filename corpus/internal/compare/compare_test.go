package compare

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"decuda/corpus/internal/recording"
)

// An outcome is what one run did.
type outcome struct {
	stdout string
	stream string
	file   string
	status int
}

func download[T any](cType, layout string, elemSize int, values []T) outcome {
	data, err := binary.Append(nil, binary.LittleEndian, values)
	if err != nil {
		panic(err)
	}
	return outcome{stream: fmt.Sprintf("data\x00a.cu\x007\x00%s\x00%d\x00%d\x00%s\x00step\x00%s", cType, elemSize, len(data), layout, data)}
}

func floats(values ...float32) outcome { return download("float", "", 4, values) }
func ints(values ...int32) outcome     { return download("int", "", 4, values) }
func printed(text string) outcome      { return outcome{stdout: text} }

type node struct {
	Tag  int8
	Pad  [7]byte
	Next uint64
}

func nodes(values ...node) outcome {
	return download("Node", "16\n0 i1 1 .tag\n8 p8 1 .next\n", 16, values)
}

// many returns more values than a sample holds, with one changed.
func many[T int32 | float32](change T) []T {
	values := make([]T, 100_000)
	for i := range values {
		values[i] = T(i % 100)
	}
	values[12345] += change
	return values
}

func side(t *testing.T, like *recording.Run, outcomes []outcome) (s Side) {
	for i, o := range outcomes {
		c := recording.Collector{Like: like}
		if err := c.Read(strings.NewReader(o.stream)); err != nil {
			t.Fatal(err)
		}
		files := map[string][]byte{}
		if o.file != "" {
			files["f"] = []byte(o.file)
		}
		if run := c.Finish(o.status, []byte(o.stdout), files); i == 0 {
			s.Run = run
		} else {
			s.Reruns = append(s.Reruns, run.Without(&s.Run))
		}
		if like == nil {
			like = &s.Run
		}
	}
	return s
}

func TestVerdicts(t *testing.T) {
	type runs = []outcome
	nan := float32(math.NaN())
	long := strings.Repeat("a line of output 1.000\n", 20000)
	for name, c := range map[string]struct {
		gpu, converted runs
		tolerance      Tolerance
		ignore         recording.Ignore
		match          bool
		says           string
	}{
		"rounding":             {gpu: runs{floats(1, 100, 1e-9, nan)}, converted: runs{floats(1.00001, 100, -1e-9, -nan)}, match: true, says: "1 download,"},
		"a wrong float":        {gpu: runs{floats(1, 2, 3)}, converted: runs{floats(1, 2.5, 4)}, says: "download 1 at a.cu:7, after kernel step\n  at   [1]\n  GPU  2\n  Go   2.5\n  2 of 3 values differ; the largest error is 1\n"},
		"an outlier":           {gpu: runs{floats(1, 2, 3, 1e38)}, converted: runs{floats(1, 2, 4, 1e38)}, says: "[2]"},
		"a NaN":                {gpu: runs{floats(1)}, converted: runs{floats(nan)}, says: "NaN"},
		"one ulp":              {gpu: runs{floats(1)}, converted: runs{floats(1 + 1.0/(1<<23))}, tolerance: Tolerance{Custom: true, ULP: 1}, match: true},
		"two ulps":             {gpu: runs{floats(1)}, converted: runs{floats(1 + 2.0/(1<<23))}, tolerance: Tolerance{Custom: true, ULP: 1}},
		"integers":             {gpu: runs{ints(1 << 30)}, converted: runs{ints(1<<30 + 1)}, tolerance: Tolerance{Custom: true, Relative: 1}},
		"an unsampled integer": {gpu: runs{ints(many[int32](0)...)}, converted: runs{ints(many[int32](1)...)}, says: "outside the sample"},
		"an unsampled float":   {gpu: runs{floats(many[float32](0)...)}, converted: runs{floats(many[float32](500)...)}, says: "the maximum"},
		"another size":         {gpu: runs{ints(1, 2)}, converted: runs{ints(1)}, says: "its size"},
		"a missing download":   {gpu: runs{ints(1)}, converted: runs{{}}, says: "the number of downloads"},
		"padding":              {gpu: runs{nodes(node{1, [7]byte{9}, 0x7f00})}, converted: runs{nodes(node{Tag: 1, Next: recording.PointerTag})}, match: true},
		"a null pointer":       {gpu: runs{nodes(node{Next: 0x7f00})}, converted: runs{nodes(node{})}, says: "[0].next"},
		"another offset": {gpu: runs{{stream: "allocation\x00a.cu\x001\x000x7f00\x000\x0064\x00\x00\x00" + nodes(node{Next: 0x7f10}).stream}},
			converted: runs{nodes(node{Next: recording.PointerTag | 32})}, says: "a pointer 48 bytes before"},
		"float atomics":          {gpu: runs{floats(1), floats(1.000001)}, converted: runs{floats(1.000002)}, match: true},
		"order in Go":            {gpu: runs{ints(1, 2)}, converted: runs{ints(1, 2), ints(2, 1)}, says: "nothing could be compared"},
		"order on the GPU":       {gpu: runs{ints(1, 2), ints(2, 1)}, converted: runs{ints(2, 1)}, says: "the same elements in another order, which differs"},
		"a fixed, wrong order":   {gpu: runs{ints(1, 2)}, converted: runs{ints(2, 1)}, says: "mismatch: download 1 at a.cu:7 (the same elements in another order)"},
		"an ignored download":    {gpu: runs{ints(1)}, converted: runs{ints(2)}, ignore: recording.Ignore{Sites: []string{"src/a.cu:7"}}, says: "ignored on request"},
		"nothing at all":         {gpu: runs{{}}, converted: runs{{}}, says: "nothing could be compared"},
		"the exit status":        {gpu: runs{{stdout: "a"}}, converted: runs{{stdout: "a", status: 1}}, says: "exit status"},
		"the last digit":         {gpu: runs{printed("x=0.12, -nan\n")}, converted: runs{printed("x=0.13, nan\n")}, match: true},
		"a printed integer":      {gpu: runs{printed("1000000\n")}, converted: runs{printed("1000001\n")}, says: "line 1"},
		"blanks":                 {gpu: runs{printed("a  b\n")}, converted: runs{printed("a b\n")}},
		"a time":                 {gpu: runs{printed("ok\n0 ms\n")}, converted: runs{printed("ok\n0 ms\n"), printed("ok\n99 ms\n")}, match: true, says: "1 output line"},
		"a sum beside a time":    {gpu: runs{printed("sum 5 in 1 ms\n"), printed("sum 5 in 2 ms\n")}, converted: runs{printed("sum 6 in 9 ms\n")}, says: "mismatch"},
		"a missing line":         {gpu: runs{printed("a\nb\n")}, converted: runs{printed("a\n")}, says: "no more lines"},
		"an ignored line":        {gpu: runs{printed("a\nGPU only\n")}, converted: runs{printed("a\n")}, ignore: recording.Ignore{Output: []string{"^GPU"}}, match: true},
		"lines in varying order": {gpu: runs{printed("a\nb\nc\n"), printed("c\nb\na\n")}, converted: runs{printed("b\na\nc\n")}, match: true, says: "the order of the lines of output"},
		"the end of long output": {gpu: runs{printed(long + "1\n")}, converted: runs{printed(long + "2\n")}, says: "line 20001"},
		"a file":                 {gpu: runs{{file: "1.00000"}}, converted: runs{{file: "1.00001"}}, match: true, says: "1 file"},
		"a binary file":          {gpu: runs{{file: "\x001"}}, converted: runs{{file: "\x002"}}, says: "file f"},
		"a missing input":        {gpu: runs{{stdout: "no file", status: 1}}, converted: runs{{stdout: "no file", status: 1}}, match: true, says: "WEAK MATCH"},
		"a part near zero": {gpu: runs{download("float2", "8\n0 f4 1 .x\n4 f4 1 .y\n", 8, []float32{1, 1e-7, 2, 2e-7, 3, 1e-7})},
			converted: runs{download("float2", "8\n0 f4 1 .x\n4 f4 1 .y\n", 8, []float32{1, 0, 2, 0, 3, 0})}, match: true},
		"a missing file": {gpu: runs{{file: "1"}}, converted: runs{{}}, says: "not written"},
	} {
		t.Run(name, func(t *testing.T) {
			gpu := side(t, nil, c.gpu)
			v, err := Sides(gpu, side(t, &gpu.Run, c.converted), c.tolerance, c.ignore)
			if err != nil || v.Match != c.match || !strings.Contains(v.String(), c.says) {
				t.Errorf("want a match: %v, saying %q; got %v\n%s", c.match, c.says, err, v)
			}
		})
	}
}

// FuzzRecording compares whatever reads as a recording with a real one.
func FuzzRecording(f *testing.F) {
	const name = "../../../testdata/recorded/varying.recording"
	real, err := recording.Read(name)
	if err != nil {
		f.Fatal(err)
	}
	for i := range real.Run.Downloads {
		real.Run.Downloads[i].Layout = "16\n0 i4 1 .value\n8 p8 1 .next\n"
	}
	file, err := os.ReadFile(name)
	if err != nil {
		f.Fatal(err)
	}
	decompressor, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		f.Fatal(err)
	}
	text, err := io.ReadAll(decompressor)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(text)
	f.Add([]byte(`{"version":1,"run":{"count":1,"texts":{"":{"lines":99,"stride":2,"kept":["a 1.0","b"]}},"downloads":[{"type":"float","size":64,"window":4,"sample":"AAAAAA==","stats":{}}]},"reruns":[{"count":1,"downloads":[{}]}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		var compressed bytes.Buffer
		w, _ := gzip.NewWriterLevel(&compressed, gzip.NoCompression)
		if _, err := w.Write(text); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		r, err := recording.Decode("r", compressed.Bytes())
		if err != nil {
			return
		}
		if v, err := Sides(Side{r.Run, slices.Clip(r.Reruns)}, Side{Run: real.Run}, Tolerance{}, r.Ignore); err == nil && v.Match && len(v.Mismatches) > 0 {
			t.Errorf("a match with mismatches:\n%s", v)
		}
	})
}
