package libc

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"decuda/runtime/mem"
)

func sprintf(format string, args ...any) string { return string(AppendFormat(nil, format, args...)) }

// calls repeats each kind of call in testdata/glibc.c.
var calls = map[string]func(format, input string) string{
	"int": func(format, input string) string {
		n, _ := strconv.ParseInt(input, 10, 32)
		return sprintf(format, int32(n))
	},
	"float": func(format, input string) string {
		x, _ := strconv.ParseFloat(input, 64)
		return sprintf(format, x)
	},
	"parse": func(_, input string) string {
		var a, b, c mem.Ptr[int8]
		text := mem.CString(input)
		n, u, x := Strtol(text, &a, 0), Strtoul(text, &b, 16), Strtod(text, &c)
		return sprintf("%ld|%s|%lu|%s|%a|%s", n, a, u, b, x, c)
	},
	"scan": func(format, input string) string {
		n, word, x := new(int32), make([]int8, 16), mem.Make[float32](1)
		count := Sscanf(input, format, n, word, x)
		return sprintf("%d|%d|%s|%g", count, *n, word, float64(*x.At(0)))
	},
	"random": func(_, input string) string {
		seed := uint32(Atol(input))
		Srand(seed)
		Srand48(int64(seed))
		return sprintf("%d %d %d %a %ld %ld", Rand(), Rand(), RandR(&seed), Drand48(), Lrand48(), Mrand48())
	},
}

func TestAgainstGlibc(t *testing.T) {
	table, err := os.ReadFile("testdata/glibc.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if got := calls[fields[0]](fields[1], fields[2]); got != fields[3] {
			t.Errorf("%s %q of %q = %q, want %q", fields[0], fields[1], fields[2], got, fields[3])
		}
	}
}

func TestOverrunsFault(t *testing.T) {
	path := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(path, []byte("0123456789"), 0o600); err != nil {
		t.Fatal(err)
	}
	f := Fopen(path, "r")
	defer Fclose(f)
	for name, overrun := range map[string]func(){
		"sprintf":           func() { Sprintf(make([]int8, 3), "%d", 123) },
		"strcat":            func() { Strcat(mem.CString("ab"), "c") },
		"unterminated":      func() { Strlen([]int8{'a'}) },
		"double into float": func() { Sscanf("1", "%lf", new(float32)) },
		"fread":             func() { Fread(mem.Make[byte](4).Void(), 1, 5, f) },
		"null file":         func() { Fgetc(nil) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if _, faulted := recover().(error); !faulted {
					t.Error("no fault")
				}
			}()
			overrun()
		})
	}
}

func TestSmallStructsPrintAsIntegers(t *testing.T) {
	type half struct{ bits uint16 }
	if got := sprintf("%x %x", half{0x5000}, struct{ x, y half }{half{1}, half{2}}); got != "5000 20001" {
		t.Errorf("got %q", got)
	}
}

func TestVaArgConverts(t *testing.T) {
	list := VaStart(int32(-1), "text", []int8{'a', 0}, 2.5)
	got := sprintf("%u %s %s %g", VaArg[uint32](&list), VaArg[mem.Ptr[int8]](&list), VaArg[mem.Void](&list), VaArg[float64](&list))
	if want := "4294967295 text a 2.5"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
