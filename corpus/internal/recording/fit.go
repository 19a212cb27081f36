package recording

import (
	"fmt"
	"slices"
)

// MaxSize bounds the file of a recording that is not full, in bytes.
const MaxSize = 1<<20 - 1

// minPieces is the size of a sample that misses a change to 1% of the data less than once in 100 times,
// even if the change has no pattern.
const minPieces = 512

// Fit shrinks r to MaxSize. First samples get smaller, then fewer downloads of each site have one, and texts lose lines.
func (r *Recording) Fit() error {
	pieces, sampled, textStride := defaultPieces, maxDownloads, 0
	for {
		if r.sampleBytes() < 64*MaxSize {
			if data, err := r.Encode(); err != nil || len(data) <= MaxSize {
				return err
			}
		}
		switch {
		case pieces > minPieces:
			pieces /= 2
		case sampled > 2 && r.sampleBytes() > MaxSize/4:
			sampled /= 2
		case textStride < 1<<20:
			textStride = max(4*textStride, 4)
		case pieces > 0:
			pieces /= 2
		default:
			return fmt.Errorf("the recording does not fit in 1 MiB, even without samples; it holds %d bytes of standard input", len(r.Stdin))
		}
		r.shrink(pieces, sampled, textStride)
	}
}

func (r *Recording) runs() []Run { return append([]Run{r.Run}, r.Reruns...) }

func (r *Recording) sampleBytes() (total int) {
	for _, run := range r.runs() {
		for _, d := range run.Downloads {
			total += len(d.Sample)
		}
	}
	return total
}

func (r *Recording) shrink(pieces, sampled, textStride int) {
	keeps := r.Run.spread(sampled)
	for _, run := range r.runs() {
		for i := range run.Downloads {
			if d := &run.Downloads[i]; keeps[d.Index] {
				d.shrink(pieces)
			} else {
				d.shrink(0)
			}
		}
		for name, text := range run.Texts {
			if text.Size > 4<<10 && textStride > text.Stride {
				text.thin(textStride)
				run.Texts[name] = text
			}
		}
	}
}

// spread chooses, by index, at most n of each site's downloads that still have a sample: the first, the last and some between.
func (r *Run) spread(n int) map[int]bool {
	bySite := map[string][]int{}
	for _, d := range r.Downloads {
		if len(d.Sample) > 0 {
			bySite[d.Site] = append(bySite[d.Site], d.Index)
		}
	}
	chosen := map[int]bool{}
	for _, indices := range bySite {
		for chunk := range slices.Chunk(indices, (len(indices)+n-1)/n) {
			chosen[chunk[0]] = true
		}
		chosen[indices[len(indices)-1]] = true
	}
	return chosen
}
