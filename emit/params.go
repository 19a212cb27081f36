package emit

import (
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// params declares the parameters of f. Neighbours of one type share it, if share is set.
func (p *printer) params(f *ir.Func, share bool) []jen.Code {
	types := make([]jen.Code, len(f.Params))
	for i, v := range f.Params {
		if !share || i+1 == len(f.Params) || isMethod(f) && i == 0 || !sameSpelling(v.Type, f.Params[i+1].Type) {
			types[i] = p.typ(v.Type)
		}
	}
	var params []jen.Code
	for i, v := range f.Params {
		name := jen.Id("_")
		if v.Name != "" && !v.Temporary || p.facts.uses[v] > 0 {
			name = p.declare(v)
		}
		params = append(params, name.Add(types[i]))
	}
	return params
}

func sameSpelling(a, b ir.Type) bool { return ir.Identical(a, b) && a.String() == b.String() }

// takeParamComments removes from comments those that end the line of a parameter of f, unless that is the line of
// its name and of all the others. It returns them by parameter.
func takeParamComments(f *ir.Func, comments *source.Comments) map[*ir.Var]string {
	taken := map[*ir.Var]string{}
	written := slices.DeleteFunc(slices.Clone(f.Params), func(v *ir.Var) bool {
		return !v.Pos.IsValid() || v.Pos.File != f.Pos.File || v.Name == "this"
	})
	if len(written) == 0 || written[len(written)-1].Pos.Line() == f.Pos.Line() {
		return taken
	}
	comments.Trailing = slices.DeleteFunc(slices.Clone(comments.Trailing), func(c source.Comment) bool {
		lines := commentLines(c)
		for _, v := range slices.Backward(written) {
			if c.Pos.File == v.Pos.File && c.Pos.Line() == v.Pos.Line() && c.Pos.Offset > v.Pos.Offset {
				if len(lines) != 1 || taken[v] != "" {
					return false
				}
				taken[v] = commentText(lines[0])
				return true
			}
		}
		return false
	})
	return taken
}

// paramList puts the printed parameters in parentheses, each on a line of its own if one has a comment.
func paramList(params []*ir.Var, codes []jen.Code, comments map[*ir.Var]string) *jen.Statement {
	if len(comments) == 0 {
		return jen.Params(codes...)
	}
	rows := make([]jen.Code, len(codes))
	for i, code := range codes {
		row := jen.Add(code).Op(",")
		if comment := comments[params[i]]; comment != "" {
			row.Comment(comment)
		}
		rows[i] = row
	}
	return jen.Custom(jen.Options{Open: "(", Close: ")", Multi: true}, rows...)
}
