package cuda

import (
	"context"
	"fmt"
	"math"
	"time"

	"decuda/runtime/program"
)

// Config is what CUDA writes between <<< and >>>.
type Config struct {
	Grid, Block Dim3
	SharedBytes uint64  // of dynamic shared memory
	Stream      *Stream // nil for the default
	// Context, if not nil, cancels the launch: blocks that have not started by then do not run.
	Context context.Context

	parent *Block // the block that launches, if a kernel does
	cover  int64  // threads along X, if the grid is to be widened
	serial bool
}

// Config1D returns the configuration of <<<blocks, threads>>>.
func Config1D(blocks, threads uint32) Config {
	return Config{Grid: Dim3{blocks, 1, 1}, Block: Dim3{threads, 1, 1}}
}

// Cover returns a configuration whose grid is widened until it has n threads along X. It stands for a loop with
// the stride of the grid, and visits memory in order where that loop would leap.
func (cfg Config) Cover(n int64) Config {
	cfg.cover = n
	return cfg
}

// Go inlines the methods that launch, which makes a kernel too large to be inlined itself. That matters: in the copy of
// a closure that inlining makes, Go inlines nothing, not even the loops over threads.

// Launch runs a kernel and waits for it. It calls work once in each goroutine that takes part, and work runs
// blocks for as long as [Block.Next] gives it one.
//
// The error is a [*ConfigError], a [*Fault] or that of the context. In a converted program it also goes
// to CUDA's error state.
func (cfg Config) Launch(kernel string, work func(*Block)) error {
	return cfg.start(&job{kernel: kernel, path: "go", work: work})
}

// EachBlock is [Config.Launch] for a kernel that keeps nothing from one block to the next. It calls run for each block.
func (cfg Config) EachBlock(kernel string, run func(*Block)) error {
	return cfg.start(&job{kernel: kernel, path: "go", work: run, eachBlock: true})
}

// LaunchResident is [Config.Launch] for a kernel whose blocks wait for each other.
func (cfg Config) LaunchResident(kernel string, work func(*Block)) error {
	return cfg.start(&job{kernel: kernel, path: "go", work: work, resident: true})
}

// A BlockRunner is a kernel that runs many blocks in one call.
type BlockRunner interface {
	// RunBlocks runs the blocks from first up to end, numbered with X fastest. Goroutines call it side by side.
	RunBlocks(block *Block, first, end int)
}

// LaunchRanges is [Config.Launch] for a BlockRunner. The profile shows path as the way in which the kernel ran.
func (cfg Config) LaunchRanges(kernel, path string, runner BlockRunner) error {
	return cfg.start(&job{kernel: kernel, path: path, runner: runner})
}

// A job is a kernel with its arguments.
type job struct {
	kernel, path string
	work         func(*Block)
	runner       BlockRunner // if work is nil
	eachBlock    bool        // work runs one block, and does not call Next
	resident     bool
}

func (cfg *Config) start(j *job) error {
	if err := cfg.validate(j.kernel); err != nil {
		if program.Running() && cfg.parent == nil {
			record(err.Status)
		}
		return err
	}
	if cfg.Stream.capturing() {
		cfg.capture(*j)
		return nil
	}
	if fault := firstFault(); fault != nil {
		return fault
	}
	if cfg.parent != nil {
		cfg.parent.endTurn()
		defer cfg.parent.takeTurn()
	}
	output, err := cfg.run(j)
	fault, _ := err.(*Fault)
	switch {
	case cfg.parent != nil:
		cfg.parent.adopt(output, fault)
	case program.Running():
		holdOutput(output)
		if fault != nil {
			reportFault(fault)
		}
	default:
		writeOutput(output)
	}
	return err
}

func (cfg *Config) run(j *job) ([]message, error) {
	if profiling {
		defer countLaunch(*j, time.Now())
	}
	if cfg.serial {
		return runSerial(*cfg, *j)
	}
	return runGrid(cfg, j)
}

// capture adds the launch to the graph that its stream is capturing.
func (cfg Config) capture(j job) {
	stream := cfg.Stream
	cfg.Stream = nil
	stream.submit(func() Status {
		Must(cfg.start(&j))
		return Success
	})
}

// A ConfigError says that CUDA refuses the shape of a launch.
type ConfigError struct {
	Kernel string
	Status Status
	Reason string
}

func (e *ConfigError) Error() string {
	return fmt.Sprintf("kernel %s: %s: %s", e.Kernel, GetErrorString(e.Status), e.Reason)
}

func (cfg *Config) validate(kernel string) *ConfigError {
	var reason string
	switch limit := max(int64(profile.SharedMemPerBlock), sharedLimit.Load()); {
	case !cfg.Grid.fits(&profile.MaxGridSize):
		reason = fmt.Sprintf("a grid of %v; each extent must be at least 1 and at most %v", cfg.Grid, profile.MaxGridSize)
	case !cfg.Block.fits(&profile.MaxThreadsDim):
		reason = fmt.Sprintf("a block of %v; each extent must be at least 1 and at most %v", cfg.Block, profile.MaxThreadsDim)
	case cfg.Block.volume() > int64(profile.MaxThreadsPerBlock):
		reason = fmt.Sprintf("a block of %d threads; the limit is %d", cfg.Block.volume(), profile.MaxThreadsPerBlock)
	case cfg.SharedBytes > uint64(limit):
		reason = fmt.Sprintf("%d bytes of shared memory; the limit is %d", cfg.SharedBytes, limit)
	case cfg.Grid.volume() > math.MaxInt:
		reason = "more blocks than this machine can count"
	default:
		return nil
	}
	return &ConfigError{kernel, ErrorInvalidValue, reason}
}

func (d Dim3) fits(limits *[3]int32) bool {
	return d.X-1 < uint32(limits[0]) && d.Y-1 < uint32(limits[1]) && d.Z-1 < uint32(limits[2])
}

func (d Dim3) volume() int64 { return int64(d.X) * int64(d.Y) * int64(d.Z) }

// at returns the position that has the number n, where X counts fastest.
func (d Dim3) at(n int) Dim3 {
	if uint(n) < uint(d.X) {
		return Dim3{X: uint32(n)}
	}
	row := n / int(d.X)
	return Dim3{uint32(n % int(d.X)), uint32(row % int(d.Y)), uint32(row / int(d.Y))}
}

// Must takes the result of a launch by the host code of a converted package. A refused launch becomes CUDA's last
// error. A fault becomes a panic, which the package's exported functions return as their error.
func Must(err error) {
	switch err := err.(type) {
	case *ConfigError:
		record(err.Status)
	case *Fault:
		if !program.Running() {
			panic(err)
		}
	}
}
