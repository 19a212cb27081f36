package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// placeVariables finds a home for the varying variables that outlive their region: each region computes them again,
// or they become arrays with an element for each thread. It returns the declarations of the arrays.
func (d *divergence) placeVariables(regions []*ir.Threads) (arrays []ir.Stmt) {
	d.recompute(regions)
	home, crosses := map[*ir.Var]int{}, map[*ir.Var]bool{}
	var vars []*ir.Var
	for i, r := range regions {
		ir.WalkStmts(r, func(s ir.Stmt) bool {
			if declaration, ok := s.(*ir.Declare); ok {
				v := declaration.Var
				_, inSkeleton := d.depth[v]
				vars, home[v] = append(vars, v), i
				crosses[v] = inSkeleton && d.exposed[v] && i < len(regions)-1 // A pointer may take it across.
			}
			return true
		})
		eachVar(r, func(v *ir.Var) {
			if at, ok := home[v]; ok && at != i {
				crosses[v] = true
			}
		})
	}
	elements := map[*ir.Var]ir.Expr{}
	var staging []*ir.Var
	for _, v := range vars {
		// A staged value dies in the region after its own, so one array serves all of a type.
		if i := slices.IndexFunc(staging, func(other *ir.Var) bool { return ir.Identical(other.Type, v.Type) }); crosses[v] && isStaged(v) && i >= 0 {
			elements[v] = elements[staging[i]]
		} else if crosses[v] {
			if isStaged(v) {
				staging = append(staging, v)
			}
			array := twinOf(v)
			array.Type, array.ReadOnly, array.Reference = &ir.Array{Elem: v.Type, Len: d.kernel.Capacity()}, false, false
			elements[v] = element(array, ir.Use(d.rank))
			arrays, d.kernel.PerThread = append(arrays, declare(v.Pos, array, nil)), append(d.kernel.PerThread, array)
		}
	}
	for _, r := range regions {
		ir.RewriteStmts(r.Body, func(s ir.Stmt) []ir.Stmt {
			if declaration, ok := s.(*ir.Declare); ok && crosses[declaration.Var] {
				value := declaration.Init
				if value == nil {
					value = ir.ZeroOf(declaration.Var.Type)
				}
				s = &ir.Assign{StmtInfo: declaration.StmtInfo, Dst: ir.Use(declaration.Var), Src: value}
			}
			return []ir.Stmt{s}
		})
		d.cacheElements(r, elements)
		ir.Substitute(r, elements)
	}
	return arrays
}

// cacheElements gives a region its own copy of each number that it uses in a loop, which Go can keep in a register.
func (d *divergence) cacheElements(r *ir.Threads, elements map[*ir.Var]ir.Expr) {
	storedBack := map[*ir.Var]bool{}
	ir.RewriteStmts(r.Body, func(s ir.Stmt) []ir.Stmt {
		if !is[*ir.Loop](s) || len(jumpsOut(s)) > 0 || findStmt(r, func(outer ir.Stmt) bool { return outer != s && is[*ir.Loop](outer) && encloses(outer, s) }) != nil {
			return []ir.Stmt{s}
		}
		var before, after []ir.Stmt
		copies, pos := map[*ir.Var]ir.Expr{}, s.Info().Pos
		eachVar(s, func(v *ir.Var) {
			if elements[v] == nil || copies[v] != nil || ir.KindOf(v.Type) == ir.NoKind || d.usages.Of(v).AddressTaken {
				return
			}
			local := named("my"+capitalized(v.Name), v.Type)
			copies[v], before = ir.Use(local), append(before, declare(pos, local, ir.Use(v)))
			if findStmt(s, func(s ir.Stmt) bool { return writtenVar(s) == v }) != nil {
				after, storedBack[local] = append(after, assign(pos, ir.Use(v), ir.Use(local))), true
			}
		})
		ir.Substitute(s, copies)
		return keepComments(s, slices.Concat(before, []ir.Stmt{s}, after))
	})
	// "v = x; myV := v" needs no v, if the loop gives it a value anyway.
	for i := len(r.Body.Stmts) - 1; i > 0; i-- {
		if load, ok := r.Body.Stmts[i].(*ir.Declare); ok && storedBack[load.Var] && overwrites(r.Body.Stmts[i-1], ir.VarOf(load.Init)) {
			store := r.Body.Stmts[i-1].(*ir.Assign)
			r.Body.Stmts = slices.Replace(r.Body.Stmts, i-1, i+1, append(keepComments(load, nil), &ir.Declare{StmtInfo: store.StmtInfo, Var: load.Var, Init: store.Src})...)
		}
	}
}

func encloses(outer, inner ir.Stmt) bool {
	return findStmt(outer, func(s ir.Stmt) bool { return s == inner }) != nil
}

