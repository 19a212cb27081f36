package cufft

import (
	"errors"

	"decuda/runtime/mem"
)

// The values of cudaDataType that a transform can read and write.
const (
	real32 = 0
	real64 = 1
	pair32 = 4
	pair64 = 5
)

var kinds = map[[2]int32]Type{
	{pair32, pair32}: C2C, {real32, pair32}: R2C, {pair32, real32}: C2R,
	{pair64, pair64}: Z2Z, {real64, pair64}: D2Z, {pair64, real64}: Z2D,
}

var errDataType = errors.New("cuFFT is supported in single and double precision only")

// XtMakePlanMany is cufftXtMakePlanMany.
func XtMakePlanMany(handle Handle, rank int32, sizes, inEmbed []int64, inStride, inDistance int64, inType int32,
	outEmbed []int64, outStride, outDistance int64, outType int32, batch int64, workSize *uint64, _ int32,
) Result {
	kind, known := kinds[[2]int32{inType, outType}]
	if !known {
		panic(errDataType)
	}
	return MakePlanMany(handle, rank, sizes, inEmbed, inStride, inDistance, outEmbed, outStride, outDistance, kind, batch, workSize)
}

// XtExec is cufftXtExec. A transform of real data has its own direction.
func XtExec(handle Handle, in, out mem.Void, direction int32) Result {
	return withPlan(handle, func(p *plan) Result {
		switch p.kind {
		case R2C, D2Z:
			direction = forward
		case C2R, Z2D:
			direction = inverse
		}
		if p.kind >= Z2Z {
			return exec(handle, p.kind, mem.Cast[float64](in).Slice(), mem.Cast[float64](out).Slice(), direction)
		}
		return exec(handle, p.kind, mem.Cast[float32](in).Slice(), mem.Cast[float32](out).Slice(), direction)
	})
}
