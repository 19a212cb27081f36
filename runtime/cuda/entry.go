package cuda

import "decuda/runtime/mem"

// An entry is what a kernel's address points to once it is a void pointer.
type entry struct {
	launch func(grid, block Dim3, args mem.Ptr[mem.Void], shared uint64, stream *Stream)
}

// Entry converts a kernel to a void pointer. The function unpack launches any kernel of its type.
func Entry[K any](kernel K, unpack func(kernel K, grid, block Dim3, args mem.Ptr[mem.Void], shared uint64, stream *Stream)) mem.Void {
	return mem.Addr(&entry{func(grid, block Dim3, args mem.Ptr[mem.Void], shared uint64, stream *Stream) {
		unpack(kernel, grid, block, args, shared, stream)
	}}).Void()
}

// LaunchKernel is cudaLaunchKernel, for a kernel from [Entry].
func LaunchKernel(kernel mem.Void, grid, block Dim3, args mem.Ptr[mem.Void], shared uint64, stream *Stream) Status {
	if kernel.IsNull() {
		return record(ErrorInvalidDeviceFunction)
	}
	cfg := Config{Grid: grid, Block: block, SharedBytes: shared}
	if err := cfg.validate(""); err != nil {
		return record(err.Status)
	}
	mem.Cast[entry](kernel).At(0).launch(grid, block, args, shared, stream)
	return sticky()
}

// LaunchCooperativeKernel is [LaunchKernel] for a grid whose blocks must all be resident at once.
func LaunchCooperativeKernel(kernel mem.Void, grid, block Dim3, args mem.Ptr[mem.Void], shared uint64, stream *Stream) Status {
	if threads := block.volume(); threads > 0 && grid.volume() > int64(residentLimit(threads)) {
		return record(ErrorCooperativeLaunchTooLarge)
	}
	return LaunchKernel(kernel, grid, block, args, shared, stream)
}

// pushed carries a configuration to a kernel that is launched through a pointer, whose type has no room for it.
var pushed = make(chan Config, 1)

// PushConfig directly precedes the call of a pointer to a kernel.
func PushConfig(cfg Config) { pushed <- cfg }

// PopConfig returns what [PushConfig] was given.
func PopConfig() Config {
	select {
	case cfg := <-pushed:
		return cfg
	default:
		panic("a kernel is called through a pointer without <<<...>>>")
	}
}
