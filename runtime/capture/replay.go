package capture

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"unsafe"

	"decuda/runtime/cuda"
	"decuda/runtime/internal/shape"
	"decuda/runtime/mem"
)

// Replay repeats the launches in the file from on the kernels as they are now, and captures them in the file to.
func Replay(kernels cuda.Kernels, from, to string) error {
	file, err := Read(from)
	if err != nil {
		return err
	}
	stop := Start(to)
	for i := 0; i < len(file.Calls) && err == nil; i++ {
		if err = file.Calls[i].replay(kernels); err != nil {
			err = fmt.Errorf("launch %d: %w", i+1, err)
		}
	}
	return errors.Join(err, stop())
}

func (c *Call) replay(kernels cuda.Kernels) error {
	kernel := kernels[c.Kernel]
	if kernel == nil || len(kernel.Params) != len(c.Args) {
		return fmt.Errorf("there is no one kernel %s with %d parameters", c.Kernel, len(c.Args))
	}
	buffers := make([][]byte, len(c.Buffers))
	for i, b := range c.Buffers {
		words := make([]uint64, len(b.Before)/8+1) // aligned for any element
		buffers[i] = unsafe.Slice((*byte)(unsafe.Pointer(&words[0])), 8*len(words))
		copy(buffers[i], b.Before)
	}
	args := make([]any, len(c.Args))
	for i, arg := range c.Args {
		value, ok := arg.as(kernel.Params[i].Type, buffers)
		if !ok {
			return fmt.Errorf("parameter %s of kernel %s has changed its type", kernel.Params[i].Name, c.Kernel)
		}
		args[i] = value.Interface()
	}
	dim := func(d [3]uint32) cuda.Dim3 { return cuda.Dim3{X: d[0], Y: d[1], Z: d[2]} }
	ctx := context.WithValue(context.Background(), replaying{}, c)
	return kernels.Launch(c.Kernel, cuda.Config{Grid: dim(c.Grid), Block: dim(c.Block), SharedBytes: c.SharedBytes, Context: ctx}, args...)
}

// as returns the argument as a value of type t, if it can be one.
func (a Arg) as(t reflect.Type, buffers [][]byte) (value reflect.Value, ok bool) {
	pointer := t.Kind() == reflect.Slice || t.Kind() == reflect.Pointer
	switch {
	case a.Value != nil && (pointer || t == voidType):
		return reflect.Zero(t), string(a.Value) == string(make([]byte, 8))
	case a.Value != nil:
		if value = reflect.New(t); !shape.HoldsPointers(t) && int(t.Size()) == len(a.Value) {
			copy(regionOf(value).bytes, a.Value)
			return value.Elem(), true
		}
		return value, false
	}
	data := buffers[a.Buffer][a.Offset:][:a.Bytes]
	switch start := unsafe.Pointer(unsafe.SliceData(data)); {
	case t == voidType:
		return reflect.ValueOf(mem.Of(data).Void()), true
	case !pointer || shape.HoldsPointers(t.Elem()):
		return value, false
	case t.Kind() == reflect.Pointer:
		return reflect.NewAt(t.Elem(), start), len(data) >= int(t.Elem().Size())
	default:
		return reflect.SliceAt(t.Elem(), start, len(data)/int(t.Elem().Size())), true
	}
}
