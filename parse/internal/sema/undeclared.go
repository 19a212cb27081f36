package sema

import (
	"slices"
	"strings"

	"decuda/internal/source"
	"decuda/internal/types"
)

// libraryPrefixes begin the global names of CUDA and its libraries.
var libraryPrefixes = []string{
	"cuda", "CUDA", "cublas", "CUBLAS", "curand", "CURAND", "cufft", "CUFFT", "cusparse", "CUSPARSE", "cusolver", "cudnn",
	"nvtx", "nccl", "nvml", "CU_", "__", "omp_", "_mm",
}

func (c *Checker) undeclared(container symbol, name string, pos source.Pos) *failure {
	f := c.undeclaredFailure(container, name, pos)
	if _, isMember := container.(typeName); !isMember {
		f.undeclared = name
	}
	from := c.scope
	f.explain = func() {
		if similar := c.similarName(container, from, name); similar != "" {
			f.hint("did you mean " + similar + "?")
		}
	}
	return f
}

func (c *Checker) undeclaredFailure(container symbol, name string, pos source.Pos) *failure {
	if c.damaged || c.body != nil && c.body.damaged {
		return consequence()
	}
	switch container := container.(type) {
	case typeName:
		f := c.errorf(pos, "%s has no member named %s", container.typ, name)
		if cls := types.ClassOf(container.typ); cls != nil && cls.Pos.IsBuiltin() && !pos.IsBuiltin() {
			f.Feature = cls.Name + "::" + name
			f.Message += ", or it is not supported by decuda"
		}
		return f
	case *namespace:
		if container == c.global {
			break
		}
		full := strings.Join(container.path, "::") + "::" + name
		if container.builtin {
			return c.unsupported(pos, full).hint("if the name is right, check that its header is included")
		}
		return c.errorf(pos, "%s is not declared", full)
	}
	if container == nil && c.meansLackingName(name) {
		return c.unsupported(pos, "std::"+name).hint("if the name is your own, declare it before this use")
	}
	if slices.ContainsFunc(libraryPrefixes, func(p string) bool { return strings.HasPrefix(name, p) }) {
		return c.unsupported(pos, name).hint("if the name is your own, declare it before this use")
	}
	return c.errorf(pos, "%s is not declared", name)
}

// similarName returns a declared name that differs from name by one slip of the keyboard, or "".
func (c *Checker) similarName(container symbol, from *scope, name string) string {
	const shortest, mostErrors = 4, 50
	if len(name) < shortest || c.diags.Errors() > mostErrors {
		return ""
	}
	var tables []*table
	switch container := container.(type) {
	case *namespace:
		tables = append(tables, &container.table)
	case typeName:
		if cls := c.classOf(container.typ); cls != nil {
			tables = append(tables, &cls.members)
		}
	default:
		for s := from; s != nil; s = s.parent {
			tables = append(tables, s.table())
			for _, d := range s.table().directives {
				tables = append(tables, &d.target.table)
			}
		}
	}
	for _, t := range tables {
		for _, other := range t.names() {
			if other != name && (strings.EqualFold(other, name) || oneSlipApart(other, name)) {
				return other
			}
		}
	}
	return ""
}

// oneSlipApart reports whether a letter that is added, dropped, changed or swapped with the next makes a into b.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
