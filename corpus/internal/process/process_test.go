package process

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for a program that misbehaves.
func TestMain(m *testing.M) {
	switch os.Getenv("MISBEHAVE") {
	case "memory":
		hoard := make([]byte, 128<<20)
		for i := 0; i < len(hoard); i += 4096 {
			hoard[i] = 1
		}
		time.Sleep(time.Minute)
		runtime.KeepAlive(hoard)
	case "time":
		time.Sleep(time.Minute)
	case "status":
		os.Exit(7)
	default:
		m.Run()
	}
}

func misbehave(t *testing.T, how string, limits Limits) (int, error) {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(cmd.Environ(), "MISBEHAVE="+how)
	return Run(t.Context(), cmd, limits)
}

func TestExitStatusIsNoError(t *testing.T) {
	if status, err := misbehave(t, "status", Limits{Time: time.Minute, Memory: 1 << 30}); status != 7 || err != nil {
		t.Errorf("got %d, %v", status, err)
	}
}

func TestLimits(t *testing.T) {
	for resource, limits := range map[string]Limits{"time": {Time: 50 * time.Millisecond}, "memory": {Memory: 64 << 20}} {
		t.Run(resource, func(t *testing.T) {
			if resource == "memory" && runtime.GOOS != "linux" {
				t.Skip("memory is limited on Linux only")
			}
			_, err := misbehave(t, resource, limits)
			if limit, ok := errors.AsType[*LimitError](err); !ok || limit.Resource != resource {
				t.Errorf("got %v", err)
			}
		})
	}
}
