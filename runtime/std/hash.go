package std

import (
	"encoding/binary"
	"math"
	"slices"
)

// HashText is std::hash<std::string>: MurmurHash64A with libstdc++'s seed. The order of an unordered container rests on it.
func HashText(text Text) uint64 {
	const multiplier, seed = 0xc6a4a7935bd1e995, 0xc70f6907
	mix := func(n uint64) uint64 { return n ^ n>>47 }
	hash := seed ^ uint64(len(text))*multiplier
	for text != "" {
		var block [8]byte
		n := copy(block[:], text)
		word := binary.LittleEndian.Uint64(block[:])
		if n == len(block) {
			word = mix(word*multiplier) * multiplier
		}
		hash, text = (hash^word)*multiplier, text[n:]
	}
	return mix(mix(hash) * multiplier)
}

// HashFloat is std::hash<float>.
func HashFloat(x float32) uint64 {
	if x == 0 {
		return 0
	}
	return HashText(string(binary.LittleEndian.AppendUint32(nil, math.Float32bits(x))))
}

// HashDouble is std::hash<double>.
func HashDouble(x float64) uint64 {
	if x == 0 {
		return 0
	}
	return HashText(string(binary.LittleEndian.AppendUint64(nil, math.Float64bits(x))))
}

// growth is the bucket counts of a libstdc++ table that grows by insertion alone.
var growth = [...]uint64{13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697,
	1447153, 2938679, 5967347, 12117689, 24607243, 49969847, 101473717}

// BucketCount returns the number of buckets for a table that needs at least the given number.
func BucketCount(least uint64) uint64 {
	if i := slices.Index(growth[:len(growth)-1], least/2); i >= 0 && least%2 == 0 {
		return growth[i+1]
	}
	for n := max(least, 2); ; n++ {
		if isPrime(n) {
			return n
		}
	}
}

func isPrime(n uint64) bool {
	for divisor := uint64(2); divisor*divisor <= n; divisor++ {
		if n%divisor == 0 {
			return false
		}
	}
	return true
}
