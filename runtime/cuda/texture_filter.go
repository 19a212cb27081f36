package cuda

import (
	"encoding/binary"
	"math"

	"decuda/runtime/cmath"
)

// The hardware keeps positions and weights in multiples of 1/wholeWeight.
const wholeWeight = 256

// A tap is the two neighbours of a coordinate along an axis, and the weight of the second.
type tap struct {
	index  [2]int
	weight int
}

func scaleWeight(a, b int) int { return (a*b + wholeWeight/2) / wholeWeight }

// share divides a weight between the neighbours.
func (t tap) share(weight int) [2]int {
	second := scaleWeight(weight, t.weight)
	return [2]int{weight - second, second}
}

// cornerWeights divides the weights of two columns between two rows, of which the second has some weight.
// The hardware rounds those of two opposite corners; the others follow by subtraction.
func cornerWeights(columns [2]int, second int) [4]int {
	near, far := scaleWeight(columns[0], wholeWeight-second), scaleWeight(columns[1], second)
	return [...]int{near, columns[1] - far, columns[0] - near, far}
}

// inTexels scales a normalised coordinate, which the hardware truncates first.
func (t *Texture) inTexels(axis int, coordinate float32) float64 {
	if t.Normalized == 0 {
		return float64(coordinate)
	}
	return math.Floor(float64(coordinate)*0x1p21) * 0x1p-21 * float64(t.Texels.size[axis])
}

// position measures a coordinate in weights from the centre of the first texel.
func (t *Texture) position(axis int, coordinate float32) int {
	return int(cmath.ToInt32(math.Floor((t.inTexels(axis, coordinate)-0.5)*wholeWeight + 0.5)))
}

func (t *Texture) tap(axis int, coordinate float32) tap {
	if t.FilterMode == FilterModePoint {
		return exactTap(t.address(axis, int(cmath.ToInt32(math.Floor(t.inTexels(axis, coordinate))))))
	}
	fixed := t.position(axis, coordinate)
	first, second := t.address(axis, fixed>>8), t.address(axis, fixed>>8+1)
	if first == second && (t.AddressMode[axis] != AddressModeMirror || t.Normalized == 0) { // clamped
		return exactTap(first)
	}
	return tap{[2]int{first, second}, fixed & (wholeWeight - 1)}
}

func exactTap(index int) tap { return tap{index: [2]int{index}} }

func (t *Texture) layer(i int32) tap { return exactTap(max(0, min(int(i), t.Texels.size[2]-1))) }

// levels returns the number of steps up to one in which the filter holds scaled integers, or 0 for other texels.
func (t *Texture) levels() float64 {
	switch {
	case t.ReadMode != ReadModeNormalizedFloat || t.Texels.kind == ChannelFormatKindFloat:
		return 0
	case t.Texels.kind == ChannelFormatKindSigned:
		return math.MaxInt16
	}
	return math.MaxUint16
}

// roundAway rounds to a float of some digits and a least exponent. As in the hardware, a tie goes away from zero.
func roundAway(x float64, digits, least int) float32 {
	if !cmath.IsFinite(x) {
		return float32(x)
	}
	if bits := math.Float64bits(x); int(bits>>52&0x7ff)-1023 >= least {
		halfUnit := uint64(1) << (52 - digits)
		return float32(math.Float64frombits((bits + halfUnit) &^ (2*halfUnit - 1)))
	}
	return float32(math.Ldexp(math.Round(math.Ldexp(x, digits-1-least)), least+1-digits))
}

// A blend is a weighted sum of texels.
type blend [4]float64

func (t *Texture) mix(sum *blend, weight int, value texel) {
	levels := t.levels()
	own := float64(int(levels) >> (16 - 8*min(t.Texels.channelLen, 2)))
	for c, bits := range value[:t.Texels.channels] {
		term := float64(math.Float32frombits(bits))
		if levels != 0 {
			term = math.Round(term*own) * levels / own
		}
		sum[c] += float64(weight) / wholeWeight * term
	}
}

// finish rounds a blend to the precision of the texels.
func (t *Texture) finish(sum *blend) (result texel) {
	for c, value := range sum[:t.Texels.channels] {
		switch levels := t.levels(); {
		case levels != 0:
			result[c] = math.Float32bits(max(float32(math.Floor(value+0.5)/levels), -1))
		case t.Texels.channelLen == 2:
			result[c] = math.Float32bits(roundAway(value, 11, -14))
		default:
			result[c] = math.Float32bits(roundAway(value, 24, -126))
		}
	}
	return result
}

func (t *Texture) filter(x, y, z tap) texel {
	if t.FilterMode == FilterModePoint || x.weight+y.weight+z.weight == 0 && t.levels() == 0 {
		return t.loadOrBorder(x.index[0], y.index[0], z.index[0])
	}
	var sum blend
	for k, slice := range z.share(wholeWeight) {
		for corner, weight := range cornerWeights(x.share(slice), y.weight) {
			if weight != 0 {
				t.mix(&sum, weight, t.loadOrBorder(x.index[corner%2], y.index[corner/2], z.index[k]))
			}
		}
	}
	return t.finish(&sum)
}

// blendFloats is filter for float32 texels, at a position whose four neighbours are inside.
func (m *Texels) blendFloats(x, y int) (result texel) {
	size, right := 4*m.channels, x%wholeWeight
	corner := y>>8*m.pitch + x>>8*size
	offsets, weights := [...]int{0, size, m.pitch, m.pitch + size}, cornerWeights([2]int{wholeWeight - right, right}, y%wholeWeight)
	for c := range m.channels {
		sum := 0.0
		for i := range weights {
			if weights[i] != 0 {
				sum += float64(weights[i]) * float64(math.Float32frombits(binary.LittleEndian.Uint32(m.data[corner+offsets[i]+4*c:])))
			}
		}
		result[c] = math.Float32bits(roundAway(sum/wholeWeight, 24, -126))
	}
	return result
}
