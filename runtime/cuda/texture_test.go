package cuda

import (
	"testing"

	"decuda/runtime/mem"
)

func BenchmarkTex2D(b *testing.B) {
	const side = 256
	var memory mem.Void
	Malloc(&memory, 4*side*side)
	for _, mode := range []struct {
		name    string
		texture Texture
		step    float32
	}{
		{"point", Texture{}, 1},
		{"normalised", Texture{Normalized: 1}, 1.0 / side},
		{"centres", Texture{FilterMode: FilterModeLinear}, 1},
		{"between", Texture{FilterMode: FilterModeLinear}, 0.9},
	} {
		if status := mode.texture.Bind2D(nil, memory, ChannelFormatDesc{X: 32, F: ChannelFormatKindFloat}, side, side, 4*side); status != Success {
			b.Fatal(status)
		}
		b.Run(mode.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Tex2D[float32](&mode.texture, (float32(i%side)+0.5)*mode.step, (float32(i/side%side)+0.5)*mode.step)
			}
		})
	}
}
