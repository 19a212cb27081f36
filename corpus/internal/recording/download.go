package recording

import (
	"encoding/binary"
	"iter"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Download is the data of one copy from the device, or of one managed allocation at a synchronisation.
type Download struct {
	Index int    `json:"index"` // among all of the run, from 0
	Site  string `json:"site"`  // FILE:LINE
	// NoData marks a copy that failed or was no download, and managed memory that has been freed.
	NoData   bool   `json:"noData,omitempty"`
	Type     string `json:"type,omitempty"` // of an element, as C++ spells it
	ElemSize int    `json:"elemSize,omitempty"`
	Size     int    `json:"size"` // in bytes
	Digest   string `json:"digest"`
	// Unordered is a digest that does not depend on the order of the elements.
	Unordered uint64 `json:"unordered,string"`
	Stats     *Stats `json:"stats,omitempty"`
	// Sample is all the data if Window is 0, and otherwise pieces of Window bytes each; see Pieces.
	Sample []byte `json:"sample,omitempty"`
	Window int    `json:"window,omitempty"`

	// Only converted programs tell these.
	Layout string `json:"-"` // the fields of an element
	Kernel string `json:"-"` // the last one launched
}

// Stats summarise floating-point data. All but NonFinite leave out NaNs and infinities.
type Stats struct {
	Min       float64 `json:"min"`
	Max       float64 `json:"max"`
	Mean      float64 `json:"mean"`
	MeanAbs   float64 `json:"meanAbs"`
	NonFinite int     `json:"nonFinite,omitempty"`
}

// In sampled data a pointer into device memory is PointerTag plus the bytes from it to the end of its allocation,
// so that it does not depend on addresses. UnknownPointer is any other that is not null.
const (
	PointerTag     = 0xDECD << 48
	UnknownPointer = PointerTag | 1<<47
)

func (d Download) isValid() bool {
	if d.Index < 0 || d.Size < 0 || d.ElemSize < 0 || d.Window < 0 {
		return false
	}
	if d.Window == 0 {
		return len(d.Sample) == d.Size || d.NoData
	}
	return d.Window <= d.Size && len(d.Sample)%d.Window == 0
}

// flatten turns the type "float [4][5]" into "float".
func (d *Download) flatten() {
	elem, dimensions, _ := strings.Cut(d.Type, " [")
	for dimension := range strings.SplitSeq(strings.TrimSuffix(dimensions, "]"), "][") {
		if n, err := strconv.Atoi(dimension); err == nil && n > 0 {
			d.Type, d.ElemSize = elem, d.ElemSize/n
		}
	}
}

// IsWhole reports whether the sample is all the data.
func (d *Download) IsWhole() bool { return d.Window == 0 }

// Pieces yields each piece of the sample with its offset in the data.
func (d *Download) Pieces() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		if d.IsWhole() {
			yield(0, d.Sample)
			return
		}
		for i := range len(d.Sample) / d.Window {
			if !yield(d.offsetOfPiece(i), d.Sample[i*d.Window:][:d.Window]) {
				return
			}
		}
	}
}

// offsetOfPiece gives the last piece, the first, and then steps of the golden ratio. Any number of those are
// evenly spread and in step with no stride, so a sample shrinks by losing its tail.
func (d *Download) offsetOfPiece(i int) int {
	const goldenRatio = 0x9E3779B97F4A7C15 // its fraction, in units of 2^-64
	slots := d.Size / d.Window
	if i == 0 {
		return (slots - 1) * d.Window
	}
	slot, _ := bits.Mul64(uint64(i-1)*goldenRatio, uint64(slots))
	return int(slot) * d.Window
}

// window returns the size of a piece: an element, unless that is unknown or large.
func (d *Download) window() int {
	if d.ElemSize == 0 || d.ElemSize > 64 {
		return 8
	}
	return d.ElemSize
}

// sampleFrom keeps all of data if it is no more than that many pieces, and otherwise the pieces.
func (d *Download) sampleFrom(data []byte, pieces int) {
	const alwaysWhole = 64
	if len(data) <= alwaysWhole || len(data)/d.window() <= pieces {
		d.Window, d.Sample = 0, slices.Clone(data)
		return
	}
	d.Window, d.Sample = d.window(), nil
	for i := range pieces {
		d.Sample = append(d.Sample, data[d.offsetOfPiece(i):][:d.Window]...)
	}
}

// pieces returns the argument with which sampleFrom takes a sample like d's.
func (d *Download) pieces() int {
	if d.IsWhole() {
		return math.MaxInt
	}
	return len(d.Sample) / d.Window
}

// shrink keeps at most that many pieces.
func (d *Download) shrink(pieces int) {
	if d.IsWhole() {
		d.sampleFrom(d.Sample, pieces)
	} else {
		d.Sample = d.Sample[:min(len(d.Sample), pieces*d.Window)]
	}
}

// FloatSize returns 4 or 8 if the elements are floats or doubles, or CUDA's vectors of them, and otherwise 0.
func (d *Download) FloatSize() int {
	switch strings.TrimRight(d.Type, "1234") {
	case "float":
		return 4
	case "double":
		return 8
	}
	return 0
}

// IsComplex reports whether the elements are of the types that CUDA uses for complex numbers.
func (d *Download) IsComplex() bool { return d.Type == "float2" || d.Type == "double2" }

// summarise fills in what stands for the data outside the sample.
func (d *Download) summarise(data []byte) {
	var group sync.WaitGroup
	defer group.Wait()
	group.Go(func() { d.Unordered = unordered(data, d.window()) })
	if size := d.FloatSize(); size > 0 && len(data) >= size {
		d.Stats = statsOf(data, size)
	}
}

// unordered sums a hash of each element.
func unordered(data []byte, elemSize int) (sum uint64) {
	for ; elemSize == 4 && len(data) >= 4; data = data[4:] { // the usual case
		sum += mix(1, uint64(binary.LittleEndian.Uint32(data)))
	}
	for element := range slices.Chunk(data, elemSize) {
		hash := uint64(1)
		for ; len(element) >= 4; element = element[4:] {
			hash = mix(hash, uint64(binary.LittleEndian.Uint32(element)))
		}
		for _, b := range element {
			hash = mix(hash, uint64(b))
		}
		sum += hash
	}
	return sum
}

func mix(hash, word uint64) uint64 {
	high, low := bits.Mul64(hash^0xA0761D6478BD642F, word^0xE7037ED1A0B428DB)
	return high ^ low
}

// Float returns the float or the double that data holds.
func Float(data []byte) float64 {
	if len(data) == 4 {
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	}
	return math.Float64frombits(binary.LittleEndian.Uint64(data))
}

func statsOf(data []byte, size int) *Stats {
	s := &Stats{Min: math.MaxFloat64, Max: -math.MaxFloat64}
	half := 0.5 / float64(len(data)/size) // halves cannot overflow by rounding
	for ; len(data) >= size; data = data[size:] {
		x := Float(data[:size])
		if math.IsNaN(x) || math.IsInf(x, 0) {
			s.NonFinite++
			continue
		}
		if x < s.Min {
			s.Min = x
		}
		if x > s.Max {
			s.Max = x
		}
		s.Mean += x * half
		s.MeanAbs += math.Abs(x) * half
	}
	s.Mean, s.MeanAbs = max(min(2*s.Mean, math.MaxFloat64), -math.MaxFloat64), min(2*s.MeanAbs, math.MaxFloat64)
	return s
}
