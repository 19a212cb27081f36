// Package cublas is cuBLAS. Each routine is generic over its element
// type: Axpy is cublasSaxpy, cublasDaxpy, cublasCaxpy and cublasZaxpy. Matrices are column-major.
// Sums are taken in another order than on a GPU, so results agree to rounding.
package cublas

import (
	"sync/atomic"

	"decuda/runtime/cuda"
	"decuda/runtime/mem"
)

// Status is cublasStatus_t.
type Status = int32

// The status codes.
const (
	StatusSuccess         Status = 0
	StatusNotInitialized  Status = 1
	StatusAllocFailed     Status = 3
	StatusInvalidValue    Status = 7
	StatusArchMismatch    Status = 8
	StatusMappingError    Status = 11
	StatusExecutionFailed Status = 13
	StatusInternalError   Status = 14
	StatusNotSupported    Status = 15
	StatusLicenseError    Status = 16
)

// Operation is cublasOperation_t.
type Operation = int32

// A matrix as it is, transposed, or transposed and conjugated.
const (
	OpN Operation = iota
	OpT
	OpC
)

// FillMode is cublasFillMode_t.
type FillMode = int32

// The triangle that holds a matrix.
const (
	FillModeLower FillMode = iota
	FillModeUpper
)

// DiagType is cublasDiagType_t.
type DiagType = int32

// Whether a triangular matrix has ones on its diagonal.
const (
	DiagNonUnit DiagType = iota
	DiagUnit
)

// SideMode is cublasSideMode_t.
type SideMode = int32

// The side from which a matrix multiplies.
const (
	SideLeft SideMode = iota
	SideRight
)

// PointerMode is cublasPointerMode_t.
type PointerMode = int32

// Whether scalars are read at the call, or when the work runs.
const (
	PointerModeHost PointerMode = iota
	PointerModeDevice
)

// Math is cublasMath_t. Every mode computes in full precision here.
type Math = int32

// Handle is what a cublasHandle_t points to.
type Handle struct {
	stream *cuda.Stream
	mode   PointerMode
	math   Math
}

// Default is the handle behind the first interface of cuBLAS, which has none.
var Default = new(Handle)

var lastError atomic.Int32

// Record keeps a failure for GetError.
func Record(s Status) {
	if s != StatusSuccess {
		lastError.Store(s)
	}
}

// GetError is cublasGetError.
func GetError() Status { return lastError.Swap(StatusSuccess) }

// Create is cublasCreate.
func Create(handle **Handle) Status {
	*handle = new(Handle)
	return StatusSuccess
}

// Destroy is cublasDestroy.
func Destroy(h *Handle) Status { return h.edit(func() {}) }

func (h *Handle) edit(change func()) Status {
	if h == nil {
		return StatusNotInitialized
	}
	change()
	return StatusSuccess
}

// SetStream is cublasSetStream.
func SetStream(h *Handle, stream *cuda.Stream) Status { return h.edit(func() { h.stream = stream }) }

// GetStream is cublasGetStream.
func GetStream(h *Handle, stream **cuda.Stream) Status { return h.edit(func() { *stream = h.stream }) }

// SetPointerMode is cublasSetPointerMode.
func SetPointerMode(h *Handle, mode PointerMode) Status { return h.edit(func() { h.mode = mode }) }

// GetPointerMode is cublasGetPointerMode.
func GetPointerMode(h *Handle, mode *PointerMode) Status { return h.edit(func() { *mode = h.mode }) }

// SetMathMode is cublasSetMathMode.
func SetMathMode(h *Handle, mode Math) Status { return h.edit(func() { h.math = mode }) }

// GetMathMode is cublasGetMathMode.
func GetMathMode(h *Handle, mode *Math) Status { return h.edit(func() { *mode = h.math }) }

// run does a routine's work on the handle's stream, if its arguments are valid.
func (h *Handle) run(valid bool, work func()) Status {
	switch {
	case h == nil:
		return StatusNotInitialized
	case !valid:
		return StatusInvalidValue
	case h.stream.Do(work) != cuda.Success:
		return StatusExecutionFailed
	}
	return StatusSuccess
}

// scalar returns where the work finds a scalar argument: a graph may run it long after the call.
func scalar[T any](h *Handle, p *T) *T {
	if h == nil || h.mode == PointerModeDevice {
		return p
	}
	return new(*p)
}

// CopyMatrix is cublasSetMatrix and cublasGetMatrix.
func CopyMatrix(rows, columns, elementSize int32, from mem.Void, fromLead int32, to mem.Void, toLead int32) Status {
	cuda.StreamSynchronize(nil)
	return CopyMatrixAsync(rows, columns, elementSize, from, fromLead, to, toLead, nil)
}

// CopyMatrixAsync is CopyMatrix on a stream.
func CopyMatrixAsync(rows, columns, elementSize int32, from mem.Void, fromLead int32, to mem.Void, toLead int32, stream *cuda.Stream) Status {
	if rows < 0 || columns < 0 || elementSize <= 0 || fromLead <= 0 || toLead <= 0 {
		return StatusInvalidValue
	}
	size := uint64(elementSize)
	if rows == fromLead && rows == toLead {
		size, rows, columns = size*uint64(rows), columns, 1
	}
	if cuda.Memcpy2DAsync(to, size*uint64(toLead), from, size*uint64(fromLead), size*uint64(rows), uint64(columns), cuda.MemcpyDefault, stream) != cuda.Success {
		return StatusMappingError
	}
	return StatusSuccess
}

// CopyVector is cublasSetVector and cublasGetVector.
func CopyVector(n, elementSize int32, from mem.Void, fromStep int32, to mem.Void, toStep int32) Status {
	return CopyMatrix(1, n, elementSize, from, fromStep, to, toStep)
}

// CopyVectorAsync is CopyVector on a stream.
func CopyVectorAsync(n, elementSize int32, from mem.Void, fromStep int32, to mem.Void, toStep int32, stream *cuda.Stream) Status {
	return CopyMatrixAsync(1, n, elementSize, from, fromStep, to, toStep, stream)
}

var statusTexts = [...][2]string{
	StatusSuccess:         {"SUCCESS", "success"},
	StatusNotInitialized:  {"NOT_INITIALIZED", "the library was not initialized"},
	StatusAllocFailed:     {"ALLOC_FAILED", "the resource allocation failed"},
	StatusInvalidValue:    {"INVALID_VALUE", "an unsupported value or parameter was passed to the function"},
	StatusArchMismatch:    {"ARCH_MISMATCH", "the function requires an architectural feature absent from the device"},
	StatusMappingError:    {"MAPPING_ERROR", "an access to GPU memory space failed"},
	StatusExecutionFailed: {"EXECUTION_FAILED", "the function failed to launch on the GPU"},
	StatusInternalError:   {"INTERNAL_ERROR", "an internal operation failed"},
	StatusNotSupported:    {"NOT_SUPPORTED", "the requested functionality is not supported"},
	StatusLicenseError:    {"LICENSE_ERROR", "the requested functionality requires a license"},
}

func describe(s Status) (name, message string) {
	if uint(s) >= uint(len(statusTexts)) || statusTexts[s][0] == "" {
		return "<unknown>", "<unknown>"
	}
	return "CUBLAS_STATUS_" + statusTexts[s][0], statusTexts[s][1]
}

// GetStatusName is cublasGetStatusName.
func GetStatusName(s Status) string {
	name, _ := describe(s)
	return name
}

// GetStatusString is cublasGetStatusString.
func GetStatusString(s Status) string {
	_, message := describe(s)
	return message
}
