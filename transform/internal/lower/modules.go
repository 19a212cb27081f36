package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
)

// separateModules gives each file its own copy of what nvcc, which links no device code by default, keeps apart:
// a device variable that several files define, and the inline functions that use a file's own device variables.
func separateModules(units []*ast.Unit) {
	definers := map[string][]*source.File{}
	for _, unit := range units {
		for _, decl := range unit.Decls {
			if e := entityOf(decl); e != nil && !slices.Contains(definers[e.Key], unit.File) {
				definers[e.Key] = append(definers[e.Key], unit.File)
			}
		}
	}
	for _, unit := range units {
		var repeated []*ast.Func
		for _, decl := range unit.Decls {
			switch d := decl.(type) {
			case *ast.Var:
				if d.Space != ast.NoSpace && isStrongVar(d) && len(definers[d.Key]) > 1 {
					d.Key, d.Internal = unit.File.Name+":"+d.Key, true
				}
			case *ast.Func:
				if d.Body != nil && definers[d.Key][0] != unit.File && !isStrong(d) && d.Side&ast.Device != 0 && d.Kind != ast.Kernel && !d.Virtual {
					repeated = append(repeated, d)
				}
			}
		}
		for _, f := range repeated {
			if reachesOwnVariable(f, map[*ast.Func]bool{}) {
				f.Key = unit.File.Name + ":" + f.Key
			}
		}
	}
}

// reachesOwnVariable reports whether f, or a function that it names, uses a device variable that is private to its file.
func reachesOwnVariable(f *ast.Func, seen map[*ast.Func]bool) (reaches bool) {
	if f == nil || f.Body == nil || seen[f] {
		return false
	}
	seen[f] = true
	walkFunc(f, nil, func(e ast.Expr) {
		ref, ok := e.(*ast.VarRef)
		reaches = reaches || ok && ref.Var.Internal && ref.Var.Storage == ast.Global && ref.Var.Space != ast.NoSpace ||
			reachesOwnVariable(namedFunc(e), seen)
	})
	return reaches
}
