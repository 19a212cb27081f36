package main

import (
	"image"
	"image/color"
	"testing"
)

func TestSoftenSpreadsAPoint(t *testing.T) {
	point := image.NewGray(image.Rect(0, 0, 40, 20))
	point.SetGray(16, 15, color.Gray{Y: 160})
	got, err := soften(point, 2)
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[image.Point]uint8{{16, 15}: 80, {15, 15}: 40, {16, 16}: 40, {17, 14}: 20, {18, 15}: 0, {39, 19}: 0} {
		if grey := got.GrayAt(at.X, at.Y).Y; grey != want {
			t.Errorf("the pixel at %v is %d, want %d", at, grey, want)
		}
	}
}
