package cuda

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestDotProductsFaultAsTheirLoopsWould(t *testing.T) {
	data := make([]float32, 10)
	var matrix [9][4]float32
	for name, product := range map[string]func(){
		"past the end":     func() { Dot(0, 4, Strided(data, 1, 3), Strided(data, 0, 1)) },
		"before the start": func() { Dot(0, 4, Strided(data, 0, 1), Strided(data, 2, -1)) },
		"huge step":        func() { Dot(0, 5, Strided(data, 0, 1<<30), Strided(data, 0, 1)) },
		"too few rows":     func() { DotColumn(data[0], new([10]float32), matrix[:], 0) },
		"no such column":   func() { DotColumn(data[0], new([9]float32), matrix[:], 4) },
	} {
		err := Config1D(1, 1).EachBlock("k", func(*Block) { product() })
		if err == nil || !strings.Contains(err.Error(), "index out of range") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestFaultsNameTheThreadOfAnIndex(t *testing.T) {
	data := make([]int32, 75)
	plane := Config{Grid: Dim3{2, 2, 1}, Block: Dim3{8, 4, 1}}
	for want, err := range map[string]error{
		"block (2,0,0), thread (11,0,0)": Config1D(4, 32).EachBlock("k", func(b *Block) {
			for i := range b.Indices(100) {
				data[i] = 1
			}
		}),
		"block (1,1,0), thread (2,1,0)": plane.EachBlock("k", func(b *Block) {
			for x, y := range b.Points(13, 6) {
				data[y*13+x] = 1
			}
		}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLookingAheadGivesEachThreadItsOwnSum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	data := make([]float32, 400)
	for i := range data {
		data[i] = random.Float32()
	}
	for name, operandsOf := range map[string]func(thread int32) operands{
		"columns":        func(i int32) operands { return operands{20, i / 10 * 20, 1, i % 10, 20} },
		"rows":           func(i int32) operands { return operands{10, i * 10, 1, 0, 1} },
		"backwards":      func(i int32) operands { return operands{9, 0, 1, 47 - i, -1} },
		"both move":      func(i int32) operands { return operands{9, i, 1, i, 2} },
		"uneven lengths": func(i int32) operands { return operands{i % 7, 0, 1, i, 1} },
		"uneven steps":   func(i int32) operands { return operands{9, 0, 1, i, 1 + i/3} },
		"scattered":      func(int32) operands { return operands{9, 0, 1, random.Int32N(300), 1} },
	} {
		var ahead Lookahead
		for thread := range int32(40) {
			o := operandsOf(thread)
			x, y := Strided(data, o.xFirst, o.xStep), Strided(data, o.yFirst, o.yStep)
			if got, want := DotAhead(&ahead, o.n, x, y), Dot(0, o.n, x, y); got != want {
				t.Errorf("%s, thread %d: got %v, want %v", name, thread, got, want)
			}
		}
	}
}
