package output

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	manifestName    = "decuda.manifest.json"
	manifestVersion = 1
)

// A manifest lists the files that decuda wrote in one folder, so that it can tell them from the user's.
type manifest struct {
	Version int `json:"version"`
	// Files holds the hash of each file, by its path below the folder.
	Files map[string]string `json:"files"`
	// Replacing holds the earlier hashes while the files are being replaced.
	Replacing map[string]string `json:"replacing,omitempty"`
	// Users holds, for a copy of the runtime, what each converted package imports, by its path from here.
	Users map[string][]string `json:"users,omitempty"`
}

// readManifest returns the manifest of dir, which is empty if there is none.
func readManifest(dir string) (manifest, error) {
	name := filepath.Join(dir, manifestName)
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return manifest{}, nil
	}
	if err != nil {
		return manifest{}, err
	}
	var m manifest
	if err := json.Unmarshal(data, &m); err != nil {
		return manifest{}, &Refusal{fmt.Sprintf("%s is damaged: %v", name, err), "delete it, and convert with --force"}
	}
	if m.Version != manifestVersion {
		return manifest{}, &Refusal{fmt.Sprintf("%s has version %d, and this decuda reads version %d", name, m.Version, manifestVersion),
			"use the decuda that wrote it, or another folder"}
	}
	for _, file := range m.names() {
		if !filepath.IsLocal(file) {
			return manifest{}, &Refusal{fmt.Sprintf("%s lists %q, which is outside its folder", name, file), "delete it, and convert with --force"}
		}
	}
	return m, nil
}

func (m manifest) encode() []byte {
	m.Version = manifestVersion
	data, _ := json.MarshalIndent(m, "", "\t") // maps of strings always encode
	return append(data, '\n')
}

// names returns the listed files, in order.
func (m manifest) names() []string {
	var names []string
	for _, files := range []map[string]string{m.Files, m.Replacing} {
		for name := range files {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// wrote reports whether decuda gave the named file this hash.
func (m manifest) wrote(name, hash string) bool {
	return m.Files[name] == hash || m.Replacing[name] == hash
}

// hashOf ignores carriage returns, which git may add on checkout.
func hashOf(data []byte) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(string(data), "\r\n", "\n")))
	return hex.EncodeToString(sum[:16])
}
