package lower

import (
	"slices"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/ir"
)

// asm copies each operand to a variable, translates the PTX on those, and stores the outputs.
func (b *builder) asm(s *ast.Asm) {
	if strings.TrimSpace(s.Template) == "" && !slices.ContainsFunc(s.Outputs, isWriteOnly) {
		return // a barrier for the compiler alone
	}
	if b.side == ast.Host {
		b.hostAssembly(s)
		return
	}
	var registers []*ir.Var
	var places []ir.Expr
	for _, operand := range s.Outputs {
		place := b.stable(b.located(b.place(operand.X)))
		if places = append(places, place); isWriteOnly(operand) {
			registers = append(registers, b.blank("out", place.Type()))
		} else {
			registers = append(registers, b.temporary("out", ir.Clone(place)))
		}
	}
	var constants []argument
	for _, operand := range s.Inputs {
		x := b.value(withoutAddressCast(operand.X))
		if ir.KindOf(x.Type()) == ir.Bool {
			x = convert(ir.Int32, x)
		}
		if register := ir.NewTemp("in", x.Type()); ir.Fold(x) != nil {
			registers, constants = append(registers, register), append(constants, argument{register, x})
		} else {
			registers = append(registers, b.temporary("in", x))
		}
	}
	b.assembly.InKernel = b.fn.ir.Kernel
	stmts, err := b.assembly.Translate(s.Template, registers, s.Pos)
	if err != nil {
		b.unsupportedf(s.Pos, "inline PTX", "%v", err).Hintf("use the matching intrinsic, or plain C++")
		return
	}
	b.placeArguments(constants, stmts, nil)
	for i, place := range places {
		b.store(place, s.Outputs[i].X.Info().Type, ir.Use(registers[i]))
	}
}

// idleInstructions only pass time, or order accesses that Go's atomics order already.
var idleInstructions = []string{"nop", "pause", "rep; nop", "mfence", "lfence", "sfence"}

// hostAssembly knows the instruction that timers use, and the idle ones.
func (b *builder) hostAssembly(s *ast.Asm) {
	instruction := strings.Trim(s.Template, "; \t\n")
	if slices.Contains(idleInstructions, instruction) && len(s.Outputs)+len(s.Inputs) == 0 {
		return
	}
	isHalf := func(operand ast.AsmOperand) bool { return operand.Constraint == "=a" || operand.Constraint == "=d" }
	if instruction != "rdtsc" || countFunc(s.Outputs, isHalf) != len(s.Outputs) {
		b.unsupportedf(s.Pos, "host assembly", "inline assembly in host code is not supported").Hintf("write it in C++")
		return
	}
	ticks := b.temporary("ticks", ir.CallRuntime("cxx.Ticks", ir.Writes, ir.Uint64))
	for _, operand := range s.Outputs {
		half := ir.Expr(ir.Use(ticks))
		if operand.Constraint == "=d" {
			half = shifted(ir.Shr, half, 32)
		}
		b.assign(b.place(operand.X), convert(ir.Uint32, half))
	}
}

func isWriteOnly(operand ast.AsmOperand) bool { return !strings.Contains(operand.Constraint, "+") }

// withoutAddressCast keeps a pointer that an operand passes as an integer.
func withoutAddressCast(e ast.Expr) ast.Expr {
	if cast := asCast(withoutWideCasts(e), ast.PointerToInt); cast != nil {
		return cast.X
	}
	return e
}
