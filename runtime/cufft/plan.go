// Package cufft is cuFFT in one to three dimensions, for any size. It computes in float64
// whatever the type of the data, so results agree with a GPU's to rounding.
package cufft

import (
	"slices"
	"sync"

	"decuda/runtime/cuda"
)

// Result is cufftResult.
type Result = int32

// The results that these functions give.
const (
	Success      Result = 0
	InvalidPlan  Result = 1
	InvalidType  Result = 3
	InvalidValue Result = 4
	ExecFailed   Result = 6
	InvalidSize  Result = 8
)

// Type is cufftType.
type Type = int32

// The kinds of transform: between real and complex data, in single and double precision.
const (
	C2C Type = 0x29
	R2C Type = 0x2a
	C2R Type = 0x2c
	Z2Z Type = 0x69
	D2Z Type = 0x6a
	Z2D Type = 0x6c
)

// Handle is cufftHandle.
type Handle = int32

// A layout places the elements of a batch of arrays. Its zero value stands for the default.
type layout struct {
	embed            []int
	stride, distance int
}

type plan struct {
	kind    Type
	axes    []*transform // the last varies fastest
	batch   int
	in, out layout
	stream  *cuda.Stream
}

var plans = struct {
	sync.Mutex
	last     Handle
	byHandle map[Handle]*plan
}{byHandle: map[Handle]*plan{}}

func withPlan(handle Handle, use func(*plan) Result) Result {
	plans.Lock()
	p := plans.byHandle[handle]
	plans.Unlock()
	if p == nil {
		return InvalidPlan
	}
	return use(p)
}

// Create is cufftCreate.
func Create(handle *Handle) Result {
	plans.Lock()
	defer plans.Unlock()
	plans.last++
	*handle, plans.byHandle[plans.last] = plans.last, new(plan)
	return Success
}

// Destroy is cufftDestroy.
func Destroy(handle Handle) Result {
	return withPlan(handle, func(*plan) Result {
		plans.Lock()
		defer plans.Unlock()
		delete(plans.byHandle, handle)
		return Success
	})
}

// SetStream is cufftSetStream.
func SetStream(handle Handle, stream *cuda.Stream) Result {
	return withPlan(handle, func(p *plan) Result {
		p.stream = stream
		return Success
	})
}

func newLayout[I int32 | int64](embed []I, stride, distance I) layout {
	l := layout{stride: int(stride), distance: int(distance)}
	for _, n := range embed {
		l.embed = append(l.embed, int(n))
	}
	return l
}

// MakePlanMany is cufftMakePlanMany and cufftMakePlanMany64. No work area is needed.
func MakePlanMany[I int32 | int64](handle Handle, rank int32, sizes, inEmbed []I, inStride, inDistance I, outEmbed []I, outStride, outDistance I, kind Type, batch I, workSize *uint64) Result {
	return withPlan(handle, func(p *plan) Result {
		switch {
		case !slices.Contains([]Type{C2C, R2C, C2R, Z2Z, D2Z, Z2D}, kind):
			return InvalidType
		case rank < 1 || rank > 3 || batch < 1 || slices.Min(sizes[:rank]) < 1:
			return InvalidSize
		}
		*p = plan{kind: kind, batch: int(batch), stream: p.stream}
		for _, n := range sizes[:rank] {
			p.axes = append(p.axes, newTransform(int(n)))
		}
		if inEmbed != nil && outEmbed != nil {
			p.in, p.out = newLayout(inEmbed[:rank], inStride, inDistance), newLayout(outEmbed[:rank], outStride, outDistance)
		}
		if workSize != nil {
			*workSize = 0
		}
		return Success
	})
}

// MakePlan1d is cufftMakePlan1d.
func MakePlan1d(handle Handle, n int32, kind Type, batch int32, workSize *uint64) Result {
	return MakePlanMany(handle, 1, []int32{n}, nil, 0, 0, nil, 0, 0, kind, batch, workSize)
}

// MakePlan2d is cufftMakePlan2d.
func MakePlan2d(handle Handle, nx, ny int32, kind Type, workSize *uint64) Result {
	return MakePlanMany(handle, 2, []int32{nx, ny}, nil, 0, 0, nil, 0, 0, kind, 1, workSize)
}

// MakePlan3d is cufftMakePlan3d.
func MakePlan3d(handle Handle, nx, ny, nz int32, kind Type, workSize *uint64) Result {
	return MakePlanMany(handle, 3, []int32{nx, ny, nz}, nil, 0, 0, nil, 0, 0, kind, 1, workSize)
}

// Plan1d is cufftPlan1d.
func Plan1d(handle *Handle, n int32, kind Type, batch int32) Result {
	Create(handle)
	return MakePlan1d(*handle, n, kind, batch, nil)
}

// Plan2d is cufftPlan2d.
func Plan2d(handle *Handle, nx, ny int32, kind Type) Result {
	Create(handle)
	return MakePlan2d(*handle, nx, ny, kind, nil)
}

// Plan3d is cufftPlan3d.
func Plan3d(handle *Handle, nx, ny, nz int32, kind Type) Result {
	Create(handle)
	return MakePlan3d(*handle, nx, ny, nz, kind, nil)
}

// PlanMany is cufftPlanMany.
func PlanMany(handle *Handle, rank int32, sizes, inEmbed []int32, inStride, inDistance int32, outEmbed []int32, outStride, outDistance int32, kind Type, batch int32) Result {
	Create(handle)
	return MakePlanMany(*handle, rank, sizes, inEmbed, inStride, inDistance, outEmbed, outStride, outDistance, kind, batch, nil)
}
