// Package fingerprint hashes the inputs of a piece of work, to tell whether it must be done again.
package fingerprint

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
)

// Strings returns a hash of the texts.
func Strings(texts ...string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", texts))
	return hex.EncodeToString(sum[:16])
}

// Files returns a hash of the files' contents. That a file cannot be read counts as its content.
func Files(paths []string) string {
	hashes := make([]string, len(paths))
	for i, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if data, err := os.ReadFile(path); err == nil {
			hashes[i] = fmt.Sprintf("%x", sha256.Sum256(data))
		}
	}
	return Strings(hashes...)
}
