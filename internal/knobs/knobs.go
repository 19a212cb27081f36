// Package knobs holds the settings of a conversion that only decuda's own commands and tests use.
// They travel in a context, so that the public options need not promise them.
package knobs

import (
	"context"

	"decuda/internal/ir"
)

// Knobs are the settings. The zero Knobs are a user's.
type Knobs struct {
	Verify         bool        // check the IR after every pass
	Lowering       ir.Lowering // force a slower translation of barriers
	Observe        bool        // make the program report its downloads to "decuda diff"
	ReverseThreads bool        // with Observe, run threads in the opposite order where that is safe
}

type key struct{}

// With returns a context that carries k.
func With(ctx context.Context, k Knobs) context.Context { return context.WithValue(ctx, key{}, k) }

// Verifying returns a context in which conversions check the IR.
func Verifying(ctx context.Context) context.Context { return With(ctx, Knobs{Verify: true}) }

// Of returns the knobs that ctx carries.
func Of(ctx context.Context) Knobs {
	k, _ := ctx.Value(key{}).(Knobs)
	return k
}
