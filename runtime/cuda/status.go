package cuda

import "sync/atomic"

// Status is cudaError_t: the result of a runtime call.
type Status = int32

// The error state is the process's, where CUDA keeps a last error for each host thread.
var lastError, stickyError atomic.Int32

// record makes a failure the last error, and returns it.
func record(s Status) Status {
	if s != Success {
		lastError.Store(s)
	}
	return s
}

// stick records a kernel's fault. Every later call fails with the first such, until DeviceReset.
func stick(s Status) {
	stickyError.CompareAndSwap(Success, s)
}

// sticky returns the fault that has stuck, if there is one, as the result of the current call.
func sticky() Status {
	return record(stickyError.Load())
}

// GetLastError returns the latest failure and forgets it.
func GetLastError() Status { return lastError.Swap(Success) }

// PeekAtLastError returns the latest failure.
func PeekAtLastError() Status { return lastError.Load() }

// GetErrorName returns the C name of a status, such as "cudaErrorInvalidValue".
func GetErrorName(s Status) string {
	name, _ := describe(s)
	return name
}

// GetErrorString returns CUDA's message for a status, such as "invalid argument".
func GetErrorString(s Status) string {
	_, message := describe(s)
	return message
}
