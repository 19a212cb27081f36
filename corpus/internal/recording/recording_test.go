package recording

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

const stored = "../../../testdata/recorded/varying.recording"

func compress(t testing.TB, data []byte) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	if _, err := w.Write(data); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func TestDamagedRecordingsAreNamedAsSuch(t *testing.T) {
	data, err := os.ReadFile(stored)
	if err != nil {
		t.Fatal(err)
	}
	if r, err := Decode("r", data); err != nil || r.Run.Status != 3 || len(r.Reruns) != 2 {
		t.Fatalf("the stored recording: %v", err)
	}
	for want, data := range map[string][]byte{
		"is truncated":       data[:len(data)/2],
		"is not a recording": []byte("plain text, long enough"),
		"needs a newer":      compress(t, []byte(`{"version": 2, "novelty": 1}`)),
		"inconsistent":       compress(t, []byte(`{"version": 1, "run": {"count": 1, "downloads": [{"size": 4, "window": 8}]}}`)),
	} {
		if _, err := Decode("r", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestALargeRunFits(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	var parts []io.Reader
	var output bytes.Buffer
	const steps = 15000
	for i := range steps + 100 {
		line, size := 1, 512
		if i >= steps {
			line, size = 2+i%4, 1<<16
		}
		parts = append(parts, strings.NewReader(fmt.Sprintf("data\x00a.cu\x00%d\x00float\x004\x00%d\x00\x00\x00", line, size)), io.LimitReader(random, int64(size)))
		fmt.Fprintln(&output, i, random.Uint64())
	}
	var c Collector
	if err := c.Read(io.MultiReader(parts...)); err != nil {
		t.Fatal(err)
	}
	r := &Recording{Version: Version, Run: c.Finish(0, output.Bytes(), nil)}
	if err := r.Fit(); err != nil {
		t.Fatal(err)
	}
	data, err := r.Encode()
	if err != nil || len(data) > MaxSize {
		t.Fatalf("%d bytes, %v", len(data), err)
	}
	if r, err = Decode("r", data); err != nil {
		t.Fatal(err)
	}
	for _, index := range []int{0, steps - 1, steps, steps + 99} {
		if d := r.Run.Download(index); d == nil || len(d.Sample) < min(d.Size, 4*minPieces) {
			t.Errorf("download %d, the first or last of its site, lacks a sample", index)
		}
	}
}

func TestASampleMeetsEveryStride(t *testing.T) {
	d := Download{Size: 4 << 24, Window: 4}
	for stride := 2; stride <= 100; stride++ {
		met := map[int]bool{}
		for i := range defaultPieces {
			met[d.offsetOfPiece(i)/4%stride] = true
		}
		if len(met) < stride {
			t.Errorf("a change to every %dth element can be missed", stride)
		}
	}
}
