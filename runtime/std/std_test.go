package std

import (
	"testing"

	"golang.org/x/tools/txtar"
)

type sampler[T any] interface{ Sample(Engine) T }

// draw prints what draw() in the prelude of the recorded programs does.
func draw[T any, D any, P interface {
	*D
	sampler[T]
}](out *Stream, precision int64, model D, write func(*Stream, T) *Stream, value func(T) float64) {
	narrow, wide, basic := NewMT19937(1), NewMT19937x64(2), NewDefaultEngine(3)
	out.SetPrecision(precision)
	for _, e := range []Engine{&narrow, &wide, &basic} {
		d, sum := model, 0.0
		for range 3 {
			write(out, P(&d).Sample(e)).Char(' ')
		}
		for range 2000 {
			sum += value(P(&d).Sample(e))
		}
		out.Double(sum).Char(' ').Uint64(e.Next()).Text(" | ")
	}
	out.Apply(Endl)
}

func widen[T Integer | Real](x T) float64 { return float64(x) }

func TestDistributionsGiveRecordedValues(t *testing.T) {
	archive, err := txtar.ParseFile("../../testdata/host/library_numbers.txtar")
	if err != nil {
		t.Fatal(err)
	}
	programs := map[string]func(out *Stream){
		"poisson.out": func(out *Stream) {
			draw(out, 6, Poisson[int32]{Rate: 3.5}, (*Stream).Int, widen)
			draw(out, 6, Poisson[int32]{Rate: 12}, (*Stream).Int, widen)
			draw(out, 12, Poisson[int64]{Rate: 1000.5}, (*Stream).Int64, widen)
		},
		"binomial.out": func(out *Stream) {
			draw(out, 6, Binomial[int32]{Trials: 10, Chance: 0.3}, (*Stream).Int, widen)
			draw(out, 6, Binomial[int32]{Trials: 100, Chance: 0.75}, (*Stream).Int, widen)
			draw(out, 6, Binomial[int32]{Trials: 1001, Chance: 0.013}, (*Stream).Int, widen)
		},
		"normal.out": func(out *Stream) {
			draw(out, 6, Normal[float32]{Center: 1, Spread: 2}, (*Stream).Float, widen)
			draw(out, 12, Normal[float64]{Spread: 1}, (*Stream).Double, widen)
			draw(out, 12, LogNormal[float64]{Spread: 0.5}, (*Stream).Double, widen)
		},
	}
	for _, f := range archive.Files {
		if run, ok := programs[f.Name]; ok {
			out := NewOutputStringStream()
			run(&out)
			if got := out.Contents(); got.String() != string(f.Data) {
				t.Errorf("%s:\n%swant\n%s", f.Name, got.String(), f.Data)
			}
		}
	}
}
