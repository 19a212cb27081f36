package mem

import (
	"sync"
	"testing"
)

func TestNarrowVolatileStoresKeepTheirNeighbours(t *testing.T) {
	const rounds = 1000
	counts := make([]uint16, 4)
	var group sync.WaitGroup
	for i := range counts {
		group.Go(func() {
			for range rounds {
				StoreVolatile(&counts[i], LoadVolatile(&counts[i])+1)
			}
		})
	}
	group.Wait()
	if got := [4]uint16(counts); got != [...]uint16{rounds, rounds, rounds, rounds} {
		t.Errorf("got %v, want %d each", got, rounds)
	}
}
