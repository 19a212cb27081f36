package cuda

import "sync/atomic"

// sharedLimit is the most dynamic shared memory that any kernel has asked for, or 0.
var sharedLimit atomic.Int64
