package discover

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"decuda/corpus/internal/store"
)

const manifestVersion = 1

// A manifest amends what the search finds.
type manifest struct {
	Version int `json:"version"`
	// Programs is keyed by name, or by a pattern such as "*-cuda".
	Programs map[string]Program `json:"programs"`
}

func applyManifest(name, top string, programs []Program) ([]Program, error) {
	m, err := store.ReadJSON[manifest](name, manifestVersion)
	if err != nil {
		return nil, err
	}
	for _, pattern := range slices.Sorted(maps.Keys(m.Programs)) {
		entry, matched := m.Programs[pattern], false
		for i := range programs {
			if matches, _ := path.Match(pattern, programs[i].Name); matches || pattern == programs[i].Name { // a bad pattern matches nothing
				programs[i].amend(entry, top)
				matched = true
			}
		}
		switch {
		case matched:
		case len(entry.Files) == 0:
			return nil, fmt.Errorf(`%s: no program is named %q; give it "files" to add one`, name, pattern)
		case !filepath.IsLocal(pattern):
			return nil, fmt.Errorf("%s: the name %q is not a path below the root", name, pattern)
		default:
			p := Program{Name: pattern, Dir: top}
			p.amend(entry, top)
			programs = append(programs, p)
		}
	}
	return programs, nil
}

// amend adds the entry's flags to p, and lets the rest of the entry replace p's.
func (p *Program) amend(entry Program, top string) {
	if entry.Dir != "" {
		p.Dir = filepath.Join(top, entry.Dir)
	}
	if entry.Files != nil {
		p.Files = entry.Files
	}
	if entry.Args != nil {
		p.Args = entry.Args
	}
	p.IncludeDirs = slices.Concat(p.IncludeDirs, entry.IncludeDirs)
	p.Defines = slices.Concat(p.Defines, entry.Defines)
	p.Undefines = slices.Concat(p.Undefines, entry.Undefines)
	p.ForceIncludes = slices.Concat(p.ForceIncludes, entry.ForceIncludes)
	p.NVCCFlags = slices.Concat(p.NVCCFlags, entry.NVCCFlags)
	p.Ignore = slices.Concat(p.Ignore, entry.Ignore)
	p.IgnoreOutput = slices.Concat(p.IgnoreOutput, entry.IgnoreOutput)
	p.Rtol, p.Atol = cmp.Or(entry.Rtol, p.Rtol), cmp.Or(entry.Atol, p.Atol)
	p.Stdin, p.Skip = cmp.Or(entry.Stdin, p.Stdin), cmp.Or(entry.Skip, p.Skip)
	p.PadAllocations = p.PadAllocations || entry.PadAllocations
	p.LenientReads = p.LenientReads || entry.LenientReads
}
