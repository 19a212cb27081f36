package std

import (
	"encoding/binary"
	"math"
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
