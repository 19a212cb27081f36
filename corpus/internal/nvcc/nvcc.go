// Package nvcc builds an original program so that it reports its downloads.
package nvcc

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"decuda/corpus/internal/process"
	"decuda/corpus/internal/recording"
	"decuda/runtime/capture"
)

//go:embed shim
var shim embed.FS

// ErrNotFound says that nvcc is not on the path.
var ErrNotFound = errors.New("nvcc is not on the PATH; recording needs the CUDA toolkit and a GPU")

// A Build is one program to compile.
type Build struct {
	Dir     string // where relative paths start
	Files   []string
	Flags   recording.Flags
	Extra   []string // the user's own flags for nvcc
	Scratch string   // an empty folder
	Limits  process.Limits
	// Replay, if not nil, holds launches of the files' kernels. The program then repeats those; see ReplayInput.
	Replay *capture.File
}

// A Program is a compiled original.
type Program struct {
	Executable string
	Flags      []string
	Headers    []string // all that it includes from outside the system's folders
}

// Run compiles and links.
func (b Build) Run(ctx context.Context) (*Program, error) {
	if err := os.CopyFS(b.Scratch, shim); err != nil {
		return nil, err
	}
	for {
		p, err := b.run(ctx)
		i := slices.IndexFunc(remedies, func(r remedy) bool {
			return err != nil && strings.Contains(err.Error(), r.complaint) && !slices.Contains(b.Extra, r.flag)
		})
		if i < 0 {
			return p, err
		}
		b.Extra = append(slices.Clip(b.Extra), remedies[i].flag)
	}
}

// A remedy is a flag that nvcc needs for something that converts without one.
type remedy struct{ complaint, flag string }

var remedies = []remedy{
	{"requires separate compilation", "-rdc=true"}, // a kernel launches another
	{"omp_", "-lgomp"}, // without -fopenmp there is one thread, as in a conversion
}

