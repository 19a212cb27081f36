package libc

// additive is glibc's default generator: each word is the sum of those 31 and 3 before it.
type additive struct {
	words       [31]uint32
	front, rear int
}

var generator = seedAdditive(1)

func seedAdditive(seed uint32) (g additive) {
	g.words[0], g.front = max(seed, 1), 3
	for i := 1; i < len(g.words); i++ {
		const modulus = 1<<31 - 1
		g.words[i] = uint32((16807*int64(int32(g.words[i-1]))%modulus + modulus) % modulus)
	}
	for range 310 {
		g.next()
	}
	return g
}

func (g *additive) next() int32 {
	front, rear := g.front, g.rear
	word := g.words[front] + g.words[rear]
	g.words[front] = word
	if front++; front == len(g.words) {
		front = 0
	}
	if rear++; rear == len(g.words) {
		rear = 0
	}
	g.front, g.rear = front, rear
	return int32(word >> 1)
}

// Rand is rand.
func Rand() int32 { return generator.next() }

// Random is random, which shares its state with rand.
func Random() int64 { return int64(generator.next()) }

// Srand is srand and srandom.
func Srand(seed uint32) { generator = seedAdditive(seed) }

// RandR is rand_r.
func RandR(seed *uint32) int32 {
	draw := func(bits int) int32 {
		*seed = *seed*1103515245 + 12345
		return int32(*seed >> 16 & (1<<bits - 1))
	}
	high, middle, low := draw(11), draw(10), draw(10)
	return high<<20 | middle<<10 | low
}

var state48 [3]uint16

// next48 advances POSIX's 48-bit generator.
func next48(state []uint16) uint64 {
	x := (uint64(state[2])<<32|uint64(state[1])<<16|uint64(state[0]))*0x5deece66d + 0xb
	state[0], state[1], state[2] = uint16(x), uint16(x>>16), uint16(x>>32)
	return x & (1<<48 - 1)
}

// Srand48 is srand48.
func Srand48(seed int64) { state48 = [3]uint16{0x330e, uint16(seed), uint16(seed >> 16)} }

// Drand48 is drand48.
func Drand48() float64 { return Erand48(state48[:]) }

// Erand48 is erand48.
func Erand48(state []uint16) float64 { return float64(next48(state)) * 0x1p-48 }

// Lrand48 is lrand48.
func Lrand48() int64 { return Nrand48(state48[:]) }

// Nrand48 is nrand48.
func Nrand48(state []uint16) int64 { return int64(next48(state) >> 17) }

// Mrand48 is mrand48.
func Mrand48() int64 { return int64(int32(next48(state48[:]) >> 16)) }
