package libc

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"decuda/runtime/mem"
)

// Paths is the part of glob_t that programs read.
type Paths struct {
	Count uint64
	Names mem.Ptr[mem.Ptr[int8]]
}

// Glob is glob, for the flags that <glob.h> defines.
func Glob(pattern string, flags int32, found *Paths) int32 {
	const keepPattern, appending, noMatch = 16, 32, 3
	var names []mem.Ptr[int8]
	if flags&appending != 0 && found.Count > 0 {
		names = found.Names.Span(int(found.Count))
	}
	matches := matchesOf(pattern)
	if len(matches) == 0 && flags&keepPattern != 0 {
		matches = []string{pattern}
	}
	for _, name := range matches {
		names = append(names, mem.Of(Strdup(name)))
	}
	*found = Paths{uint64(len(names)), mem.Of(append(names, mem.Ptr[int8]{}))}
	return flag(len(matches) == 0, noMatch)
}

// matchesOf is filepath.Glob by the shell's rules: names keep the pattern's spelling, and only a dot matches a first dot.
func matchesOf(pattern string) []string {
	dir, last := filepath.Split(pattern)
	dirs := []string{dir}
	if strings.ContainsAny(dir, "*?[") {
		dirs = matchesOf(strings.TrimRight(dir, "/"))
		for i := range dirs {
			dirs[i] += "/"
		}
	}
	var matches []string
	for _, dir := range dirs {
		if !strings.ContainsAny(last, "*?[") {
			if Access(dir+last, 0) == 0 {
				matches = append(matches, dir+last)
			}
			continue
		}
		entries, _ := os.ReadDir(dir + ".") // What cannot be read has no matches.
		for _, entry := range entries {
			hidden := entry.Name()[0] == '.' && last[0] != '.'
			if ok, _ := filepath.Match(strings.ReplaceAll(last, "[!", "[^"), entry.Name()); ok && !hidden {
				matches = append(matches, dir+entry.Name())
			}
		}
	}
	slices.Sort(matches)
	return matches
}
