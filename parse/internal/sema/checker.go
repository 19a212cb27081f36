// Package sema checks C++17, C and CUDA, and builds the checked program.
//
// The parser is lazy: the checker opens each body in the right scope and pulls one item at a time. A template is
// instantiated by parsing its body again with the parameters bound, so no body ever holds a dependent name. Only
// the heads of templates stay syntax; deduction matches patterns made from them (pattern.go).
//
// Function bodies are checked after the whole unit has been read, and only if something needs them. A frozen scope
// (scope.go) hides from each body what was declared after it.
//
// An error abandons the statement or declaration that holds it by a panic with a *failure (errors.go).
package sema

import (
	"cmp"
	"maps"
	"slices"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/consteval"
	"decuda/parse/internal/syntax"
	"decuda/parse/internal/token"
)

// Input is one preprocessed translation unit.
type Input struct {
	File        *source.File
	Tokens      []token.Token
	Macros      []*token.Macro // the user's
	Side        ast.Side
	C           bool
	EndComments []source.Comment
	// ReachedOnly says that of the functions in File only main is a root.
	ReachedOnly bool
}

// A Checker holds one translation unit.
type Checker struct {
	env
	unit  *ast.Unit
	diags *diag.List
	eval  consteval.Evaluator

	reachedOnly bool
	macros      []*token.Macro
	global      *namespace
	lookups     int // counts calls of distinct
	fileScope   *scope
	declared    int // counts declarations, to order them

	classes         map[*types.Class]*class
	enumerators     map[*types.Enum]*table
	fixedEnums      map[*types.Enum]bool // those whose underlying type is stated
	enumHomes       map[*types.Enum]*namespace
	functions       map[*ast.Func]*function
	variables       map[*ast.Var]*variable
	constants       map[*token.Macro]*macroConstant
	captured        map[*types.Field]*variable
	refusedTypes    map[types.Type]*refusal
	unlistedTypes   map[types.Type]int // the order of each
	localKeys       map[string]int
	deducedCalls    map[callKey]deducedCall
	subobjectCounts map[*class]int
	promotedEnums   map[*types.Enum]types.Type
	lacking         map[string]bool // see Undeclared
	instanceKeys    map[string]*template

	queue         []*function
	wanted        []string          // keys of what is used here and defined elsewhere
	external      map[string]symbol // what this unit can define for others, by key
	threadLocals  []*variable
	startsThreads bool
	guessed       []*ast.Call // of C functions without a prototype
	laterRoots    []*variable // to be checked at the end of the unit
	prototyped    []prototype
	listed        []listing // the future Unit.Decls
	packing       []int64   // the stack of "#pragma pack"
	// damaged says that a declaration was lost to a syntax error, so that undeclared names are no news.
	damaged        bool
	instantiations int
}

// An env is the context in which syntax is being checked.
type env struct {
	scope       *scope
	body        *body      // the function being checked, or nil
	this        types.Type // what "this" points to, or nil
	chain       *instantiation
	depth       int // of nested work that is done on demand
	unevaluated bool
	// substituting says that a failure would only rule out a candidate, or make a trait false.
	substituting bool
	ownThis      bool // in a default member initialiser, whose "this" no lambda has captured
	linkC        bool
	pos          source.Pos  // of the statement or declaration
	operation    syntax.Expr // the call or operator whose operands were checked last
}

type listing struct {
	order int
	decl  ast.Decl
}

// Check checks the declarations of a unit, and every body that its roots reach.
func Check(in Input, diags *diag.List) *Checker {
	c := &Checker{
		unit:          &ast.Unit{File: in.File, Side: in.Side, C: in.C, Classes: map[*types.Class]*ast.Class{}},
		diags:         diags,
		macros:        in.Macros,
		reachedOnly:   in.ReachedOnly,
		global:        &namespace{},
		classes:       map[*types.Class]*class{},
		enumerators:   map[*types.Enum]*table{},
		fixedEnums:    map[*types.Enum]bool{},
		enumHomes:     map[*types.Enum]*namespace{},
		functions:     map[*ast.Func]*function{},
		variables:     map[*ast.Var]*variable{},
		constants:     map[*token.Macro]*macroConstant{},
		captured:      map[*types.Field]*variable{},
		refusedTypes:  map[types.Type]*refusal{},
		unlistedTypes: map[types.Type]int{},
		localKeys:     map[string]int{},
		instanceKeys:  map[string]*template{},
		external:      map[string]symbol{},
		packing:       []int64{0},
	}
	c.eval.NeedBody = func(f *ast.Func) { c.checkBody(c.functions[f]) }
	c.eval.NeedInit = func(v *ast.Var) {
		if variable := c.variables[v]; variable != nil {
			if c.initializeGlobal(variable); variable.failed {
				panic(consequence())
			}
		}
	}
	c.fileScope = &scope{namespace: c.global}
	c.scope, c.linkC = c.fileScope, in.C
	c.declarations(syntax.File(in.Tokens, c.language(), diags))
	c.listComments(in.EndComments)
	for _, v := range c.laterRoots {
		c.guard(func() { c.needVariable(v, v.Pos) })
	}
	c.drain()
	return c
}

