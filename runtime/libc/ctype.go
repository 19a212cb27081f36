package libc

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
func isLower(c byte) bool { return c >= 'a' && c <= 'z' }
func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }
func isAlpha(c byte) bool { return isLower(c) || isUpper(c) }
func isSpace(c byte) bool { return c == ' ' || c >= '\t' && c <= '\r' }
func toLower(c byte) byte { return byte(Tolower(int32(c))) }
func toUpper(c byte) byte { return byte(Toupper(int32(c))) }

// flag returns a value for true, and 0 for false. The classes below give glibc's values.
func flag(set bool, value int32) int32 {
	if set {
		return value
	}
	return 0
}

// Tolower is tolower.
func Tolower(c int32) int32 { return c + flag(isUpper(byte(c)), 'a'-'A') }

// Toupper is toupper.
func Toupper(c int32) int32 { return c - flag(isLower(byte(c)), 'a'-'A') }

// Isalnum is isalnum.
func Isalnum(c int32) int32 { return flag(isAlpha(byte(c)) || isDigit(byte(c)), 8) }

// Isalpha is isalpha.
func Isalpha(c int32) int32 { return flag(isAlpha(byte(c)), 1024) }

// Isblank is isblank.
func Isblank(c int32) int32 { return flag(c == ' ' || c == '\t', 1) }

// Iscntrl is iscntrl.
func Iscntrl(c int32) int32 { return flag(c >= 0 && c < ' ' || c == 127, 2) }

// Isdigit is isdigit.
func Isdigit(c int32) int32 { return flag(isDigit(byte(c)), 1) }

// Isgraph is isgraph.
func Isgraph(c int32) int32 { return flag(c > ' ' && c < 127, 32768) }

// Islower is islower.
func Islower(c int32) int32 { return flag(isLower(byte(c)), 512) }

// Isprint is isprint.
func Isprint(c int32) int32 { return flag(c >= ' ' && c < 127, 16384) }

// Ispunct is ispunct.
func Ispunct(c int32) int32 { return flag(Isgraph(c) != 0 && Isalnum(c) == 0, 4) }

// Isspace is isspace.
func Isspace(c int32) int32 { return flag(isSpace(byte(c)), 8192) }

// Isupper is isupper.
func Isupper(c int32) int32 { return flag(isUpper(byte(c)), 256) }

// Isxdigit is isxdigit.
func Isxdigit(c int32) int32 { return flag(digitValue(byte(c)) < 16, 4096) }

// Isascii is isascii.
func Isascii(c int32) int32 { return flag(uint32(c) < 128, 1) }
