// Command release builds the archives of a release, and their checksums:
//
//	go run ./internal/release [DIR]
//
// Run it at the root of the repository. DIR is "dist" by default.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"decuda"
	"decuda/internal/gotool"
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := release(cmp.Or(flag.Arg(0), "dist")); err != nil {
		log.Fatal(err)
	}
}

func release(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			name, data, err := archive(system, arch)
			if err != nil {
				return fmt.Errorf("%s/%s: %w", system, arch, err)
			}
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
				return err
			}
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
			log.Println(filepath.Join(dir, name))
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o666)
}

// archive builds decuda for one platform, and packs it with its manual.
func archive(system, arch string) (name string, data []byte, err error) {
	scratch, err := os.MkdirTemp("", "decuda-release-")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(scratch)) }()
	name = fmt.Sprintf("decuda-%s-%s-%s", decuda.Version, system, arch)
	if err := stage(filepath.Join(scratch, name), system, arch); err != nil {
		return "", nil, err
	}
	pack, extension := packTar, ".tar.gz"
	if system == "windows" {
		pack, extension = packZip, ".zip"
	}
	var packed bytes.Buffer
	err = pack(&packed, os.DirFS(scratch))
	return name + extension, packed.Bytes(), err
}

func stage(dir, system, arch string) error {
	if err := os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	build := exec.Command("go", gotool.BuildArgs(dir+string(filepath.Separator), "./cmd/decuda")...)
	build.Env = append(build.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	build.Stderr = os.Stderr
	return cmp.Or(build.Run(), os.WriteFile(filepath.Join(dir, "README.md"), readme, 0o666))
}

func packTar(out io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(out)
	w := tar.NewWriter(compressed)
	return cmp.Or(w.AddFS(files), w.Close(), compressed.Close())
}

func packZip(out io.Writer, files fs.FS) error {
	w := zip.NewWriter(out)
	return cmp.Or(w.AddFS(files), w.Close())
}
