package nvcc

import (
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"decuda/corpus/internal/recording"
	"decuda/runtime/capture"
)

// cxxName matches a qualified name with template arguments, and nothing that could be a statement.
var cxxName = regexp.MustCompile(`^[\pL_][\pL\pN_:]*(<[\pL\pN_:<>,*& -]*>)?$`)

// registering returns a source that includes file, and tells the replay where the kernels and variables of the launches are.
func (b Build) registering(file, name string) (string, error) {
	var symbols []string
	for _, call := range b.Replay.Calls {
		if call.File != filepath.Base(file) {
			continue
		}
		symbols = append(symbols, call.Kernel)
		for _, buffer := range call.Buffers {
			if buffer.Variable != "" {
				symbols = append(symbols, buffer.Variable)
			}
		}
	}
	if symbols == nil {
		return file, nil
	}
	slices.Sort(symbols)
	var text strings.Builder
	fmt.Fprintf(&text, "#include \"%s\"\nint decuda_register(const char *, const void *);\n", file)
	for i, symbol := range slices.Compact(symbols) {
		if !cxxName.MatchString(symbol) {
			return "", fmt.Errorf("the launches name %q, which C++ cannot", symbol)
		}
		fmt.Fprintf(&text, "static int decuda_registered%d = decuda_register(%q, (const void *)&%s);\n", i, filepath.Base(file)+" "+symbol, symbol)
	}
	return name, os.WriteFile(name, []byte(text.String()), 0o666)
}

// ReplayInput returns the standard input of a program that was built to replay the launches.
func ReplayInput(launches *capture.File) (input []byte) {
	number := func(n uint64) { input = binary.LittleEndian.AppendUint64(input, n) }
	bytes := func(data []byte) { number(uint64(len(data))); input = append(input, data...) }
	number(uint64(len(launches.Calls)))
	for _, call := range launches.Calls {
		bytes([]byte(call.Kernel))
		bytes([]byte(call.File))
		for _, extent := range slices.Concat(call.Grid[:], call.Block[:]) {
			number(uint64(extent))
		}
		number(call.SharedBytes)
		number(uint64(len(call.Buffers)))
		for _, buffer := range call.Buffers {
			typeName, size := elementOf(buffer.Layout)
			bytes([]byte(buffer.Variable))
			bytes([]byte(typeName))
			number(size)
			bytes(buffer.Before)
		}
		number(uint64(len(call.Args)))
		for _, arg := range call.Args {
			bytes(arg.Value)
			number(uint64(arg.Buffer))
			number(uint64(arg.Offset))
		}
	}
	return input
}

// elementOf returns the size of a layout's element and, if that is one number, its name in C++.
func elementOf(layout string) (name string, size uint64) {
	fields := strings.Fields(layout) // of a number: size, offset, kind and count
	if len(fields) == 0 {
		return "", 0
	}
	size, _ = strconv.ParseUint(fields[0], 10, 31) // 0 means unknown
	for _, name := range slices.Sorted(maps.Keys(recording.Numbers)) {
		if len(fields) == 4 && recording.Numbers[name] == fields[2] && name != "bool" {
			return name, size
		}
	}
	return "", size
}
