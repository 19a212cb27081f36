package cuda

import (
	"encoding/binary"
	"errors"
	"math"
	"unsafe"

	"decuda/runtime/cmath"
	"decuda/runtime/half"
)

// A texel is four channels as the hardware returns them: the bits of float32s, or 32-bit integers.
type texel [4]uint32

var errUnboundTexture = errors.New("a kernel reads a texture that is not bound")

func (t *Texture) texels() *Texels {
	if t.Texels == nil {
		panic(errUnboundTexture)
	}
	return t.Texels
}

// load reads the texel at a position inside the texture.
func (t *Texture) load(x, y, z int) (result texel) {
	m := t.Texels
	data := m.data[(z*m.size[1]+y)*m.pitch+x*m.channels*m.channelLen:]
	for c := range m.channels {
		switch m.channelLen {
		case 4:
			result[c] = binary.LittleEndian.Uint32(data[4*c:])
		case 2:
			result[c] = t.widen(uint32(binary.LittleEndian.Uint16(data[2*c:])), 16)
		default:
			result[c] = t.widen(uint32(data[c]), 8)
		}
	}
	return result
}

func (t *Texture) widen(value uint32, bits int) uint32 {
	signed := int32(value) << (32 - bits) >> (32 - bits)
	switch kind, scaled := t.Texels.kind, t.ReadMode == ReadModeNormalizedFloat; {
	case kind == ChannelFormatKindFloat:
		return math.Float32bits(half.Float16{Bits: uint16(value)}.Float32())
	case kind == ChannelFormatKindSigned && scaled && t.FilterMode == FilterModeLinear: // the result is clamped instead
		return math.Float32bits(float32(signed) / float32(int32(1)<<(bits-1)-1))
	case kind == ChannelFormatKindSigned && scaled:
		return math.Float32bits(max(float32(signed)/float32(int32(1)<<(bits-1)-1), -1))
	case kind == ChannelFormatKindSigned:
		return uint32(signed)
	case scaled:
		return math.Float32bits(float32(value) / float32(int32(1)<<bits-1))
	}
	return value
}

const outside = -1

// address maps an index along an axis into the texture, or to outside for the border.
// Wrapping and mirroring need normalised coordinates; without them the hardware clamps.
func (t *Texture) address(axis, i int) int {
	n := t.Texels.size[axis]
	switch mode := t.AddressMode[axis]; {
	case uint(i) < uint(n):
		return i
	case mode == AddressModeBorder:
		return outside
	case mode == AddressModeWrap && t.Normalized != 0:
		return (i%n + n) % n
	case mode == AddressModeMirror && t.Normalized != 0:
		i = (i%(2*n) + 2*n) % (2 * n)
		return min(i, 2*n-1-i)
	}
	return max(0, min(i, n-1))
}

func (t *Texture) loadOrBorder(x, y, z int) (result texel) {
	if x != outside && y != outside && z != outside {
		return t.load(x, y, z)
	}
	for c, value := range t.BorderColor {
		result[c] = math.Float32bits(value)
	}
	return result
}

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
		// The hardware rounds the weights of two opposite corners; the others follow by subtraction.
		columns := x.share(slice)
		near, far := scaleWeight(columns[0], wholeWeight-y.weight), scaleWeight(columns[1], y.weight)
		for corner, weight := range [...]int{near, columns[1] - far, columns[0] - near, far} {
			if weight != 0 {
				t.mix(&sum, weight, t.loadOrBorder(x.index[corner%2], y.index[corner/2], z.index[k]))
			}
		}
	}
	return t.finish(&sum)
}

// pack gives a texel as a number or a vector of up to four.
func pack[T any](value texel) (result T) {
	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&result)), unsafe.Sizeof(result))
	switch unsafe.Alignof(result) {
	case 1:
		for c := range bytes {
			bytes[c] = byte(value[c])
		}
	case 2:
		for c := range len(bytes) / 2 {
			binary.LittleEndian.PutUint16(bytes[2*c:], uint16(value[c]))
		}
	default:
		copy(bytes, unsafe.Slice((*byte)(unsafe.Pointer(&value)), unsafe.Sizeof(value)))
	}
	return result
}

// Tex1Dfetch is tex1Dfetch. An index outside the texture reads zero.
func Tex1Dfetch[T any](t *Texture, i int32) (result T) {
	if uint(i) >= uint(t.texels().size[0]) {
		return result
	}
	return loadAs[T](t, int(i), 0)
}

// loadAs reads a texel of the first layer. It is most often a T already.
func loadAs[T any](t *Texture, x, y int) (result T) {
	m, size := t.Texels, int(unsafe.Sizeof(result))
	if m.channels*m.channelLen == size && m.channelLen == int(unsafe.Alignof(result)) {
		return *(*T)(unsafe.Pointer(&m.data[y*m.pitch+x*size]))
	}
	return pack[T](t.load(x, y, 0))
}

