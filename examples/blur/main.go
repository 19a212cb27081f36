// Blur softens and brightens a PNG image with two CUDA kernels, and needs no GPU:
//
//	go generate && go run . <in.png >out.png
package main

//go:generate decuda convert kernels/filter.cu -o filter
//go:generate decuda convert kernels/tone.cu -o tone

import (
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"

	"example.com/blur/decudart/cuda"
	"example.com/blur/filter"
	"example.com/blur/tone"
)

func main() {
	picture, err := png.Decode(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	softened, err := soften(picture, 1.25)
	if err != nil {
		log.Fatal(err)
	}
	if err := png.Encode(os.Stdout, softened); err != nil {
		log.Fatal(err)
	}
}

func init() {
	filter.Taps = [3][3]float32{{1.0 / 16, 2.0 / 16, 1.0 / 16}, {2.0 / 16, 4.0 / 16, 2.0 / 16}, {1.0 / 16, 2.0 / 16, 1.0 / 16}}
}

func soften(picture image.Image, gain float32) (*image.Gray, error) {
	bounds := picture.Bounds()
	src, dst := image.NewGray(bounds), image.NewGray(bounds)
	draw.Draw(src, bounds, picture, bounds.Min, draw.Src)

	const side = 16
	width, height := bounds.Dx(), bounds.Dy()
	tiles := cuda.Config{
		Grid:  cuda.Dim3{X: blocksFor(width, side), Y: blocksFor(height, side), Z: 1},
		Block: cuda.Dim3{X: side, Y: side, Z: 1},
	}
	if err := filter.Convolve(tiles, dst.Pix, src.Pix, int32(width), int32(height)); err != nil {
		return nil, err
	}
	const threads = 256
	return dst, tone.ApplyGain(cuda.Config1D(blocksFor(len(dst.Pix), threads), threads), dst.Pix, gain, int32(len(dst.Pix)))
}

func blocksFor(n, blockSize int) uint32 { return uint32((n + blockSize - 1) / blockSize) }
