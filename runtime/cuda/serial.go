package cuda

import (
	"sync"
	"sync/atomic"
)

// Serial returns a configuration under which only one block runs at a time, of all such launches,
// so that code which is not handed its block can ask for it.
func (cfg Config) Serial() Config {
	cfg.serial = true
	return cfg
}

var (
	turn           sync.Mutex
	running        atomic.Pointer[Block]
	serialLaunches atomic.Uint64
)

// A Trial may run a serial launch with its blocks side by side instead, by calling run, which reports whether no block
// faulted. No other serial launch runs meanwhile. If the Trial returns false, it has undone what the kernel did.
type Trial func(kernel string, run func() bool) bool

var serialTrial Trial

// SetTrial has t called before serial launches. It serves the sanitizer, and must precede all launches.
func SetTrial(t Trial) { serialTrial = t }

// runSerial is runGrid for a serial launch.
func runSerial(cfg Config, j job) (output []message, err error) {
	if serialTrial != nil && cfg.parent == nil && !j.resident {
		sideBySide := cfg
		sideBySide.serial = false
		turn.Lock()
		passed := serialTrial(j.kernel, func() bool {
			output, err = runGrid(&sideBySide, &j)
			_, faulted := err.(*Fault)
			return !faulted
		})
		turn.Unlock()
		if passed {
			return output, err
		}
	}
	return runGrid(&cfg, &j)
}

func (b *Block) takeTurn() {
	if b.grid.cfg.serial {
		turn.Lock()
		running.Store(b)
	}
}

func (b *Block) endTurn() {
	if b.grid.cfg.serial {
		running.Store(nil)
		turn.Unlock()
	}
}

// RunningBlock returns the block that a serial launch is running, or nil.
func RunningBlock() *Block { return running.Load() }

// RunningThread returns the thread that [Block.Run] is running in a serial launch.
func RunningThread() *Thread {
	b := running.Load()
	return &b.team.threads[b.Thread]
}

// A SerialLaunch identifies a launch by [Config.Serial].
type SerialLaunch struct {
	Kernel string
	Number uint64 // which no other has
	Nested bool   // a kernel made it
}

// SerialLaunch returns the launch to which b belongs.
func (b *Block) SerialLaunch() SerialLaunch {
	return SerialLaunch{b.grid.kernel, b.grid.number, b.grid.cfg.parent != nil}
}
