package decuda_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"decuda"
	"decuda/internal/knobs"
)

// TestLoweringOfKernels checks that common kernels take the fast forms, and that those which wait do not.
func TestLoweringOfKernels(t *testing.T) {
	const (
		plain      = ""
		paused     = "paused["
		coroutines = "block.Run("
		widened    = "cfg.Cover("
		binned     = "cuda.Bins("
	)
	const stride = "for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) "
	for _, test := range []struct{ name, body, want string }{
		{"uniform loop", "for (int k = 0; k < n; k++) { s[t] = v[k]; __syncthreads(); v[t] += s[k]; __syncthreads(); }", plain},
		{"counter declared at the top", "int k; for (k = t; k < n; k += 64) s[k] = 0; for (k = 0; k < n; k++) __syncthreads();", plain},
		{"condition read from memory", "while (s[0] < n) { __syncthreads(); if (t == 0) s[0]++; __syncthreads(); }", plain},
		{"early return", "if (t >= n) return; s[t] = 1; __syncthreads(); if (v[t]) return; v[t] = s[0];", plain},
		{"first warp shuffles", "if (t < 32) for (int d = 16; d > 0; d /= 2) v[t] += __shfl_down_sync(~0u, v[t], d);", plain},
		{"warps part", "if (t / 32 == 1) v[t] = __shfl_sync(~0u, n + t, 1); else v[t] = __shfl_sync(~0u, t, 2);", plain},
		{"retried swap", "int old = *v, seen; do { seen = old; old = atomicCAS(v, seen, seen * 3); } while (old != seen);", plain},
		{"probing", "for (int slot = t;;) { if (atomicCAS(v + slot, 0, t) == 0) break; else slot = (slot + 1) % n; }", plain},
		{"work queue", "for (int job; (job = atomicAdd(v, 1)) < n;) v[job + 1] = t;", plain},
		{"following links", "volatile int *up = v; int at = t, next; while ((next = up[at]) != at) at = next; v[n + t] = at;", plain},
		{"search that stops early", "volatile int *found = v; for (int k = 0; k < n && !*found; k++) if (k == t) *found = 1;", plain},
		{"loaded trip count", "for (int k = 0; k < v[t]; k++) v[n + t] += __ballot_sync(__activemask(), k & 1);", paused},
		{"loaded condition", "if (v[t]) v[t] = __ballot_sync(__activemask(), n);", plain},
		{"old shuffles in two branches", "if (t % 2) v[t] = __shfl(t, 1); else v[t] = __shfl(t, 2);", plain},
		{"masks that exclude each other", "unsigned m = v[0]; if (m >> t & 1) v[t] = __any_sync(m, t); else v[t] = __any_sync(~m, n);", plain},
		{"loop over a group", "cg::thread_group g = cg::tiled_partition<8>(block); for (int d = g.size(); d; d /= 2) { s[t] += d; g.sync(); }", plain},
		{"one thread waits for the block", "if (block.thread_rank() == 0) while (atomicExch(v, 1)) {} __syncthreads(); v[t]++;", plain},
		{"one thread waits, the others go on", "if (block.thread_rank() == 0) while (!atomicOr(v, 0)) {} *v = t;", coroutines},
		{"one thread waits for a branch", "if (t < n) { if (block.thread_rank() == 0) while (!atomicOr(v, 0)) {} __syncthreads(); } else *v = 1;", coroutines},
		{"the block waits as one", "do { __syncthreads(); if (t == 0) s[0] = atomicExch(v, 1); __syncthreads(); } while (s[0]);", plain},
		{"threads leave a wait one by one", "while (!atomicOr(v + t, 0)) __syncthreads(); v[t + 1] = 1;", coroutines},
		{"spin lock", "while (atomicExch(v, 1)) {} v[1]++; atomicExch(v, 0);", coroutines},
		{"waiting for each item", "volatile int *ready = v; int k = t; while (k < n) if (ready[k]) { ready[k + 1] = 1; k += 64; }", coroutines},
		{"lanes meet across branches", "if (t % 2) v[t] = __shfl_sync(~0u, n + t, 1); else v[t] = __shfl_sync(~0u, t, 2);", coroutines},
		{"lanes meet across a choice", "v[t] = t % 2 ? __shfl_sync(~0u, n + t, 1) : __shfl_sync(~0u, t, 2);", coroutines},
		{"lanes meet across a return", "if (t % 2) { v[t] = __any_sync(~0u, t); return; } v[t] = -__any_sync(~0u, n);", coroutines},
		{"independent rounds", stride + "v[i] *= 2;", widened},
		{"rounds of a while loop", "int i = t + blockIdx.x * blockDim.x; while (i < n) { v[i]++; i += blockDim.x * gridDim.x; }", widened},
		{"rounds that share a place", stride + "v[t] += i;", plain},
		{"histogram", "atomicAdd(&v[t % n], 1);", binned},
		{"counter at a constant place", "atomicAdd(&v[1 + 2], t);", binned},
		{"histogram that is read", "atomicAdd(&v[t % n], v[n]);", plain},
	} {
		dir := t.TempDir()
		file := filepath.Join(dir, "k.cu")
		source := "#include <cooperative_groups.h>\nnamespace cg = cooperative_groups;\n" +
			"__global__ void k(int *v, int n) { __shared__ int s[64]; int t = threadIdx.x; auto block = cg::this_thread_block(); " + test.body + " }\n"
		if err := os.WriteFile(file, []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
		result, err := decuda.ConvertContext(knobs.Verifying(t.Context()), decuda.Options{Files: []string{file}, Dir: filepath.Join(dir, "out"), NoSIMD: true})
		if err != nil {
			t.Errorf("%s: %v", test.name, err)
			continue
		}
		code, err := os.ReadFile(filepath.Join(result.Dir, "k.go"))
		if err != nil {
			t.Fatal(err)
		}
		forms := slices.DeleteFunc([]string{paused, coroutines, widened, binned}, func(form string) bool { return !strings.Contains(string(code), form) })
		if got := strings.Join(forms, " "); got != test.want {
			t.Errorf("%s: the Go has %q, want %q:\n%s", test.name, got, test.want, code)
		}
	}
}
