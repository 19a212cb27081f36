package amd64

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"decuda/internal/gotool"
)

// The jumps are long, so that the assembler takes a second pass.
func TestJumpsToAnEmptyBlockBeforeALoopAssemble(t *testing.T) {
	var fn function
	fn.put("JEQ", "empty")
	fn.put("JLT", "empty")
	for range 100 {
		fn.put("ADDQ", "BX", "AX")
	}
	fn.label("empty")
	fn.alignLoop()
	fn.put("RET")
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "f.s"), []byte("TEXT ·f(SB), 4, $0\n"+fn.out.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := gotool.Command(ctx, dir, "tool", "asm", "-p", "main", "f.s")
	cmd.Env, cmd.WaitDelay = append(cmd.Environ(), "GOARCH=amd64"), time.Second
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, strings.TrimSpace(string(out)))
	}
}
