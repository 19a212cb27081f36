package cublas

import "decuda/runtime/internal/parallel"

// A product is computed tile by tile, from copies of A and B that are packed into panels: the rows
// or columns of one tile, interleaved, so that the innermost loop reads memory in order.

const (
	// depth is how much of the inner dimension is packed at once.
	depth = 512

	// blockRows of packed A stay in the second-level cache while the panels of B pass.
	blockRows = 128

	// Below smallProduct multiplications, packing costs more than it saves.
	smallProduct = 4096
)

// A tiler multiplies a panel of A by a panel of B, k deep, into a column-major tile.
type tiler[T Number] struct {
	rows, columns int
	multiply      func(k int, a, b, tile *T)
}

// multiply sets C to alpha·A·B + beta·C.
func multiply[T Number](alpha T, a, b matrix[T], beta T, c matrix[T]) {
	switch {
	case alpha == 0 || a.columns == 0:
		c.set(func(i, j int) T { return c.times(beta, i, j) })
	case int64(c.rows)*int64(c.columns)*int64(a.columns) < smallProduct:
		c.set(func(i, j int) (sum T) {
			for k := range a.columns {
				sum += a.at(i, k) * b.at(k, j)
			}
			return alpha*sum + c.times(beta, i, j)
		})
	default:
		bestTiler[T]().product(alpha, a, b, beta, c)
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

func (t tiler[T]) product(alpha T, a, b matrix[T], beta T, c matrix[T]) {
	down, across := ceilDiv(c.rows, t.rows), ceilDiv(c.columns, t.columns)
	packedA := make([]T, down*t.rows*min(depth, a.columns))
	packedB := make([]T, across*t.columns*min(depth, a.columns))
	perBlock := blockRows / t.rows
	for start := 0; start < a.columns; start, beta = start+depth, 1 {
		k := min(depth, a.columns-start)
		pack(packedA, a, t.rows, start, k)
		pack(packedB, b.transposed(), t.columns, start, k)
		parallel.Ranges(ceilDiv(down, perBlock)*across, k*blockRows, func(from, to int) {
			tile := make([]T, t.rows*t.columns)
			for job := from; job < to; job++ {
				first, j := job/across*perBlock, job%across*t.columns
				for i := first * t.rows; i < min((first+perBlock)*t.rows, c.rows); i += t.rows {
					t.multiply(k, &packedA[i*k], &packedB[j*k], &tile[0])
					t.addTile(alpha, tile, beta, &c, i, j)
				}
			}
		})
	}
}

// pack copies k columns of m, from start on, into panels of some rows. Rows past the edge keep
// old values, which reach only the unused part of a tile.
func pack[T Number](packed []T, m matrix[T], rows, start, k int) {
	parallel.Each(ceilDiv(m.rows, rows), rows*k, func(p int) {
		panel, used := packed[p*rows*k:][:rows*k], min(rows, m.rows-p*rows)
		corner := m.origin + p*rows*m.down + start*m.across
		if m.down == 1 {
			for j := range k {
				copy(panel[j*rows:], m.data[corner+j*m.across:][:used])
			}
		} else {
			for i := range used {
				for to, from := i, corner+i*m.down; to < len(panel); to, from = to+rows, from+m.across {
					panel[to] = m.data[from]
				}
			}
		}
		for i := 0; m.conjugated && i < len(panel); i++ {
			panel[i] = conjugate(panel[i])
		}
	})
}

func (t tiler[T]) addTile(alpha T, tile []T, beta T, c *matrix[T], row, column int) {
	data, down := c.data, c.down
	for j := range min(t.columns, c.columns-column) {
		at := c.origin + row*down + (column+j)*c.across
		for _, sum := range tile[j*t.rows:][:min(t.rows, c.rows-row)] {
			if beta == 0 {
				data[at] = alpha * sum
			} else {
				data[at] = alpha*sum + beta*data[at]
			}
			at += down
		}
	}
}
