package sema

import (
	"slices"

	"decuda/parse/internal/syntax"
)

// symbolArgument gives the position of the symbol among the arguments of the calls that take one.
var symbolArgument = map[string]int{
	"cudaMemcpyToSymbol": 0, "cudaMemcpyToSymbolAsync": 0,
	"cudaMemcpyFromSymbol": 1, "cudaMemcpyFromSymbolAsync": 1,
	"cudaGetSymbolAddress": 1, "cudaGetSymbolSize": 1,
}

// unquoteSymbol reads cudaMemcpyToSymbol("table", ...), which was valid before CUDA 5, as cudaMemcpyToSymbol(::table, ...).
func unquoteSymbol(callee *syntax.NameExpr, call *syntax.Call) *syntax.Call {
	if callee == nil {
		return call
	}
	i, takesSymbol := symbolArgument[callee.Name.Last.Text]
	if !takesSymbol || i >= len(call.Args) {
		return call
	}
	quoted, ok := call.Args[i].(*syntax.StringLit)
	if !ok {
		return call
	}
	name := &syntax.Name{Pos: quoted.Pos, Global: true, Last: syntax.Segment{Pos: quoted.Pos, Text: quoted.Value}}
	unquoted := *call
	unquoted.Args = slices.Clone(call.Args)
	unquoted.Args[i] = &syntax.NameExpr{At: quoted.At, Name: name}
	return &unquoted
}
