package ir

// An Intrinsic is a bound function that passes must understand. Its value is the name that
// [[decuda::intrinsic("name")]] gives it in a built-in header.
type Intrinsic string

// Memory. Each keeps C's parameters, and works through its binding if no pass takes it up.
const (
	NotIntrinsic Intrinsic = ""

	Malloc        Intrinsic = "malloc"        // (bytes) void*, on either side
	Calloc        Intrinsic = "calloc"        // (count, size) void*
	Realloc       Intrinsic = "realloc"       // (void*, bytes) void*
	Free          Intrinsic = "free"          // (void*)
	Memcpy        Intrinsic = "memcpy"        // (dst, src, bytes) void*; also memmove
	Memset        Intrinsic = "memset"        // (dst, byte, bytes) void*
	DeviceMalloc  Intrinsic = "deviceMalloc"  // (void**, bytes) status: cudaMalloc
	ManagedMalloc Intrinsic = "managedMalloc" // (void**, bytes, flags) status
	PinnedMalloc  Intrinsic = "pinnedMalloc"  // (void**, bytes[, flags]) status: cudaMallocHost, cudaHostAlloc
	DeviceFree    Intrinsic = "deviceFree"    // (void*) status: cudaFree, cudaFreeHost
	DeviceMemcpy  Intrinsic = "deviceMemcpy"  // (dst, src, bytes, kind[, stream]) status
	DeviceMemset  Intrinsic = "deviceMemset"  // (dst, byte, bytes[, stream]) status
	Synchronize   Intrinsic = "synchronize"   // of the device, a stream or an event
)

// Threads. Lowering turns a read of a bound variable with one of the first four into a call with no arguments.
const (
	ThreadIdx Intrinsic = "threadIdx"
	BlockIdx  Intrinsic = "blockIdx"
	BlockDim  Intrinsic = "blockDim"
	GridDim   Intrinsic = "gridDim"
	Barrier   Intrinsic = "barrier"
)
