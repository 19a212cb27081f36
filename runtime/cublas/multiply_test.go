package cublas

import (
	"slices"
	"testing"
)

// The elements are small integers, so every order of summation gives the same result.
func checkProduct[T Number](t *testing.T, tiles tiler[T]) {
	const m, n, k, lead = blockRows + 5, 29, depth + 3, depth + 7
	filled := func(seed int) []T {
		data := make([]T, lead*lead)
		for i := range data {
			data[i] = fromParts[T](float64(i*seed%7-3), float64(i%3))
		}
		return data
	}
	for _, op := range []Operation{OpN, OpC} {
		a, b, old := view(op, m, k, filled(3), lead), view(OpT-min(op, OpT), k, n, filled(5), lead), filled(2)
		got, want := view(OpN, m, n, slices.Clone(old), lead), view(OpN, m, n, old, lead)
		tiles.product(2, a, b, -3, got)
		want.set(func(i, j int) (sum T) {
			for l := range k {
				sum += a.at(i, l) * b.at(l, j)
			}
			return 2*sum - 3*want.at(i, j)
		})
		if !slices.Equal(got.data, want.data) {
			t.Errorf("%T in tiles of %d by %d, operation %d: wrong product", old, tiles.rows, tiles.columns, op)
		}
	}
}

func TestTiledProducts(t *testing.T) {
	checkProduct(t, bestTiler[float32]())
	checkProduct(t, bestTiler[float64]())
	checkProduct(t, bestTiler[complex64]())
}

func BenchmarkSgemm1024(b *testing.B) {
	const n = 1024
	x, y, z := slices.Repeat([]float32{1.5}, n*n), slices.Repeat([]float32{0.25}, n*n), make([]float32, n*n)
	alpha, beta := float32(1), float32(0)
	for b.Loop() {
		Gemm(new(Handle), OpN, OpN, n, n, n, &alpha, x, n, y, n, &beta, z, n)
	}
	b.ReportMetric(2e-9*n*n*n*float64(b.N)/b.Elapsed().Seconds(), "GFLOP/s")
}
