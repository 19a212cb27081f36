package int128

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

var modulus = new(big.Int).Lsh(big.NewInt(1), 128)

func (x Uint) big() *big.Int {
	n := new(big.Int).SetUint64(x.Hi)
	return n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(x.Lo))
}

func (x Int) big() *big.Int {
	if n := Uint(x).big(); x.negative() {
		return n.Sub(n, modulus)
	}
	return Uint(x).big()
}

type number[T any] interface {
	Add(T) T
	Sub(T) T
	Mul(T) T
	Div(T) T
	Rem(T) T
	Shl(uint64) T
	Shr(uint64) T
	Cmp(T) int
	Float64() float64
	Float32() float32
	big() *big.Int
}

func checkAgainstBig[T number[T]](t *testing.T, x, y T, count uint64) {
	t.Helper()
	a, b := x.big(), y.big()
	same := func(op string, got T, want *big.Int) {
		if difference := new(big.Int).Sub(got.big(), want); difference.Mod(difference, modulus).Sign() != 0 {
			t.Fatalf("%v %s %v (count %d) = %v, want %v", a, op, b, count, got.big(), want)
		}
	}
	same("+", x.Add(y), new(big.Int).Add(a, b))
	same("-", x.Sub(y), new(big.Int).Sub(a, b))
	same("*", x.Mul(y), new(big.Int).Mul(a, b))
	same("<<", x.Shl(count), new(big.Int).Lsh(a, uint(count)))
	same(">>", x.Shr(count), new(big.Int).Rsh(a, uint(count)))
	if b.Sign() != 0 {
		same("/", x.Div(y), new(big.Int).Quo(a, b))
		same("%", x.Rem(y), new(big.Int).Rem(a, b))
	}
	double, _ := new(big.Float).SetInt(a).Float64()
	single, _ := new(big.Float).SetInt(a).Float32()
	if x.Cmp(y) != a.Cmp(b) || x.Float64() != double || x.Float32() != single {
		t.Fatalf("%v against %v: Cmp %d, Float64 %v, Float32 %v", a, b, x.Cmp(y), x.Float64(), x.Float32())
	}
}

func TestArithmeticEqualsThatOfBigNumbers(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	draw := func() Uint {
		x := Uint{r.Uint64(), r.Uint64()}.Shr(r.Uint64N(128)).Shl(r.Uint64N(2) * r.Uint64N(128))
		if r.IntN(4) == 0 {
			return x.Not()
		}
		return x
	}
	for range 20000 {
		x, y, count := draw(), draw(), r.Uint64N(128)
		checkAgainstBig(t, x, y, count)
		checkAgainstBig(t, x.Int(), y.Int(), count)
	}
}
