package libc

import "decuda/runtime/cmath"

// Signgam is signgam: the sign of the gamma function in the host's last call of lgamma.
var Signgam int32

// Lgamma is lgamma on the host.
func Lgamma(x float64) float64 { return cmath.LgammaR(x, &Signgam) }

// Lgammaf is lgammaf on the host.
func Lgammaf(x float32) float32 { return float32(Lgamma(float64(x))) }
