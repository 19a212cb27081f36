package spmd

import (
	"slices"
	"strconv"
	"strings"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// callout has Go make a call for each thread in turn. What is passed by reference is copied in, and back afterwards.
func (f *flattener) callout(c *ir.Call, fn *ir.Func, args [][]item) []item {
	s := &Callout{Pure: fn.Effect != ir.Writes, Reports: fn.Effect == ir.Writes && !isAtomic(fn) && (fn.Intrinsic == ir.BlockMethod || fn.Bound.Package == "cuda"), Pos: f.pos, Name: fn.Name}
	out := ir.Callout{Func: fn.Bound, TypeArgs: fn.TypeArgs, Pos: f.pos}
	if ir.HoldsPointers(fn.Result) {
		f.refuse("it calls %s", fn.Name)
	}
	var result []item
	if fn.Result != ir.Void {
		out.Result, result = f.passData(s, ir.PassValue, fn.Result, nil)
	}
	var copyBack []func()
	for i, arg := range c.Args {
		passed, back := f.passArg(s, fn, arg.Type(), args[i])
		out.Args, copyBack = append(out.Args, passed), append(copyBack, back)
	}
	if len(s.Slots) > vir.LaneSlots {
		f.refuse("it passes too much to %s", fn.Name)
	}
	s.Number = f.numberOf(out)
	if f.kernel.Size += 2 * len(s.Slots); fn.Intrinsic == ir.BlockMethod && f.region != nil {
		f.notePrinting()
	}
	f.emit(s)
	for _, back := range copyBack {
		back()
	}
	return result
}

func (f *flattener) numberOf(c ir.Callout) int {
	if i := slices.IndexFunc(f.kernel.Callouts, c.Same); i >= 0 {
		return i
	}
	f.kernel.Callouts = append(f.kernel.Callouts, c)
	return len(f.kernel.Callouts) - 1
}

// warning returns the call that reports a read out of range on the present line.
func (f *flattener) warning() *Callout {
	c := ir.Callout{Func: ir.ParseBinding("program.WarnOfRead"), Args: []ir.CalloutArg{{Form: ir.PassPlace}}, Pos: f.pos}
	return &Callout{Number: f.numberOf(c), Pure: true, Reports: true, Pos: f.pos}
}

func (f *flattener) passArg(s *Callout, fn *ir.Func, t ir.Type, items []item) (arg ir.CalloutArg, copyBack func()) {
	pointer, isPointer := t.(*ir.Pointer)
	prints := fn.Intrinsic == ir.BlockMethod
	switch {
	case !ir.HoldsPointers(t):
		arg, _ = f.passData(s, ir.PassValue, t, items)
		return arg, nothing
	case len(items) != 1:
	case items[0].root != nil && items[0].root.key.block:
		return ir.CalloutArg{Form: ir.PassBlock}, nothing
	case items[0].root != nil && items[0].root.key.texture:
		arg, _ = f.passData(s, ir.PassTexture, ir.Uint64, one(convert(ir.Uint64, items[0].number)))
		return arg, nothing
	case items[0].root != nil && items[0].root.key.arg.text != nil && items[0].number.is(0) && (!isPointer || prints):
		return ir.CalloutArg{Form: ir.PassText, Text: items[0].root.key.arg.text.Value}, nothing
	case isPointer && pointer.Rep == ir.Ref && !ir.HoldsPointers(pointer.Elem) && !prints && fn.Intrinsic == ir.NotIntrinsic:
		p := place{at: f.keepAll(items)[0].target(), typ: pointer.Elem}
		if isAtomic(fn) {
			f.loadNumber(f.plainAccess(p, ir.Uint8, 0)) // These check the bounds, and are never lenient.
			f.loadNumber(f.plainAccess(p, ir.Uint8, p.typ.Size()-1))
			arg, _ = f.passData(s, ir.PassAddress, ir.Int64, one(f.address(p.at)))
			arg.Type = p.typ
			return arg, nothing
		}
		if fn.Effect != ir.Writes {
			arg, _ = f.passData(s, ir.PassValue, p.typ, f.load(p))
			arg.Form = ir.PassRef
			return arg, nothing
		}
		arg, changed := f.passData(s, ir.PassRef, p.typ, f.load(p))
		return arg, func() { f.store(p, changed) }
	}
	f.refuse("it passes a pointer to %s", fn.Name)
	return arg, nil
}

// isAtomic reports whether fn needs the very object that it is given, and no copy.
func isAtomic(fn *ir.Func) bool { return strings.Contains(fn.Bound.Name, "Atomic") }

// passData gives each number of a t a slot. It returns what Go leaves in them, if items is nil or form is PassRef.
func (f *flattener) passData(s *Callout, form ir.ArgForm, t ir.Type, items []item) (arg ir.CalloutArg, after []item) {
	arg = ir.CalloutArg{Form: form, Type: t, Slot: len(s.Slots)}
	var end int64
	for i, l := range f.leavesOf(t) {
		var slot Slot
		k := kindOf(l.typ)
		if items != nil {
			slot.In = items[i].number
		}
		if items == nil || form == ir.PassRef {
			slot.Out = f.newTemp(k)
			after = append(after, item{number: read(slot.Out)})
		}
		s.Slots = append(s.Slots, slot)
		arg.Layout += strings.Repeat(".", int(l.offset-end)) + strconv.Itoa(int(k.Size()))
		end = l.offset + k.Size()
	}
	return arg, after
}
