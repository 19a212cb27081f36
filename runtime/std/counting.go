package std

import (
	"math"
	"sort"

	"decuda/runtime/cmath"
)

// almostHalf rounds a whole float64 to itself when it is added before truncation.
const almostHalf = (1 - 0x1p-52) / 2

// negativeExponential draws the logarithm of a uniform value.
func negativeExponential(e Engine) float64 { return cmath.Log(1 - Canonical[float64](e)) }

// Geometric is std::geometric_distribution.
type Geometric[T Integer] struct{ Chance float64 }

// Sample draws the number of failures before a success.
func (d *Geometric[T]) Sample(e Engine) T {
	return T(math.Floor(negativeExponential(e)/cmath.Log(1-d.Chance)) + almostHalf)
}

// Poisson is std::poisson_distribution.
type Poisson[T Integer] struct {
	Rate  float64
	Spare Spare[float64]
}

// Sample draws a value.
func (d *Poisson[T]) Sample(e Engine) T {
	const largeRate = 12
	if d.Rate >= largeRate {
		return T(d.reject(e) + almostHalf)
	}
	var count T
	for product, least := Canonical[float64](e), cmath.Exp(-d.Rate); product > least; count++ {
		product *= Canonical[float64](e)
	}
	return count
}

// reject is the rejection method in chapter X of Devroye's "Non-Uniform Random Variate Generation".
func (d *Poisson[T]) reject(e Engine) float64 {
	mode := math.Floor(d.Rate)
	reach := math.Round(max(6, min(mode, math.Sqrt(2*mode*cmath.Log(32*mode/(math.Pi/4))))))
	width := 2*mode + reach
	leftArea := math.Sqrt(mode) * math.Sqrt(math.Pi/2)
	bodyArea := leftArea + float64(math.Sqrt(math.Pi/4*width)*cmath.Exp(1/width))
	tailStart := bodyArea + 2 + cmath.Exp(1.0/78)
	area := tailStart + 2*width*cmath.Exp(-reach/width*(1+reach/2))/reach
	for {
		u, bound := area*Canonical[float64](e), negativeExponential(e)
		var x, weight float64
		switch {
		case u <= leftArea:
			n := d.Spare.normal(e)
			x, weight = math.Floor(float64(-math.Abs(n)*math.Sqrt(mode))-1), -n*n/2
		case u <= bodyArea:
			y := 1 + float64(math.Abs(d.Spare.normal(e))*math.Sqrt(width/2))
			if x, weight = math.Ceil(y), y*(2-y)/width; x > reach {
				continue
			}
		case u <= bodyArea+1:
			x = -1
		case u <= bodyArea+2:
		case u <= tailStart:
			x, weight = 1, 1.0/78
		default:
			y := reach - negativeExponential(e)*2*width/reach
			x, weight = math.Ceil(y), -reach/width*(1+y/2)
		}
		if x >= -mode && weight+bound-float64(x*cmath.Log(d.Rate)) <= cmath.Lgamma(mode+1)-cmath.Lgamma(x+mode+1) {
			return x + mode
		}
	}
}

// Binomial is std::binomial_distribution.
type Binomial[T Integer] struct {
	Trials T
	Chance float64
	Spare  Spare[float64]
}

// Sample draws the number of successes.
func (d *Binomial[T]) Sample(e Engine) T {
	const largeMean = 8
	trials, chance := float64(d.Trials), min(d.Chance, 1-d.Chance)
	var count float64
	if trials*chance >= largeMean {
		// Rejection serves the nearest chance with a whole mean, and waiting adds the rest.
		mean := math.Floor(trials * chance)
		count = d.reject(e, trials, mean)
		chance = (chance - mean/trials) / (1 - mean/trials)
	}
	if count += countWaits(e, trials-count, -cmath.Log(1-chance)); d.Chance > 0.5 {
		count = trials - count
	}
	return T(count)
}

// countWaits counts how many exponential waiting times fit into limit.
func countWaits(e Engine, trials, limit float64) float64 {
	count := 0.0
	for sum := 0.0; count < trials; count++ {
		if sum -= negativeExponential(e) / (trials - count); sum > limit {
			break
		}
	}
	return count
}

// reject is Devroye's rejection method for a whole mean.
func (d *Binomial[T]) reject(e Engine, trials, mean float64) float64 {
	chance, rest := mean/trials, trials-mean
	variance := mean * (1 - chance)
	above := math.Round(max(1, math.Sqrt(variance*cmath.Log(32*mean/(81*math.Pi/4*(1-chance))))))
	below := math.Round(max(1, math.Sqrt(variance*cmath.Log(32*trials*(1-chance)/(math.Pi/4*chance)))))
	spreadAbove := math.Sqrt(variance) * (1 + above/(4*mean))
	spreadBelow := math.Sqrt(variance) * (1 + below/(4*trials*(1-chance)))
	tailAbove, tailBelow := 2*spreadAbove*spreadAbove, 2*spreadBelow*spreadBelow
	first := cmath.Exp(2*above/mean) * spreadAbove * math.Sqrt(math.Pi/2)
	second := first + float64(spreadBelow*math.Sqrt(math.Pi/2))
	third := second + float64(cmath.Exp(above/(trials*(1-chance)))*tailAbove/above*cmath.Exp(-above*above/tailAbove))
	area := third + float64(tailBelow/below*cmath.Exp(-below*below/tailBelow))
	for {
		var x, bound float64
		switch u := area * Canonical[float64](e); {
		case u <= first:
			n := d.Spare.normal(e)
			if x = math.Floor(spreadAbove * math.Abs(n)); x >= above {
				continue
			}
			bound = negativeExponential(e) - n*n/2 + 2*above/mean
		case u <= second:
			n := d.Spare.normal(e)
			if spreadBelow*math.Abs(n) >= below {
				continue
			}
			x, bound = math.Floor(-spreadBelow*math.Abs(n)), negativeExponential(e)-n*n/2
		case u <= third:
			y := above - tailAbove*negativeExponential(e)/above
			x, bound = math.Floor(y), negativeExponential(e)+float64(above*(1/rest-y/tailAbove))
		default:
			y := below - tailBelow*negativeExponential(e)/below
			x, bound = math.Floor(-y), negativeExponential(e)-below*y/tailBelow
		}
		if x >= -mean && x <= rest && bound <= logFactorials(mean, rest)-logFactorials(mean+x, rest-x)+float64(x*cmath.Log(chance/(1-chance))) {
			return mean + x
		}
	}
}

func logFactorials(a, b float64) float64 { return cmath.Lgamma(a+1) + cmath.Lgamma(b+1) }

// Discrete is std::discrete_distribution.
type Discrete[T Integer] struct {
	weights []float64 `c:"48"`
	bounds  []float64 // the running sums of the shares; nil until the first draw
}

// Add appends the weight of the next value.
func (d *Discrete[T]) Add(weight float64) { d.weights = append(d.weights, weight) }

// Sample draws the index of a weight.
func (d *Discrete[T]) Sample(e Engine) T {
	if len(d.weights) < 2 {
		return 0
	}
	if d.bounds == nil {
		total, sum := 0.0, 0.0
		for _, w := range d.weights {
			total += w
		}
		for _, w := range d.weights[:len(d.weights)-1] {
			sum += w / total
			d.bounds = append(d.bounds, sum)
		}
	}
	return T(sort.SearchFloat64s(d.bounds, Canonical[float64](e)))
}