// Tex1D is tex1D. As in the hardware, the row lies at y = 0, where a border blends in.
func Tex1D[T any](t *Texture, x float32) T { return Tex2D[T](t, x, 0) }

// Tex1DLayered is tex1DLayered.
func Tex1DLayered[T any](t *Texture, x float32, layer int32) T {
	return Tex2DLayered[T](t, x, 0.5, layer)
}

// Tex2D is tex2D.
func Tex2D[T any](t *Texture, x, y float32) T {
	size := &t.texels().size
	if t.FilterMode == FilterModePoint && t.Normalized == 0 && x >= 0 && y >= 0 && x < float32(size[0]) && y < float32(size[1]) {
		return loadAs[T](t, int(x), int(y))
	}
	return Tex2DLayered[T](t, x, y, 0)
}

// Tex2DLayered is tex2DLayered.
func Tex2DLayered[T any](t *Texture, x, y float32, layer int32) T {
	t.texels()
	return pack[T](t.filter(t.tap(0, x), t.tap(1, y), t.layer(layer)))
}

// Tex3D is tex3D.
func Tex3D[T any](t *Texture, x, y, z float32) T {
	t.texels()
	return pack[T](t.filter(t.tap(0, x), t.tap(1, y), t.tap(2, z)))
}

// Tex2Dgather is tex2Dgather: one channel of the four texels that linear filtering would blend.
func Tex2Dgather[T any](t *Texture, x, y float32, channel int32) T {
	t.texels()
	left, top := t.position(0, x)>>8, t.position(1, y)>>8
	var result texel
	for i, corner := range [...][2]int{{0, 1}, {1, 1}, {1, 0}, {0, 0}} {
		value := t.loadOrBorder(t.address(0, left+corner[0]), t.address(1, top+corner[1]), 0)
		if t.levels() != 0 {
			var alone blend
			t.mix(&alone, wholeWeight, value)
			value = t.finish(&alone)
		}
		result[i] = value[channel]
	}
	return pack[T](result)
}

// TexCubemap is texCubemap.
func TexCubemap[T any](t *Texture, x, y, z float32) T { return TexCubemapLayered[T](t, x, y, z, 0) }

// TexCubemapLayered is texCubemapLayered. It does not filter across the edges of a face.
func TexCubemapLayered[T any](t *Texture, x, y, z float32, layer int32) T {
	face, major, s, u := int32(4), z, x, -y
	switch ax, ay, az := cmath.Fabsf(x), cmath.Fabsf(y), cmath.Fabsf(z); {
	case ax > ay && ax > az:
		face, major, s = 0, x, -z
	case ay > az:
		face, major, u = 2, y, z
	}
	if major < 0 {
		if face++; face == 3 {
			u = -u
		} else {
			s = -s
		}
	}
	normalised := *t
	normalised.Normalized = 1
	major = cmath.Fabsf(major)
	return Tex2DLayered[T](&normalised, (s/major+1)/2, (u/major+1)/2, 6*max(0, min(layer, int32(t.texels().size[2]/6-1)))+face)
}

// SurfaceBoundaryMode is cudaSurfaceBoundaryMode.
type SurfaceBoundaryMode = int32

// What an access outside a surface does.
const (
	BoundaryModeZero SurfaceBoundaryMode = iota
	BoundaryModeClamp
	BoundaryModeTrap
)

var errOutsideSurface = errors.New("access outside a surface")

// surfaceElement returns the element that starts at byte x of a row, or nil if the access is dropped.
func surfaceElement[T any](t *Texture, x, y, z int32, mode SurfaceBoundaryMode) *T {
	m, size := t.texels(), int(unsafe.Sizeof(*new(T)))
	wanted := [3]int{int(x), int(y), int(z)}
	at := [3]int{max(0, min(int(x), m.pitch-size)), max(0, min(int(y), m.size[1]-1)), max(0, min(int(z), m.size[2]-1))}
	switch {
	case at != wanted && mode == BoundaryModeTrap:
		panic(errOutsideSurface)
	case at != wanted && mode == BoundaryModeZero:
		return nil
	}
	return (*T)(unsafe.Pointer(&m.data[(at[2]*m.size[1]+at[1])*m.pitch+at[0]:][:size][0]))
}

// SurfaceRead is surf1Dread to surf3Dread, layered or not. T holds no pointers, and x counts bytes.
func SurfaceRead[T any](t *Texture, x, y, z int32, mode SurfaceBoundaryMode) (value T) {
	if p := surfaceElement[T](t, x, y, z, mode); p != nil {
		return *p
	}
	return value
}

// SurfaceWrite is surf1Dwrite to surf3Dwrite; see SurfaceRead.
func SurfaceWrite[T any](value T, t *Texture, x, y, z int32, mode SurfaceBoundaryMode) {
	if p := surfaceElement[T](t, x, y, z, mode); p != nil {
		*p = value
	}
}