func (b Build) run(ctx context.Context) (*Program, error) {
	p := &Program{Executable: filepath.Join(b.Scratch, "original"), Flags: b.commonFlags()}
	link := []string{"-o", p.Executable, filepath.Join(b.Scratch, "shim", "decuda_record.cpp"),
		"-Xlinker", "--wrap=time,--wrap=_ZNSt13random_device9_M_getvalEv"}
	if b.Replay != nil {
		link = append(link, filepath.Join(b.Scratch, "shim", "decuda_replay.cpp"))
	}
	headers := make([][]string, len(b.Files))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range b.Files {
		object := filepath.Join(b.Scratch, fmt.Sprint(i, ".o"))
		link = append(link, object)
		group.Go(func() (err error) {
			headers[i], err = b.compile(groupCtx, p.Flags, file, object)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	p.Headers = slices.Concat(headers...)
	slices.Sort(p.Headers)
	p.Headers = slices.Compact(p.Headers)
	return p, b.nvcc(ctx, slices.Concat(b.targetFlags(), link, librariesFor(p.Headers), b.Extra))
}

func (b Build) targetFlags() []string {
	flags := []string{"-w", fmt.Sprint("-arch=sm_", b.Flags.Arch)}
	// Device code may call across files.
	if len(slices.DeleteFunc(slices.Clone(b.Files), func(file string) bool { return filepath.Ext(file) != ".cu" })) > 1 {
		flags = append(flags, "-rdc=true")
	}
	return flags
}

func (b Build) commonFlags() []string {
	flags := append(b.targetFlags(), "--extended-lambda", "--expt-relaxed-constexpr")
	if b.Flags.StrictFP {
		flags = append(flags, "-fmad=false")
	}
	for _, group := range []struct {
		flag   string
		values []string
	}{{"-I", b.Flags.IncludeDirs}, {"-D", b.Flags.Defines}, {"-U", b.Flags.Undefines}, {"--pre-include=", b.Flags.ForceIncludes}} {
		for _, value := range group.values {
			flags = append(flags, group.flag+strings.ReplaceAll(value, ",", `\,`)) // nvcc splits at commas
		}
	}
	return append(flags, b.Extra...)
}

// shellActive finds what a shell acts on within double quotes, which is how nvcc passes paths to its tools.
var shellActive = regexp.MustCompile("[$`\"\n]")

// compile compiles one file, and returns the headers that it includes.
func (b Build) compile(ctx context.Context, flags []string, file, object string) ([]string, error) {
	path := file
	if !filepath.IsAbs(file) {
		path = filepath.Join(b.Dir, file)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(file, "-") {
		file = "./" + file
	}
	for _, path := range slices.Concat([]string{file}, b.Flags.IncludeDirs, b.Flags.ForceIncludes) {
		if shellActive.MatchString(path) {
			return nil, fmt.Errorf("nvcc would let a shell interpret the name %q; rename it", path)
		}
	}
	compiled := file
	if b.Replay != nil {
		if compiled, err = b.registering(file, object+".cu"); err != nil {
			return nil, err
		}
		flags = append(slices.Clip(flags), "-I.")
	}
	args := slices.Concat(flags, []string{"-c", compiled, "-o", object, "-MMD", "-MF", object + ".d"})
	// A file that has nothing to do with CUDA may use the names of its headers for other things.
	if filepath.Ext(file) == ".cu" || strings.Contains(string(text), "cuda") {
		args = append([]string{"--pre-include", filepath.Join(b.Scratch, "shim", "decuda_record.h")}, args...)
	}
	if err := b.nvcc(ctx, args); err != nil {
		return nil, err
	}
	rule, err := os.ReadFile(object + ".d")
	return prerequisites(string(rule)), err
}

// prerequisites returns the files that a make rule depends on.
func prerequisites(rule string) (files []string) {
	_, list, _ := strings.Cut(rule, ": ")
	for word := range strings.FieldsSeq(strings.NewReplacer("\\\n", " ", `\ `, "\x00").Replace(list)) {
		files = append(files, strings.ReplaceAll(word, "\x00", " "))
	}
	return files
}

func librariesFor(headers []string) (flags []string) {
	for _, library := range []string{"cublas", "curand", "cufft"} {
		if slices.ContainsFunc(headers, func(header string) bool {
			return slices.Contains([]string{library + ".h", library + "_v2.h"}, filepath.Base(header))
		}) {
			flags = append(flags, "-l"+library)
		}
	}
	return flags
}

func (b Build) nvcc(ctx context.Context, args []string) error {
	messages := &process.Head{Limit: 4 << 10}
	cmd := exec.Command("nvcc", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.Dir, messages, messages
	status, err := process.Run(ctx, cmd, b.Limits)
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return ErrNotFound
	case err == nil && status != 0:
		return fmt.Errorf("nvcc rejects the original:\n%s", messages)
	}
	return err
}

// A Device is the GPU on which a program would run.
type Device struct {
	Name string
	Arch int
	CUDA string // the version of the runtime
}

// Device asks the program for its GPU. The error is CUDA's reason for having none.
func (p *Program) Device(ctx context.Context, limits process.Limits) (Device, error) {
	reply := &process.Head{Limit: 4 << 10}
	cmd := exec.Command(p.Executable)
	cmd.Dir, cmd.Stdout, cmd.Stderr = filepath.Dir(p.Executable), reply, reply
	cmd.Env = append(cmd.Environ(), "DECUDA_PROBE=1")
	status, err := process.Run(ctx, cmd, limits)
	if err != nil {
		return Device{}, err
	}
	var d Device
	if _, err := fmt.Sscan(reply.String(), &d.Arch, &d.CUDA); status != 0 || err != nil {
		return Device{}, errors.New(reply.String())
	}
	_, d.Name, _ = strings.Cut(reply.String(), d.CUDA+" ")
	return d, nil
}
