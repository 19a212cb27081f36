package randkernel

import (
	"strings"
	"testing"
)

func TestFeaturesThatAreOffAreNotUsed(t *testing.T) {
	for seed := range uint64(50) {
		source := Generate(seed, Floats).source()
		for _, word := range []string{"__sync", "_sync(", "shared", "atomic", "long long", "short", "record", "cursor"} {
			if strings.Contains(source, word) {
				t.Fatalf("seed %d uses %s:\n%s", seed, word, source)
			}
		}
	}
}

func TestShrinkingKeepsOnlyWhatFails(t *testing.T) {
	fails := func(k *Kernel) bool { return strings.Contains(k.source(), "__shfl_up_sync") }
	shrunk := 0
	for seed := range uint64(30) {
		k := Generate(seed, All)
		if !fails(k) {
			continue
		}
		k.Shrink(fails)
		if shrunk++; len(k.body) != 1 || strings.Count(k.source(), "__shfl_") != 1 || !fails(k) {
			t.Errorf("seed %d shrinks to:\n%s", seed, k.source())
		}
	}
	if shrunk == 0 {
		t.Error("no kernel has the shuffle")
	}
}
