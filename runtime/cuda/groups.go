package cuda

// Rank returns the number of the block in its grid, counted with X fastest: block_rank of a cooperative group.
func (b *Block) Rank() uint64 { return uint64(b.number) }

// GridSize returns the number of blocks in the grid.
func (b *Block) GridSize() uint64 { return uint64(b.GridDim.volume()) }
