package preprocess

import (
	"maps"
	"slices"

	"decuda/internal/diag"
	"decuda/internal/object"
	"decuda/internal/source"
)

// Snapshot returns all that the runs with s have found on the disk.
func (s *FileSet) Snapshot() object.Sources {
	snapshot := object.Sources{Found: map[string]int{}}
	indices := map[*file]int{}
	for _, path := range slices.Sorted(maps.Keys(s.found)) {
		f := s.found[path]
		if _, known := indices[f]; !known {
			indices[f] = len(snapshot.Files)
			if f == nil { // only its existence mattered
				snapshot.Files = append(snapshot.Files, object.File{Name: path})
			} else {
				snapshot.Files = append(snapshot.Files, object.File{Name: f.source.Name, Text: []byte(f.source.Text)})
			}
		}
		snapshot.Found[path] = indices[f]
	}
	return snapshot
}

// Restore returns a FileSet with which the runs behind a snapshot can be repeated, whatever is on the disk now.
func Restore(snapshot object.Sources, diags *diag.List) *FileSet {
	s := &FileSet{found: map[string]*file{}, restored: true}
	files := make([]*file, len(snapshot.Files))
	for i, f := range snapshot.Files {
		files[i] = lexed(&source.File{Name: f.Name, Text: string(f.Text)}, diags)
	}
	for path, i := range snapshot.Found {
		if i >= 0 && i < len(files) {
			s.found[path] = files[i]
		}
	}
	return s
}
