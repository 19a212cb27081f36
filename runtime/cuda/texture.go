package cuda

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"decuda/runtime/mem"
)

// TextureAddressMode is cudaTextureAddressMode.
type TextureAddressMode = int32

// What a coordinate outside a texture reads.
const (
	AddressModeWrap TextureAddressMode = iota
	AddressModeClamp
	AddressModeMirror
	AddressModeBorder
)

// TextureFilterMode is cudaTextureFilterMode.
type TextureFilterMode = int32

// How a coordinate between texels is read.
const (
	FilterModePoint TextureFilterMode = iota
	FilterModeLinear
)

// TextureReadMode is cudaTextureReadMode.
type TextureReadMode = int32

// Whether integer texels are scaled to a unit range.
const (
	ReadModeElementType TextureReadMode = iota
	ReadModeNormalizedFloat
)

// Texture is a view of memory and the way to sample it. It is the textureReference of old code,
// and what a texture or surface object stands for.
type Texture struct {
	Normalized  int32
	FilterMode  TextureFilterMode
	AddressMode [3]TextureAddressMode
	ChannelDesc ChannelFormatDesc
	ReadMode    TextureReadMode
	BorderColor [4]float32
	_           int32
	Texels      *Texels // nil while unbound
}

// Texels is the memory behind a texture.
type Texels struct {
	data                 []byte
	size                 [3]int
	pitch                int
	kind                 ChannelFormatKind
	channels, channelLen int
}

func (t *Texture) bind(memory PitchedPtr, extent Extent, format ChannelFormatDesc) Status {
	if !format.valid() {
		return record(ErrorInvalidChannelDescriptor)
	}
	bytes := memory.span(Extent{extent.Width * format.bytes(), extent.Height, extent.Depth})
	if memory.Ptr.IsNull() || !holds(memory.Ptr, bytes) {
		return record(ErrorInvalidValue)
	}
	t.ChannelDesc, t.Texels = format, &Texels{
		data: mem.Bytes(memory.Ptr, int(bytes)), pitch: int(memory.Pitch), size: [3]int{int(extent.Width), int(extent.Height), int(extent.Depth)},
		kind: format.F, channels: int(format.bytes()) * 8 / int(format.X), channelLen: int(format.X) / 8,
	}
	return Success
}

// Bind is cudaBindTexture. The size may exceed the allocation's, as its default does.
func (t *Texture) Bind(offset *uint64, p mem.Void, format ChannelFormatDesc, bytes uint64) Status {
	width := min(bytes, uint64(mem.Remaining(p))) / max(format.bytes(), 1)
	return t.Bind2D(offset, p, format, width, 1, width*format.bytes())
}

// Bind2D is cudaBindTexture2D.
func (t *Texture) Bind2D(offset *uint64, p mem.Void, format ChannelFormatDesc, width, height, pitch uint64) Status {
	if offset != nil {
		*offset = 0
	}
	return t.bind(PitchedPtr{Ptr: p, Pitch: pitch}, Extent{width, height, 1}, format)
}

// BindArray is cudaBindTextureToArray.
func (t *Texture) BindArray(array *Array) Status {
	if array == nil {
		return record(ErrorInvalidResourceHandle)
	}
	return t.bind(array.memory, array.extent, array.format)
}

// Unbind is cudaUnbindTexture.
func (t *Texture) Unbind() Status {
	t.Texels = nil
	return Success
}

// objects holds the texture of each object at its number less one. Kernels read it without a lock.
var objects struct {
	sync.Mutex
	textures atomic.Pointer[[]*Texture]
}

var errTextureObject = errors.New("use of a texture or surface object that does not exist")

// editObjects changes a copy of the table, and publishes it.
func editObjects(edit func(textures []*Texture) []*Texture) {
	objects.Lock()
	defer objects.Unlock()
	var textures []*Texture
	if old := objects.textures.Load(); old != nil {
		textures = slices.Clone(*old)
	}
	textures = edit(textures)
	objects.textures.Store(&textures)
}

// CreateTextureObject makes an object for a bound texture.
func CreateTextureObject(object *uint64, t Texture) Status {
	switch isFloat := t.Texels.kind == ChannelFormatKindFloat; {
	case t.ReadMode == ReadModeNormalizedFloat && !isFloat && t.Texels.channelLen == 4:
		return record(ErrorInvalidNormSetting)
	case t.FilterMode == FilterModeLinear && !isFloat && t.ReadMode == ReadModeElementType:
		return record(ErrorInvalidFilterSetting)
	}
	var index int
	editObjects(func(textures []*Texture) []*Texture {
		if index = slices.Index(textures, nil); index < 0 {
			index, textures = len(textures), append(textures, nil)
		}
		textures[index] = &t
		return textures
	})
	return answer(object, uint64(index+1))
}

// DestroyTextureObject is cudaDestroyTextureObject and cudaDestroySurfaceObject.
func DestroyTextureObject(object uint64) Status {
	editObjects(func(textures []*Texture) []*Texture {
		if object-1 < uint64(len(textures)) {
			textures[object-1] = nil
		}
		return textures
	})
	return sticky()
}

// TextureOf returns the texture of a texture or surface object.
func TextureOf(object uint64) *Texture {
	textures := objects.textures.Load()
	if textures == nil || object-1 >= uint64(len(*textures)) || (*textures)[object-1] == nil {
		panic(errTextureObject)
	}
	return (*textures)[object-1]
}
