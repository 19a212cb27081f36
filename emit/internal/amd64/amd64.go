// Package amd64 turns the vector IR into Go assembly for AVX2 or AVX-512.
//
// A function takes the address of its frame and keeps everything there, spills too. To let Go run (a callout, or
// the scheduler after enough work) it saves its registers in the frame and returns; the next call goes on from there.
package amd64

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"decuda/internal/vir"
)

// workPerCall bounds a call to about a millisecond, in the units of vir.Repeat, since assembly is never pre-empted.
const workPerCall = 1 << 19

// A File is the functions of one assembly file and the constants that they share.
type File struct {
	text      strings.Builder
	constants []constant
	offsets   map[constant]int
}

// A constant fills one AVX-512 register with first, first+step and so on; AVX2 uses its first half.
type constant struct {
	bits, first, step int64
}

const constantBytes = 64

// digits, as the bits of a constant, means that each lane of 32 bits has a hexadecimal digit of first.
const digits = 4

func (c constant) bytes() (data []byte) {
	for lane := int64(0); len(data) < constantBytes; lane++ {
		if c.bits == digits {
			data = binary.LittleEndian.AppendUint32(data, uint32(c.first>>(digits*lane)&0xF))
		} else {
			data = append(data, binary.LittleEndian.AppendUint64(nil, uint64(c.first+lane*c.step))[:c.bits/8]...)
		}
	}
	return data
}

func (f *File) constant(c constant) operand {
	offset, ok := f.offsets[c]
	if !ok {
		if f.offsets == nil {
			f.offsets = map[constant]int{}
		}
		offset = len(f.constants) * constantBytes
		f.constants, f.offsets[c] = append(f.constants, c), offset
	}
	return operand{text: "k<>+" + strconv.Itoa(offset) + "(SB)"}
}

// String returns the text of the file, but for its first comment and build constraint.
func (f *File) String() string {
	var out strings.Builder
	out.WriteString("#include \"textflag.h\"\n")
	out.WriteString(f.text.String())
	if len(f.constants) == 0 {
		return out.String()
	}
	out.WriteString("\n")
	for i, c := range f.constants {
		data := c.bytes()
		for at := 0; at < constantBytes; at += 8 {
			fmt.Fprintf(&out, "DATA k<>+%d(SB)/8, $%#x\n", i*constantBytes+at, binary.LittleEndian.Uint64(data[at:]))
		}
	}
	fmt.Fprintf(&out, "GLOBL k<>(SB), RODATA|NOPTR, $%d\n", len(f.constants)*constantBytes)
	return out.String()
}

// Add writes a variant as the function "func name(frame *simd.Frame)", and returns the size of frame that it needs.
func (f *File) Add(name string, variant *vir.Variant) (frameBytes int64) {
	fn := &function{file: f, code: variant.Func, target: variant.Target, avx512: variant.Target.Predicated, frameBytes: variant.Func.FrameBytes}
	fn.borrowed = inFrame(fn.reserve(vector))
	fn.copies = [2]int64{fn.reserve(vector), fn.reserve(vector)}
	fn.allocate()
	fn.bodies = make([]string, len(fn.code.Blocks))
	for _, b := range fn.code.Blocks {
		fn.body(b)
	}
	// The stack frame is there to make the assembler save BP.
	fmt.Fprintf(&f.text, "\n// func %s(frame *simd.Frame)\nTEXT ·%[1]s(SB), NOSPLIT, $8-8\n", name)
	fn.put("MOVQ", "frame+0(FP)", "DI")
	fn.put("MOVQ", number(workPerCall), "R15")
	fn.put("CMPQ", inFrame(vir.FrameResume).text, "$0")
	fn.put("JNE", "resume")
	fn.layOut()
	for _, stub := range fn.stubs {
		stub()
	}
	fn.exits()
	f.text.WriteString(fn.out.String())
	return fn.frameBytes
}

