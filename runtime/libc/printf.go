package libc

import "decuda/runtime/mem"

// Printf is printf.
func Printf(format string, args ...any) int32 { return Fprintf(Stdout, format, args...) }

// Fprintf is fprintf.
func Fprintf(f *File, format string, args ...any) int32 {
	return f.put(AppendFormat(make([]byte, 0, 256), format, args...))
}

// Sprintf is sprintf.
func Sprintf(buffer []int8, format string, args ...any) int32 {
	text := AppendFormat(make([]byte, 0, 256), format, args...)
	putString(asBytes(buffer), text)
	return int32(len(text))
}

// Snprintf is snprintf.
func Snprintf(buffer []int8, size uint64, format string, args ...any) int32 {
	text := AppendFormat(make([]byte, 0, 256), format, args...)
	if size > 0 {
		putString(asBytes(buffer), text[:min(uint64(len(text)), size-1)])
	}
	return int32(len(text))
}

// Asprintf is asprintf.
func Asprintf(result *mem.Ptr[int8], format string, args ...any) int32 {
	text := AppendFormat(nil, format, args...)
	*result = mem.Of(Strdup(string(text)))
	return int32(len(text))
}

// Vprintf is vprintf.
func Vprintf(format string, list VaList) int32 { return Printf(format, list.args...) }

// Vfprintf is vfprintf.
func Vfprintf(f *File, format string, list VaList) int32 { return Fprintf(f, format, list.args...) }

// Vsprintf is vsprintf.
func Vsprintf(buffer []int8, format string, list VaList) int32 {
	return Sprintf(buffer, format, list.args...)
}

// Vsnprintf is vsnprintf.
func Vsnprintf(buffer []int8, size uint64, format string, list VaList) int32 {
	return Snprintf(buffer, size, format, list.args...)
}

// Vasprintf is vasprintf.
func Vasprintf(result *mem.Ptr[int8], format string, list VaList) int32 {
	return Asprintf(result, format, list.args...)
}

// Perror is perror.
func Perror(prefix string) {
	if prefix != "" {
		prefix += ": "
	}
	Fputs(prefix+Strerror(Errno)+"\n", Stderr)
}
