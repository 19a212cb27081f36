package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

func templateArgs(e *types.Entity) []ir.TemplateArg {
	var args []ir.TemplateArg
	for _, arg := range e.TemplateArgs {
		args = append(args, ir.TemplateArg{Param: arg.Param, Word: argumentWord(arg)})
	}
	return args
}

// funcOrigin returns the origin of f, which lowering has given that name.
func funcOrigin(f *ast.Func, name string) ir.Origin {
	origin := ir.Origin{Stem: name, Args: templateArgs(&f.Entity)}
	if f.Class == nil {
		return origin
	}
	origin.Args, origin.Lambda = append(templateArgs(&f.Class.Entity), origin.Args...), f.Class.Lambda && name == operatorWords["()"]
	if name == joinWords("new", typeWord(f.Class)) {
		origin.Stem = joinWords("new", className(f.Class))
	} else {
		origin.Class = className(f.Class)
	}
	return origin
}