type function struct {
	file       *File
	code       *vir.Func
	target     vir.Target
	avx512     bool
	webs       []*web
	used       [classes][]string
	frameBytes int64
	borrowed   operand  // keeps a register that an instruction needs beyond its scratch
	copies     [2]int64 // room in the frame for vectors that an instruction reads lane by lane

	out     strings.Builder
	bodies  []string // by block, without its end
	stubs   []func() // code that is out of line
	resumes []string // labels; FrameResume counts them from 1
}

func (fn *function) put(name string, operands ...string) {
	fn.out.WriteString("\t" + name)
	separator := " "
	for _, o := range operands {
		fn.out.WriteString(separator)
		fn.out.WriteString(o)
		separator = ", "
	}
	fn.out.WriteByte('\n')
}

func (fn *function) label(name string) { fn.out.WriteString(name + ":\n") }

// stub returns the label of code that write puts after the blocks.
func (fn *function) stub(write func()) string {
	name := "s" + strconv.Itoa(len(fn.stubs))
	fn.stubs = append(fn.stubs, func() {
		fn.label(name)
		write()
	})
	return name
}

func (fn *function) body(b *vir.Block) {
	for _, v := range b.Values {
		fn.instruction(v)
	}
	if len(b.Succs) == 1 {
		fn.movePhis(b)
	}
	fn.bodies[b.ID] = fn.out.String()
	fn.out.Reset()
}

func (fn *function) instruction(v *vir.Value) {
	switch {
	case v.Op == vir.Frame || v.Op == vir.Const && !hasPlace(v):
	case hasHome(v):
		fn.move(v.Type, fn.home(v), fn.at(v))
	case v.Op == vir.Check:
		fn.check(v)
	case v.Op == vir.Call:
		resume := "c" + strconv.Itoa(v.ID)
		fn.put("MOVQ", number(v.Imm), inFrame(vir.FrameDetail).text)
		fn.suspend(vir.ExitCall, resume)
		fn.label(resume)
	case v.Op == vir.Fence:
		fn.put("MFENCE")
	case v.Op > vir.Phi:
		fn.access(v)
	case v.Type.IsScalar():
		fn.scalar(v)
	default:
		fn.define(v, func(dst string) { fn.vector(v, dst) })
	}
}

// forwards reports whether b does nothing but jump, other than to the head of a loop that may do nothing either.
func (fn *function) forwards(b *vir.Block) bool {
	return b.ID > 0 && fn.bodies[b.ID] == "" && b.End.Op == vir.Jump && (b.Succs[0].ID > b.ID || fn.bodies[b.Succs[0].ID] != "")
}

func (fn *function) destination(b *vir.Block) *vir.Block {
	for fn.forwards(b) {
		b = b.Succs[0]
	}
	return b
}

func blockLabel(b *vir.Block) string { return "b" + strconv.Itoa(b.ID) }

// layOut writes the blocks, cold ones last.
func (fn *function) layOut() {
	var hot, cold []*vir.Block
	for _, b := range fn.code.Blocks {
		switch {
		case fn.forwards(b):
		case b.Cold:
			cold = append(cold, b)
		default:
			hot = append(hot, b)
		}
	}
	order := slices.Concat(hot, cold, []*vir.Block{nil})
	for i, b := range order[:len(order)-1] {
		if !b.Cold && slices.ContainsFunc(b.Preds, func(pred *vir.Block) bool { return pred.End.Op == vir.Repeat }) {
			fn.alignLoop()
		}
		fn.label(blockLabel(b))
		fn.out.WriteString(fn.bodies[b.ID])
		fn.end(b, order[i+1])
	}
}

func (fn *function) alignLoop() {
	// Go's assembler can loop for ever on a jump to the directive itself.
	if strings.HasSuffix(fn.out.String(), ":\n") {
		fn.put("NOP")
	}
	fn.put("PCALIGN", "$16")
}

