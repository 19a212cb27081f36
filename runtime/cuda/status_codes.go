package cuda

// The status codes, with the numbers that CUDA gives them.
const (
	Success                          Status = 0
	ErrorInvalidValue                Status = 1
	ErrorMemoryAllocation            Status = 2
	ErrorInitializationError         Status = 3
	ErrorCudartUnloading             Status = 4
	ErrorProfilerAlreadyStopped      Status = 8
	ErrorInvalidConfiguration        Status = 9
	ErrorInvalidPitchValue           Status = 12
	ErrorInvalidSymbol               Status = 13
	ErrorInvalidHostPointer          Status = 16
	ErrorInvalidDevicePointer        Status = 17
	ErrorInvalidTexture              Status = 18
	ErrorInvalidTextureBinding       Status = 19
	ErrorInvalidChannelDescriptor    Status = 20
	ErrorInvalidMemcpyDirection      Status = 21
	ErrorAddressOfConstant           Status = 22
	ErrorSynchronizationError        Status = 25
	ErrorInvalidFilterSetting        Status = 26
	ErrorInvalidNormSetting          Status = 27
	ErrorNotYetImplemented           Status = 31
	ErrorMemoryValueTooLarge         Status = 32
	ErrorInsufficientDriver          Status = 35
	ErrorCallRequiresNewerDriver     Status = 36
	ErrorInvalidSurface              Status = 37
	ErrorDuplicateVariableName       Status = 43
	ErrorDuplicateTextureName        Status = 44
	ErrorDuplicateSurfaceName        Status = 45
	ErrorDevicesUnavailable          Status = 46
	ErrorIncompatibleDriverContext   Status = 49
	ErrorMissingConfiguration        Status = 52
	ErrorPriorLaunchFailure          Status = 53
	ErrorLaunchMaxDepthExceeded      Status = 65
	ErrorLaunchFileScopedTex         Status = 66
	ErrorLaunchFileScopedSurf        Status = 67
	ErrorSyncDepthExceeded           Status = 68
	ErrorLaunchPendingCountExceeded  Status = 69
	ErrorInvalidDeviceFunction       Status = 98
	ErrorNoDevice                    Status = 100
	ErrorInvalidDevice               Status = 101
	ErrorStartupFailure              Status = 127
	ErrorInvalidKernelImage          Status = 200
	ErrorDeviceUninitialized         Status = 201
	ErrorMapBufferObjectFailed       Status = 205
	ErrorUnmapBufferObjectFailed     Status = 206
	ErrorNoKernelImageForDevice      Status = 209
	ErrorAlreadyAcquired             Status = 210
	ErrorECCUncorrectable            Status = 214
	ErrorUnsupportedLimit            Status = 215
	ErrorDeviceAlreadyInUse          Status = 216
	ErrorPeerAccessUnsupported       Status = 217
	ErrorInvalidPtx                  Status = 218
	ErrorInvalidSource               Status = 300
	ErrorFileNotFound                Status = 301
	ErrorSharedObjectSymbolNotFound  Status = 302
	ErrorSharedObjectInitFailed      Status = 303
	ErrorOperatingSystem             Status = 304
	ErrorInvalidResourceHandle       Status = 400
	ErrorIllegalState                Status = 401
	ErrorSymbolNotFound              Status = 500
	ErrorNotReady                    Status = 600
	ErrorIllegalAddress              Status = 700
	ErrorLaunchOutOfResources        Status = 701
	ErrorLaunchTimeout               Status = 702
	ErrorPeerAccessAlreadyEnabled    Status = 704
	ErrorPeerAccessNotEnabled        Status = 705
	ErrorSetOnActiveProcess          Status = 708
	ErrorContextIsDestroyed          Status = 709
	ErrorAssert                      Status = 710
	ErrorTooManyPeers                Status = 711
	ErrorHostMemoryAlreadyRegistered Status = 712
	ErrorHostMemoryNotRegistered     Status = 713
	ErrorHardwareStackError          Status = 714
	ErrorIllegalInstruction          Status = 715
	ErrorMisalignedAddress           Status = 716
	ErrorInvalidAddressSpace         Status = 717
	ErrorInvalidPc                   Status = 718
	ErrorLaunchFailure               Status = 719
	ErrorCooperativeLaunchTooLarge   Status = 720
	ErrorNotPermitted                Status = 800
	ErrorNotSupported                Status = 801
	ErrorSystemNotReady              Status = 802
	ErrorSystemDriverMismatch        Status = 803
	ErrorCompatNotSupportedOnDevice  Status = 804
	ErrorStreamCaptureUnsupported    Status = 900
	ErrorStreamCaptureInvalidated    Status = 901
	ErrorStreamCaptureMerge          Status = 902
	ErrorStreamCaptureUnmatched      Status = 903
	ErrorStreamCaptureUnjoined       Status = 904
	ErrorStreamCaptureIsolation      Status = 905
	ErrorStreamCaptureImplicit       Status = 906
	ErrorCapturedEvent               Status = 907
	ErrorStreamCaptureWrongThread    Status = 908
	ErrorTimeout                     Status = 909
	ErrorGraphExecUpdateFailure      Status = 910
	ErrorInvalidClusterSize          Status = 912
	ErrorUnknown                     Status = 999
)

