package output

import (
	"bytes"
	"errors"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"strings"
)

// sourcePrefix starts the imports of the runtime in decuda's own tree.
const sourcePrefix = `"decuda/runtime/`

// copyRuntime returns the files of the named runtime packages and of those that they import, for the import path root.
func copyRuntime(runtime fs.FS, packages []string, root string) (map[string][]byte, error) {
	files := map[string][]byte{}
	seen := map[string]bool{}
	for queue := packages; len(queue) > 0; queue = queue[1:] {
		folder := queue[0]
		if seen[folder] {
			continue
		}
		seen[folder] = true
		entries, err := fs.ReadDir(runtime, folder)
		if errors.Is(err, fs.ErrNotExist) {
			continue // listed by another version of decuda
		}
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := path.Join(folder, entry.Name())
			if entry.IsDir() || strings.HasSuffix(name, "_test.go") {
				continue
			}
			data, err := fs.ReadFile(runtime, name)
			if err != nil {
				return nil, err
			}
			imported, err := runtimeImports(name, data)
			if err != nil {
				return nil, err
			}
			queue = append(queue[:len(queue):len(queue)], imported...)
			files[name] = bytes.ReplaceAll(data, []byte(sourcePrefix), []byte(`"`+root+"/"))
		}
	}
	return files, nil
}

// runtimeImports returns the folders of the runtime that a file of the runtime imports.
func runtimeImports(name string, data []byte) ([]string, error) {
	if path.Ext(name) != ".go" {
		return nil, nil
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, data, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	var folders []string
	for _, spec := range file.Imports {
		if folder, ok := strings.CutPrefix(spec.Path.Value, sourcePrefix); ok {
			folders = append(folders, strings.TrimSuffix(folder, `"`))
		}
	}
	return folders, nil
}
