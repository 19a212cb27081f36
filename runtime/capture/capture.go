// Package capture writes the launches of converted kernels to a file, so that "decuda record" can replay them on a GPU
// and "decuda diff" can compare. A test switches it on:
//
//	stop := capture.Start("testdata/gain.launches")
//	err := gain.ApplyGain(cfg, samples, 0.5, n)
//	err = stop()
package capture

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"

	"decuda/runtime/cuda"
)

// A session is one capture. Its launches run one at a time.
type session struct {
	sync.Mutex
	file File
	err  error
}

var current atomic.Pointer[session]

// Start captures every launch of an exported kernel in this process, until stop is called. Then the named file is
// written, unless some launch could not be captured.
func Start(name string) (stop func() error) {
	s := &session{}
	if !current.CompareAndSwap(nil, s) {
		return func() error { return errors.New("capture: another capture was running") }
	}
	return func() error {
		current.CompareAndSwap(s, nil)
		s.Lock()
		defer s.Unlock()
		if s.err != nil {
			return s.err
		}
		return s.file.Write(name)
	}
}

// Keys of a launch's context.
type (
	capturing struct{} // present once Launch has taken it up
	replaying struct{} // holds the *Call that it repeats
)

// Wants reports whether a launch must go through [Launch]. Converted kernels call it.
func Wants(cfg cuda.Config) bool {
	return current.Load() != nil && (cfg.Context == nil || cfg.Context.Value(capturing{}) == nil)
}

// A Variable is a __constant__, __device__ or __managed__ variable that a kernel can use.
type Variable struct {
	name string
	data region
}

// Global describes a variable for [Launch]. Converted kernels call it.
func Global[T any](name string, variable *T) Variable {
	return Variable{name, regionOf(reflect.ValueOf(variable))}
}

// Launch calls a kernel and captures the launch. The arguments are the kernel's, and then any number of
// [Variable]s. Converted kernels call it.
func Launch(kernel any, name, file string, cfg cuda.Config, args ...any) error {
	if cfg.Context == nil {
		cfg.Context = context.Background()
	}
	cfg.Context = context.WithValue(cfg.Context, capturing{}, true)
	function := reflect.ValueOf(kernel)
	values := []reflect.Value{reflect.ValueOf(cfg)}
	var variables []Variable
	for _, arg := range args {
		if v, ok := arg.(Variable); ok {
			variables = append(variables, v)
		} else {
			values = append(values, reflect.ValueOf(arg))
		}
	}
	run := func() error {
		err, _ := function.Call(values)[0].Interface().(error)
		return err
	}
	s := current.Load()
	if s == nil {
		return run()
	}
	s.Lock()
	defer s.Unlock()
	if earlier, ok := cfg.Context.Value(replaying{}).(*Call); ok {
		earlier.restore(variables)
	}
	call := Call{Kernel: name, File: file, SharedBytes: cfg.SharedBytes,
		Grid: [3]uint32{cfg.Grid.X, cfg.Grid.Y, cfg.Grid.Z}, Block: [3]uint32{cfg.Block.X, cfg.Block.Y, cfg.Block.Z}}
	live, err := call.noteInputs(values[1:], variables)
	if err != nil {
		s.err = errors.Join(s.err, fmt.Errorf("capture: kernel %s: %w", name, err))
		return run()
	}
	// A launch that fails has no result to compare, and on a GPU it would spoil the later ones.
	if err := run(); err != nil {
		return err
	}
	call.noteResults(live)
	s.file.Calls = append(s.file.Calls, call)
	return nil
}
