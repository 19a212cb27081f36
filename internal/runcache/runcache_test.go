package runcache

import (
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A copier "builds" a program by copying its source.
type copier struct {
	source, absent string
	builds         atomic.Int32
}

func newCopier(t *testing.T) *copier {
	dir := t.TempDir()
	return &copier{source: filepath.Join(dir, "main.cu"), absent: filepath.Join(dir, "a.h")}
}

func (c *copier) build(_, executable string) ([]string, error) {
	c.builds.Add(1)
	data, err := os.ReadFile(c.source)
	if err != nil {
		return nil, err
	}
	return []string{c.source, c.absent}, os.WriteFile(executable, data, 0o777)
}

func save(t *testing.T, name, text string) {
	t.Helper()
	past := time.Now().Add(-time.Hour)
	if os.WriteFile(name, []byte(text), 0o666) != nil || os.Chtimes(name, past, past) != nil {
		t.Fatal("cannot write", name)
	}
}

func expect(t *testing.T, cache Cache, key string, c *copier, want string) string {
	t.Helper()
	path, err := cache.Executable(key, c.build)
	if got, _ := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	return path
}

func TestBuildsOnlyWhatChanged(t *testing.T) {
	cache, c := Cache{t.TempDir(), DefaultLimit}, newCopier(t)
	for i, step := range []struct {
		file, text, want string
		builds           int32
	}{{c.source, "1", "1", 1}, {c.source, "1", "1", 1}, {c.source, "2", "2", 2}, {c.source, "1", "1", 2}, {c.absent, "", "1", 3}} {
		save(t, step.file, step.text)
		if expect(t, cache, "k", c, step.want); c.builds.Load() != step.builds {
			t.Errorf("step %d: %d builds, want %d", i, c.builds.Load(), step.builds)
		}
	}
}

func TestConcurrentRuns(t *testing.T) {
	cache, c := Cache{t.TempDir(), DefaultLimit}, newCopier(t)
	save(t, c.source, "program")
	var group sync.WaitGroup
	for range 16 {
		group.Go(func() { expect(t, cache, "k", c, "program") })
	}
	group.Wait()
}

func TestOldFilesGoAtTheLimit(t *testing.T) {
	cache, c := Cache{t.TempDir(), 1}, newCopier(t)
	save(t, c.source, "program")
	old := expect(t, cache, "old", c, "program")
	save(t, old, "program")
	expect(t, cache, "new", c, "program")
	if _, err := os.Stat(old); err == nil {
		t.Error("the old program stays")
	}
}