func capitalized(name string) string {
	if name == "" || name[0] < 'a' || name[0] > 'z' {
		return name
	}
	return string(name[0]-'a'+'A') + name[1:]
}

// recompute declares each variable that has a recipe anew in the regions that use it.
func (d *divergence) recompute(regions []*ir.Threads) {
	// A declaration stays where it is if the statements after it in its region use it.
	for _, r := range regions {
		d.dropUnusedRecipes(r.Body)
	}
	moved := map[*ir.Var]bool{}
	for _, r := range regions {
		present := map[*ir.Var]bool{}
		ir.WalkStmts(r, func(s ir.Stmt) bool {
			if declaration, ok := s.(*ir.Declare); ok {
				present[declaration.Var], moved[declaration.Var] = true, true
			}
			return true
		})
		var head []ir.Stmt
		twins, order := map[*ir.Var]ir.Expr{}, map[ir.Stmt]int{}
		var need func(v *ir.Var)
		need = func(v *ir.Var) {
			recipe, ok := d.recomputed[v]
			if !ok || present[v] {
				return
			}
			present[v] = true
			again := &ir.Declare{StmtInfo: recipe.StmtInfo, Var: twinOf(v), Init: ir.Clone(recipe.Init)}
			if moved[v] {
				again.Comments = source.Comments{}
			}
			eachVar(again, need)
			head, twins[v], moved[v], order[again] = append(head, again), ir.Use(again.Var), true, recipe.order
		}
		eachVar(r, need)
		slices.SortFunc(head, func(a, b ir.Stmt) int { return order[a] - order[b] })
		r.Body.Stmts = append(head, r.Body.Stmts...)
		defer ir.Substitute(r, twins) // Until all regions are done, the recipes must keep the original variables.
	}
}

func (d *divergence) dropUnusedRecipes(b *ir.Block) {
	used := map[*ir.Var]bool{}
	for i, s := range slices.Backward(b.Stmts) {
		if branch, ok := s.(*ir.If); ok {
			d.dropUnusedRecipes(branch.Then)
			if len(branch.Then.Stmts) == 0 && branch.Else == nil && isArithmetic(branch.Cond) {
				b.Stmts = slices.Replace(b.Stmts, i, i+1, keepComments(s, nil)...)
				continue
			}
		}
		if _, ok := d.recomputed[writtenVar(s)]; ok && !used[writtenVar(s)] {
			b.Stmts = slices.Delete(b.Stmts, i, i+1)
			continue
		}
		eachVar(s, func(v *ir.Var) { used[v] = true })
	}
}

func (k *keys) newRegion(kernel *ir.Kernel) *ir.Threads {
	return &ir.Threads{StmtInfo: ir.At(kernel.Func.Pos), Label: &ir.Label{Name: "threads"}, BlockDim: ir.Use(k.blockDim), Body: ir.NewBlock()}
}

// bindRegion gives r its own variables for the thread's index.
func (k *keys) bindRegion(kernel *ir.Kernel, r *ir.Threads) {
	// To leave a block that ends the region is to go on to the next thread.
	for n := len(r.Body.Stmts); n > 0 && is[*ir.Block](r.Body.Stmts[n-1]); n = len(r.Body.Stmts) {
		last := r.Body.Stmts[n-1].(*ir.Block)
		replaceStmts(last, breaks(last.Label), continueTo(r.Label))
		r.Body.Stmts = slices.Concat(r.Body.Stmts[:n-1], keepComments(last, nil), last.Stmts)
	}
	r.X = named("threadIdxX", ir.Uint32)
	rank := r.X
	if !kernel.IsFlat() {
		r.Y = named("threadIdxY", ir.Uint32)
		if rank = nil; mentions(r, k.rank) {
			r.Rank = twinOf(k.rank)
			rank = r.Rank
		}
	}
	if kernel.Shape[2] != 1 {
		r.Z = named("threadIdxZ", ir.Uint32)
	}
	index := indexOf(r)
	ir.RewriteExprs(r.Body, func(e ir.Expr) ir.Expr {
		if axis := axisIn(e, k.threadIdx); axis >= 0 {
			return ir.Clone(index.Elems[axis])
		}
		return e
	})
	ir.Substitute(r.Body, map[*ir.Var]ir.Expr{k.threadIdx: index, k.rank: ir.Use(rank)})
}

// indexOf returns threadIdx in the terms of r.
func indexOf(r *ir.Threads) *ir.Composite {
	index := &ir.Composite{Of: ir.Dim3, Elems: []ir.Expr{u32(0), u32(0), u32(0)}}
	for axis, v := range []*ir.Var{r.X, r.Y, r.Z} {
		if v != nil {
			index.Elems[axis] = ir.Use(v)
		}
	}
	return index
}