func (fn *function) end(b, next *vir.Block) {
	if b.End.Op == vir.Return {
		fn.put("MOVQ", number(vir.ExitDone), inFrame(vir.FrameExit).text)
		fn.put("JMP", "done")
		return
	}
	to := fn.destination(b.Succs[0])
	switch b.End.Op {
	case vir.Repeat:
		fn.put("SUBQ", number(min(b.End.Imm, workPerCall)), "R15")
		fn.put("JGT", blockLabel(to))
		fn.suspend(vir.ExitYield, blockLabel(to))
		return
	case vir.Branch:
		cond, other := fn.compare(vir.Cond(b.End.Imm), b.End.Args[0], b.End.Args[1]), fn.destination(b.Succs[1])
		if to == next || other.Cold && other != next {
			cond, to, other = cond.Not(), other, to
		}
		fn.put("J"+conditions[cond], blockLabel(to))
		to = other
	}
	if to != next {
		fn.put("JMP", blockLabel(to))
	}
}

// suspend returns to Go, whose next call goes on at the label.
func (fn *function) suspend(exit int64, resume string) {
	fn.resumes = append(fn.resumes, resume)
	fn.put("MOVL", number(int64(len(fn.resumes))), "AX")
	fn.put("MOVL", number(exit), "DX")
	fn.put("JMP", "suspend")
}

func (fn *function) check(v *vir.Value) {
	fail := func() {
		fn.move(vir.S64, fn.at(v.Args[3]), inFrame(vir.FrameLanes))
		fn.move(vir.S64, fn.at(v.Args[0]), fn.scratch(vir.S64, 0))
		fn.move(vir.S64, fn.at(v.Args[2]), fn.scratch(vir.S64, 1))
		fn.put("MOVL", number(v.Imm), "R15")
		fn.put("JMP", "fault")
	}
	if v.Args[1].Is(0) {
		fail()
		return
	}
	fn.put("J"+conditions[fn.compare(vir.AboveEq, v.Args[0], v.Args[1])], fn.stub(fail))
}

// exits writes the ways out of the function, and the way back in.
func (fn *function) exits() {
	types := [classes]vir.Type{general: vir.S64, vector: vir.V32, predicate: vir.M32}
	saved := map[string]operand{}
	fn.label("suspend")
	fn.put("MOVQ", "AX", inFrame(vir.FrameResume).text)
	fn.put("MOVQ", "DX", inFrame(vir.FrameExit).text)
	for c, names := range fn.used {
		for _, name := range names {
			saved[name] = inFrame(fn.reserve(class(c)))
			fn.move(types[c], register(name), saved[name])
		}
	}
	fn.put("JMP", "done")
	fn.label("fault")
	fn.put("MOVQ", "AX", inFrame(vir.FrameFaultIndex).text)
	fn.put("MOVQ", "DX", inFrame(vir.FrameFaultSize).text)
	fn.put("MOVQ", "R15", inFrame(vir.FrameDetail).text)
	fn.put("MOVQ", number(vir.ExitFault), inFrame(vir.FrameExit).text)
	fn.label("done")
	fn.put("VZEROUPPER")
	fn.put("RET")
	fn.label("resume")
	for c, names := range fn.used {
		for _, name := range names {
			fn.move(types[c], saved[name], register(name))
		}
	}
	fn.put("MOVQ", inFrame(vir.FrameResume).text, "AX")
	fn.dispatch(0, len(fn.resumes))
}

// dispatch jumps to the one of resumes[from:to] that AX counts, by halving.
func (fn *function) dispatch(from, to int) {
	switch to - from {
	case 0:
		fn.put("JMP", "done")
	case 1:
		fn.put("JMP", fn.resumes[from])
	default:
		middle := (from + to) / 2
		upper := "r" + strconv.Itoa(middle)
		fn.put("CMPQ", "AX", number(int64(middle)))
		fn.put("JGT", upper)
		fn.dispatch(from, middle)
		fn.label(upper)
		fn.dispatch(middle, to)
	}
}