// describe returns the name and the message that CUDA has for a code.
func describe(s Status) (name, message string) {
	switch s {
	case Success:
		return "cudaSuccess", "no error"
	case ErrorInvalidValue:
		return "cudaErrorInvalidValue", "invalid argument"
	case ErrorMemoryAllocation:
		return "cudaErrorMemoryAllocation", "out of memory"
	case ErrorInitializationError:
		return "cudaErrorInitializationError", "initialization error"
	case ErrorCudartUnloading:
		return "cudaErrorCudartUnloading", "driver shutting down"
	case ErrorProfilerAlreadyStopped:
		return "cudaErrorProfilerAlreadyStopped", "profiler already stopped"
	case ErrorInvalidConfiguration:
		return "cudaErrorInvalidConfiguration", "invalid configuration argument"
	case ErrorInvalidPitchValue:
		return "cudaErrorInvalidPitchValue", "invalid pitch argument"
	case ErrorInvalidSymbol:
		return "cudaErrorInvalidSymbol", "invalid device symbol"
	case ErrorInvalidHostPointer:
		return "cudaErrorInvalidHostPointer", "invalid host pointer"
	case ErrorInvalidDevicePointer:
		return "cudaErrorInvalidDevicePointer", "invalid device pointer"
	case ErrorInvalidTexture:
		return "cudaErrorInvalidTexture", "invalid texture reference"
	case ErrorInvalidTextureBinding:
		return "cudaErrorInvalidTextureBinding", "texture is not bound to a pointer"
	case ErrorInvalidChannelDescriptor:
		return "cudaErrorInvalidChannelDescriptor", "invalid channel descriptor"
	case ErrorInvalidMemcpyDirection:
		return "cudaErrorInvalidMemcpyDirection", "invalid copy direction for memcpy"
	case ErrorAddressOfConstant:
		return "cudaErrorAddressOfConstant", "invalid address of constant"
	case ErrorSynchronizationError:
		return "cudaErrorSynchronizationError", "incorrect use of __syncthreads()"
	case ErrorInvalidFilterSetting:
		return "cudaErrorInvalidFilterSetting", "linear filtering not supported for non-float type"
	case ErrorInvalidNormSetting:
		return "cudaErrorInvalidNormSetting", "read as normalized float not supported for data type"
	case ErrorNotYetImplemented:
		return "cudaErrorNotYetImplemented", "feature not yet implemented"
	case ErrorMemoryValueTooLarge:
		return "cudaErrorMemoryValueTooLarge", "memory size or pointer value too large to fit in 32 bit"
	case ErrorInsufficientDriver:
		return "cudaErrorInsufficientDriver", "CUDA driver version is insufficient for CUDA runtime version"
	case ErrorCallRequiresNewerDriver:
		return "cudaErrorCallRequiresNewerDriver", "API call is not supported in the installed CUDA driver"
	case ErrorInvalidSurface:
		return "cudaErrorInvalidSurface", "invalid surface reference"
	case ErrorDuplicateVariableName:
		return "cudaErrorDuplicateVariableName", "duplicate global variable looked up by string name"
	case ErrorDuplicateTextureName:
		return "cudaErrorDuplicateTextureName", "duplicate texture looked up by string name"
	case ErrorDuplicateSurfaceName:
		return "cudaErrorDuplicateSurfaceName", "duplicate surface looked up by string name"
	case ErrorDevicesUnavailable:
		return "cudaErrorDevicesUnavailable", "CUDA-capable device(s) is/are busy or unavailable"
	case ErrorIncompatibleDriverContext:
		return "cudaErrorIncompatibleDriverContext", "incompatible driver context"
	case ErrorMissingConfiguration:
		return "cudaErrorMissingConfiguration", "__global__ function call is not configured"
	case ErrorPriorLaunchFailure:
		return "cudaErrorPriorLaunchFailure", "unspecified launch failure in prior launch"
	case ErrorLaunchMaxDepthExceeded:
		return "cudaErrorLaunchMaxDepthExceeded", "launch would exceed maximum depth of nested launches"
	case ErrorLaunchFileScopedTex:
		return "cudaErrorLaunchFileScopedTex", "launch failed because kernel uses unsupported, file-scoped textures (texture objects are supported)"
	case ErrorLaunchFileScopedSurf:
		return "cudaErrorLaunchFileScopedSurf", "launch failed because kernel uses unsupported, file-scoped surfaces (surface objects are supported)"
	case ErrorSyncDepthExceeded:
		return "cudaErrorSyncDepthExceeded", "cudaDeviceSynchronize failed because caller's grid depth exceeds cudaLimitDevRuntimeSyncDepth"
	case ErrorLaunchPendingCountExceeded:
		return "cudaErrorLaunchPendingCountExceeded", "launch failed because launch would exceed cudaLimitDevRuntimePendingLaunchCount"
	case ErrorInvalidDeviceFunction:
		return "cudaErrorInvalidDeviceFunction", "invalid device function"
	case ErrorNoDevice:
		return "cudaErrorNoDevice", "no CUDA-capable device is detected"
	case ErrorInvalidDevice:
		return "cudaErrorInvalidDevice", "invalid device ordinal"
	case ErrorStartupFailure:
		return "cudaErrorStartupFailure", "startup failure in cuda runtime"
	case ErrorInvalidKernelImage:
		return "cudaErrorInvalidKernelImage", "device kernel image is invalid"
	case ErrorDeviceUninitialized:
		return "cudaErrorDeviceUninitialized", "invalid device context"
	case ErrorMapBufferObjectFailed:
		return "cudaErrorMapBufferObjectFailed", "mapping of buffer object failed"
	case ErrorUnmapBufferObjectFailed:
		return "cudaErrorUnmapBufferObjectFailed", "unmapping of buffer object failed"
	case ErrorNoKernelImageForDevice:
		return "cudaErrorNoKernelImageForDevice", "no kernel image is available for execution on the device"
	case ErrorAlreadyAcquired:
		return "cudaErrorAlreadyAcquired", "resource already acquired"
	case ErrorECCUncorrectable:
		return "cudaErrorECCUncorrectable", "uncorrectable ECC error encountered"
	case ErrorUnsupportedLimit:
		return "cudaErrorUnsupportedLimit", "limit is not supported on this architecture"
	case ErrorDeviceAlreadyInUse:
		return "cudaErrorDeviceAlreadyInUse", "exclusive-thread device already in use by a different thread"
	case ErrorPeerAccessUnsupported:
		return "cudaErrorPeerAccessUnsupported", "peer access is not supported between these two devices"
	case ErrorInvalidPtx:
		return "cudaErrorInvalidPtx", "a PTX JIT compilation failed"
	case ErrorInvalidSource:
		return "cudaErrorInvalidSource", "device kernel image is invalid"
	case ErrorFileNotFound:
		return "cudaErrorFileNotFound", "file not found"
	case ErrorSharedObjectSymbolNotFound:
		return "cudaErrorSharedObjectSymbolNotFound", "shared object symbol not found"
	case ErrorSharedObjectInitFailed:
		return "cudaErrorSharedObjectInitFailed", "shared object initialization failed"
	case ErrorOperatingSystem:
		return "cudaErrorOperatingSystem", "OS call failed or operation not supported on this OS"
	case ErrorInvalidResourceHandle:
		return "cudaErrorInvalidResourceHandle", "invalid resource handle"
	case ErrorIllegalState:
		return "cudaErrorIllegalState", "the operation cannot be performed in the present state"
	case ErrorSymbolNotFound:
		return "cudaErrorSymbolNotFound", "named symbol not found"
	case ErrorNotReady:
		return "cudaErrorNotReady", "device not ready"
	case ErrorIllegalAddress:
		return "cudaErrorIllegalAddress", "an illegal memory access was encountered"
	case ErrorLaunchOutOfResources:
		return "cudaErrorLaunchOutOfResources", "too many resources requested for launch"
	case ErrorLaunchTimeout:
		return "cudaErrorLaunchTimeout", "the launch timed out and was terminated"
	case ErrorPeerAccessAlreadyEnabled:
		return "cudaErrorPeerAccessAlreadyEnabled", "peer access is already enabled"
	case ErrorPeerAccessNotEnabled:
		return "cudaErrorPeerAccessNotEnabled", "peer access has not been enabled"
	case ErrorSetOnActiveProcess:
		return "cudaErrorSetOnActiveProcess", "cannot set while device is active in this process"
	case ErrorContextIsDestroyed:
		return "cudaErrorContextIsDestroyed", "context is destroyed"
	case ErrorAssert:
		return "cudaErrorAssert", "device-side assert triggered"
	case ErrorTooManyPeers:
		return "cudaErrorTooManyPeers", "peer mapping resources exhausted"
	case ErrorHostMemoryAlreadyRegistered:
		return "cudaErrorHostMemoryAlreadyRegistered", "part or all of the requested memory range is already mapped"
	case ErrorHostMemoryNotRegistered:
		return "cudaErrorHostMemoryNotRegistered", "pointer does not correspond to a registered memory region"
	case ErrorHardwareStackError:
		return "cudaErrorHardwareStackError", "hardware stack error"
	case ErrorIllegalInstruction:
		return "cudaErrorIllegalInstruction", "an illegal instruction was encountered"
	case ErrorMisalignedAddress:
		return "cudaErrorMisalignedAddress", "misaligned address"
	case ErrorInvalidAddressSpace:
		return "cudaErrorInvalidAddressSpace", "operation not supported on global/shared address space"
	case ErrorInvalidPc:
		return "cudaErrorInvalidPc", "invalid program counter"
	case ErrorLaunchFailure:
		return "cudaErrorLaunchFailure", "unspecified launch failure"
	case ErrorCooperativeLaunchTooLarge:
		return "cudaErrorCooperativeLaunchTooLarge", "too many blocks in cooperative launch"
	case ErrorNotPermitted:
		return "cudaErrorNotPermitted", "operation not permitted"
	case ErrorNotSupported:
		return "cudaErrorNotSupported", "operation not supported"
	case ErrorSystemNotReady:
		return "cudaErrorSystemNotReady", "system not yet initialized"
	case ErrorSystemDriverMismatch:
		return "cudaErrorSystemDriverMismatch", "system has unsupported display driver / cuda driver combination"
	case ErrorCompatNotSupportedOnDevice:
		return "cudaErrorCompatNotSupportedOnDevice", "forward compatibility was attempted on non supported HW"
	case ErrorStreamCaptureUnsupported:
		return "cudaErrorStreamCaptureUnsupported", "operation not permitted when stream is capturing"
	case ErrorStreamCaptureInvalidated:
		return "cudaErrorStreamCaptureInvalidated", "operation failed due to a previous error during capture"
	case ErrorStreamCaptureMerge:
		return "cudaErrorStreamCaptureMerge", "operation would result in a merge of separate capture sequences"
	case ErrorStreamCaptureUnmatched:
		return "cudaErrorStreamCaptureUnmatched", "capture was not ended in the same stream as it began"
	case ErrorStreamCaptureUnjoined:
		return "cudaErrorStreamCaptureUnjoined", "capturing stream has unjoined work"
	case ErrorStreamCaptureIsolation:
		return "cudaErrorStreamCaptureIsolation", "dependency created on uncaptured work in another stream"
	case ErrorStreamCaptureImplicit:
		return "cudaErrorStreamCaptureImplicit", "operation would make the legacy stream depend on a capturing blocking stream"
	case ErrorCapturedEvent:
		return "cudaErrorCapturedEvent", "operation not permitted on an event last recorded in a capturing stream"
	case ErrorStreamCaptureWrongThread:
		return "cudaErrorStreamCaptureWrongThread", "attempt to terminate a thread-local capture sequence from another thread"
	case ErrorTimeout:
		return "cudaErrorTimeout", "wait operation timed out"
	case ErrorGraphExecUpdateFailure:
		return "cudaErrorGraphExecUpdateFailure", "the graph update was not performed because it included changes which violated constraints specific to instantiated graph update"
	case ErrorInvalidClusterSize:
		return "cudaErrorInvalidClusterSize", "a kernel launch error has occurred due to cluster misconfiguration"
	case ErrorUnknown:
		return "cudaErrorUnknown", "unknown error"
	}
	return "unrecognized error code", "unrecognized error code"
}
