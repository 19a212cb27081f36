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

// Tex2D is tex2D. It takes short cuts away from the edges.
func Tex2D[T any](t *Texture, x, y float32) T {
	m := t.texels()
	u, v, width, height := t.inTexels(0, x), t.inTexels(1, y), float64(m.size[0]), float64(m.size[1])
	switch {
	case t.FilterMode == FilterModePoint:
		if u >= 0 && v >= 0 && u < width && v < height {
			return loadAs[T](t, int(u), int(v))
		}
	case m.channelLen == 4 && u >= 0.5 && v >= 0.5 && u < width-1 && v < height-1:
		left, top := int((u-0.5)*wholeWeight+0.5), int((v-0.5)*wholeWeight+0.5)
		if (left|top)%wholeWeight == 0 {
			return loadAs[T](t, left>>8, top>>8)
		}
		return pack[T](m.blendFloats(left, top))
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
