package half

// To32 returns h exactly.
func To32(h Float16) float32 { return h.Float32() }

// Add returns a + b.
func Add(a, b Float16) Float16 { return From32(a.Float32() + b.Float32()) }

// Sub returns a - b.
func Sub(a, b Float16) Float16 { return From32(a.Float32() - b.Float32()) }

// Mul returns a * b.
func Mul(a, b Float16) Float16 { return From32(a.Float32() * b.Float32()) }

// Div returns a / b.
func Div(a, b Float16) Float16 { return From32(a.Float32() / b.Float32()) }

// BTo32 returns h exactly.
func BTo32(h BFloat16) float32 { return h.Float32() }

// BAdd returns a + b.
func BAdd(a, b BFloat16) BFloat16 { return BFrom32(a.Float32() + b.Float32()) }

// BSub returns a - b.
func BSub(a, b BFloat16) BFloat16 { return BFrom32(a.Float32() - b.Float32()) }

// BMul returns a * b.
func BMul(a, b BFloat16) BFloat16 { return BFrom32(a.Float32() * b.Float32()) }

// BDiv returns a / b.
func BDiv(a, b BFloat16) BFloat16 { return BFrom32(a.Float32() / b.Float32()) }
