package lower

import (
	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/internal/source"
)

// runsOn reports whether code on a side may call f.
func runsOn(f *ast.Func, side ast.Side) bool {
	return f.Side&side != 0 || f.Constexpr || f.Class != nil && f.Class.Lambda
}

// versionFor chooses between a __host__ and a __device__ function of one signature.
func versionFor(f *ast.Func, side ast.Side) *ast.Func {
	if f.Side&side == 0 && f.OtherSide != nil {
		return f.OtherSide
	}
	return f
}

// onThisSide returns the version of f that code on this side calls, and reports it if there is none.
func (b *builder) onThisSide(f *ast.Func, at source.Pos) (*ast.Func, bool) {
	f = versionFor(f, b.side)
	if runsOn(f, b.side) {
		return f, true
	}
	d := b.errorf(at, "%s code calls the %s function '%s'", sideWord(b.side), sideKeyword(f.Side), displayName(&f.Entity))
	if !f.Pos.IsBuiltin() {
		d.Notef(f.Pos, "declared here").Hintf("declare it __host__ __device__, or keep the call out of %s code", sideWord(b.side))
	}
	b.noteCallers(d)
	return f, false
}

// maxCallerNotes bounds the chain of callers in a diagnostic.
const maxCallerNotes = 10

// noteCallers adds the calls by which one side reached a function that both may call.
func (b *builder) noteCallers(d *diag.Diagnostic) {
	for fn := b.fn; fn.caller != nil && fn.def != nil && fn.def.Side == ast.Both && len(d.Notes) < maxCallerNotes; fn = fn.caller {
		d.Notef(fn.neededAt, "in '%s', which %s code calls here", displayName(&fn.def.Entity), sideWord(b.side))
	}
}

func sideWord(side ast.Side) string {
	if side == ast.Device {
		return "device"
	}
	return "host"
}

func sideKeyword(side ast.Side) string { return "__" + sideWord(side) + "__" }
