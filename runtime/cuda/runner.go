package cuda

import (
	"cmp"
	"slices"
)

// Widened returns gridDim as a [BlockRunner] will see it: the grid, once [Config.Cover] has had its effect.
func (cfg Config) Widened() Dim3 {
	if cfg.Block.X == 0 {
		return cfg.Grid // The launch will be refused.
	}
	return cfg.widened()
}

// OrderOutput is [Block.InterleaveOutput] for a [BlockRunner], whose threads have printed in any order.
func (b *Block) OrderOutput() {
	slices.SortStableFunc(b.output[b.ordered:], func(x, y message) int {
		return cmp.Or(cmp.Compare(x.block, y.block), cmp.Compare(x.thread, y.thread))
	})
	b.InterleaveOutput()
}