func (c *Checker) language() syntax.Language {
	if c.unit.C {
		return syntax.C
	}
	return syntax.CXX
}

// drain checks the bodies that have been asked for.
func (c *Checker) drain() {
	for len(c.queue) > 0 {
		f := c.queue[0]
		c.queue = c.queue[1:]
		c.checkBody(f)
	}
}

// DefinesMain reports whether the unit has the program's main function.
func (c *Checker) DefinesMain() bool { return c.external["main"] != nil }

// Undeclared returns the names, other than members of classes, that the unit uses without a declaration.
func (c *Checker) Undeclared() []string { return slices.Sorted(maps.Keys(c.lacking)) }

// Link has each unit check the definitions that only other units use, and returns the finished units.
func Link(checkers []*Checker) []*ast.Unit {
	for _, c := range checkers {
		c.unbindRedefined(checkers)
	}
	asked := map[string]bool{}
	for progress := true; progress; {
		progress = false
		for _, user := range checkers {
			wanted := user.wanted
			user.wanted = nil
			for _, key := range wanted {
				if asked[key] {
					continue
				}
				asked[key], progress = true, true
				for _, provider := range checkers {
					provider.provide(key)
				}
			}
		}
	}
	units := make([]*ast.Unit, len(checkers))
	for i, c := range checkers {
		c.fitGuessedCalls(checkers)
		c.refuseThreadLocals(checkers)
		c.listConstants()
		slices.SortStableFunc(c.listed, func(a, b listing) int { return cmp.Compare(a.order, b.order) })
		for _, l := range c.listed {
			if v, ok := l.decl.(*ast.Var); !ok || v.Root || c.variables[v].uses > 0 {
				c.unit.Decls = append(c.unit.Decls, l.decl)
			}
		}
		units[i] = c.unit
	}
	return units
}

// listConstants puts the user's macro constants first, in the order of their definitions.
func (c *Checker) listConstants() {
	for _, m := range c.macros {
		if known := c.constants[m]; known != nil {
			c.listed = append(c.listed, listing{0, known.Constant})
		}
	}
}

func (c *Checker) provide(key string) {
	c.guard(func() {
		switch s := c.external[key].(type) {
		case *function:
			c.need(s, s.Pos)
		case *variable:
			c.needVariable(s, s.Pos)
		}
	})
	c.drain()
}

// list adds d to the declarations of the unit, at the place of the source that is being read.
func (c *Checker) list(d ast.Decl) { c.listed = append(c.listed, listing{c.order(c.scope), d}) }

// order returns the rank in the unit of the outermost declaration that s lies in.
func (c *Checker) order(s *scope) int {
	order := c.declared
	for ; s != nil; s = s.parent {
		if s.horizon != 0 {
			order = min(order, s.horizon)
		}
	}
	return order
}

func (c *Checker) listComments(lines []source.Comment) {
	if len(lines) > 0 && c.isRoot(lines[0].Pos) {
		c.list(&ast.Comment{Lines: lines})
	}
}

// isRoot reports whether pos lies in the file that was named on the command line.
func (c *Checker) isRoot(pos source.Pos) bool { return pos.File == c.unit.File }

// restore is deferred by a function that changes the environment.
func (c *Checker) restore(saved env) { c.env = saved }

// within runs f with s as the current scope.
func within[T any](c *Checker, s *scope, f func() T) T {
	defer c.restore(c.env)
	c.scope = s
	return f()
}
