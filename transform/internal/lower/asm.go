package lower

import (
	"strings"

	"decuda/internal/ast"
)

func (b *builder) asm(s *ast.Asm) {
	if words := strings.Fields(s.Template); len(words) > 0 {
		b.unsupportedf(s.Pos, "inline PTX", "the instruction '%s' is not supported", words[0])
	}
}
