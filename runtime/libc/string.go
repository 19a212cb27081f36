package libc

import (
	"bytes"
	"errors"
	"strings"

	"decuda/runtime/mem"
)

var (
	errNullString   = errors.New("a null pointer is used as a string")
	errUnterminated = errors.New("a string has no terminating zero within its object")
)

// chars returns the memory from p to the end of its object.
func chars(p mem.Ptr[int8]) []byte {
	if p.IsNull() {
		panic(errNullString)
	}
	return asBytes(p.Slice())
}

// terminated returns the string at the start of an object, without its zero.
func terminated(b []byte) []byte {
	n := bytes.IndexByte(b, 0)
	switch {
	case b == nil:
		panic(errNullString)
	case n < 0:
		panic(errUnterminated)
	}
	return b[:n]
}

// limited is terminated for functions that look at no more than limit bytes.
func limited(b []byte, limit uint64) []byte {
	if limit <= uint64(len(b)) && bytes.IndexByte(b[:limit], 0) < 0 {
		return b[:limit]
	}
	return terminated(b)
}

// putString stores a string and its zero.
func putString[S string | []byte](to []byte, s S) {
	to = sized(to, len(s)+1)
	to[copy(to, s)] = 0
}

// at returns a pointer to s[i], or null for a negative i.
func at(s mem.Ptr[int8], i int) mem.Ptr[int8] {
	if i < 0 {
		return mem.Ptr[int8]{}
	}
	return s.Add(i)
}

// Strlen is strlen.
func Strlen(s []int8) uint64 { return uint64(len(terminated(asBytes(s)))) }

// Strnlen is strnlen.
func Strnlen(s []int8, limit uint64) uint64 { return uint64(len(limited(asBytes(s), limit))) }

// difference subtracts the first bytes that differ, as glibc's comparisons do. A zero follows each operand.
func difference[S string | []byte](a, b S) int32 {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return int32(a[i]) - int32(b[i])
		}
	}
	switch {
	case len(a) > len(b):
		return int32(a[len(b)])
	case len(a) < len(b):
		return -int32(b[len(a)])
	}
	return 0
}

func lowered[S string | []byte](s S) []byte {
	b := make([]byte, len(s))
	for i := range b {
		b[i] = toLower(s[i])
	}
	return b
}

// Strcmp is strcmp.
func Strcmp(a, b string) int32 { return difference(a, b) }

// Strcasecmp is strcasecmp.
func Strcasecmp(a, b string) int32 { return difference(lowered(a), lowered(b)) }

// Strncmp is strncmp.
func Strncmp(a, b []int8, limit uint64) int32 {
	return difference(limited(asBytes(a), limit), limited(asBytes(b), limit))
}

// Strncasecmp is strncasecmp.
func Strncasecmp(a, b []int8, limit uint64) int32 {
	return difference(lowered(limited(asBytes(a), limit)), lowered(limited(asBytes(b), limit)))
}

// span counts the leading characters that are in a set, or that are not.
func span(s []byte, set string, in bool) int {
	for i, c := range s {
		if c == 0 || strings.IndexByte(set, c) >= 0 != in {
			return i
		}
	}
	return len(terminated(s))
}

// Strspn is strspn.
func Strspn(s []int8, accepted string) uint64 { return uint64(span(asBytes(s), accepted, true)) }

// Strcspn is strcspn.
func Strcspn(s []int8, rejected string) uint64 { return uint64(span(asBytes(s), rejected, false)) }

// Strchr is strchr.
func Strchr(s mem.Ptr[int8], c int32) mem.Ptr[int8] {
	b := chars(s)
	if i := span(b, string([]byte{byte(c)}), false); b[i] == byte(c) {
		return s.Add(i)
	}
	return mem.Ptr[int8]{}
}

// Strrchr is strrchr.
func Strrchr(s mem.Ptr[int8], c int32) mem.Ptr[int8] {
	b := terminated(chars(s))
	return at(s, bytes.LastIndexByte(b[:len(b)+1], byte(c)))
}

// Strpbrk is strpbrk.
func Strpbrk(s mem.Ptr[int8], accepted string) mem.Ptr[int8] {
	b := chars(s)
	if i := span(b, accepted, false); b[i] != 0 {
		return s.Add(i)
	}
	return mem.Ptr[int8]{}
}

// Strstr is strstr.
func Strstr(s mem.Ptr[int8], part string) mem.Ptr[int8] {
	return at(s, bytes.Index(terminated(chars(s)), []byte(part)))
}

// Strcasestr is strcasestr.
func Strcasestr(s mem.Ptr[int8], part string) mem.Ptr[int8] {
	return at(s, bytes.Index(lowered(terminated(chars(s))), lowered(part)))
}

// Strcpy is strcpy.
func Strcpy(to mem.Ptr[int8], from string) mem.Ptr[int8] {
	putString(chars(to), from)
	return to
}

// Stpcpy is stpcpy.
func Stpcpy(to mem.Ptr[int8], from string) mem.Ptr[int8] { return Strcpy(to, from).Add(len(from)) }

// Strncpy is strncpy.
func Strncpy(to mem.Ptr[int8], from []int8, size uint64) mem.Ptr[int8] {
	b := sized(chars(to), int(size))
	clear(b[copy(b, limited(asBytes(from), size)):])
	return to
}

// Strcat is strcat.
func Strcat(to mem.Ptr[int8], from string) mem.Ptr[int8] {
	b := chars(to)
	putString(b[len(terminated(b)):], from)
	return to
}

// Strncat is strncat.
func Strncat(to mem.Ptr[int8], from []int8, limit uint64) mem.Ptr[int8] {
	return Strcat(to, string(limited(asBytes(from), limit)))
}

// Strdup is strdup.
func Strdup(s string) []int8 {
	duplicate := make([]int8, len(s)+1)
	copy(asBytes(duplicate), s)
	return duplicate
}

// Strndup is strndup.
func Strndup(s []int8, limit uint64) []int8 { return Strdup(string(limited(asBytes(s), limit))) }

var strtokRest mem.Ptr[int8]

// Strtok is strtok.
func Strtok(s mem.Ptr[int8], separators string) mem.Ptr[int8] {
	return StrtokR(s, separators, &strtokRest)
}

// StrtokR is strtok_r.
func StrtokR(s mem.Ptr[int8], separators string, rest *mem.Ptr[int8]) mem.Ptr[int8] {
	if s.IsNull() {
		s = *rest
	}
	*rest = s.Add(span(chars(s), separators, true))
	if *rest.Ref() == 0 {
		return mem.Ptr[int8]{}
	}
	token := Strsep(rest, separators)
	if rest.IsNull() {
		*rest = Strchr(token, 0)
	}
	return token
}

// Strsep is strsep.
func Strsep(rest *mem.Ptr[int8], separators string) mem.Ptr[int8] {
	token := *rest
	if token.IsNull() {
		return token
	}
	if *rest = Strpbrk(token, separators); !rest.IsNull() {
		*rest.Ref() = 0
		*rest = rest.Add(1)
	}
	return token
}
