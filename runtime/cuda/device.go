package cuda

import (
	"sync"
	"sync/atomic"

	"decuda/runtime/internal/budget"
	"decuda/runtime/internal/trial"
)

const version = 13000

// sharedLimit is the most dynamic shared memory that any kernel has asked for, or 0.
var sharedLimit atomic.Int64

// settings is what a program may set and read back, though it has no other effect.
var settings = struct {
	sync.Mutex
	flags  uint32
	limits [7]uint64
}{limits: [...]uint64{1024, 8650752, 8 << 20, 0, 2048, 64, 9830400}}

// SetCapability sets the compute capability that the device reports. A program that was converted
// for another architecture than 9.0 calls it first.
func SetCapability(major, minor int32) { profile.Major, profile.Minor = major, minor }

func properties() DeviceProp {
	p, name := profile, "decuda CPU"
	p.TotalGlobalMem = budget.Bytes()
	if trial.Perturbed() {
		name = "Another device"
		p.TotalGlobalMem, p.MultiProcessorCount, p.L2CacheSize = p.TotalGlobalMem/4*3, 108, 40<<20
		p.ClockRate, p.MemoryClockRate, p.MemoryBusWidth = 1410000, 1215000, 4096
		p.PciDomainID, p.PciBusID, p.PciDeviceID, p.AsyncEngineCount = 1, 23, 4, 5
	}
	for i, c := range []byte(name) {
		p.Name[i] = int8(c)
	}
	return p
}

// answer stores the result of a query.
func answer[T any](to *T, value T) Status {
	if to == nil {
		return record(ErrorInvalidValue)
	}
	*to = value
	return Success
}

// GetDeviceCount is cudaGetDeviceCount. There is one device.
func GetDeviceCount(count *int32) Status { return answer(count, 1) }

// GetDevice is cudaGetDevice.
func GetDevice(device *int32) Status { return answer(device, 0) }

// ChooseDevice is cudaChooseDevice.
func ChooseDevice(device *int32, _ *DeviceProp) Status { return answer(device, 0) }

// SetDevice is cudaSetDevice.
func SetDevice(device int32) Status {
	if device != 0 {
		return record(ErrorInvalidDevice)
	}
	return Success
}

// GetDeviceProperties is cudaGetDeviceProperties.
func GetDeviceProperties(p *DeviceProp, device int32) Status {
	if s := SetDevice(device); s != Success {
		return s
	}
	return answer(p, properties())
}

// DeviceGetAttribute is cudaDeviceGetAttribute.
func DeviceGetAttribute(value *int32, attribute DeviceAttr, device int32) Status {
	if s := SetDevice(device); s != Success {
		return s
	}
	p := properties()
	if v, known := p.attributes()[attribute]; known {
		return answer(value, v)
	}
	return record(ErrorInvalidValue)
}

// SetDeviceFlags is cudaSetDeviceFlags.
func SetDeviceFlags(flags uint32) Status {
	settings.Lock()
	defer settings.Unlock()
	return answer(&settings.flags, flags)
}

// GetDeviceFlags is cudaGetDeviceFlags.
func GetDeviceFlags(flags *uint32) Status {
	const mapHost = 8
	settings.Lock()
	defer settings.Unlock()
	return answer(flags, settings.flags|mapHost)
}

// DeviceSetLimit is cudaDeviceSetLimit. No limit is enforced.
func DeviceSetLimit(limit int32, value uint64) Status {
	if uint(limit) >= uint(len(settings.limits)) {
		return record(ErrorUnsupportedLimit)
	}
	settings.Lock()
	defer settings.Unlock()
	return answer(&settings.limits[limit], value)
}

// DeviceGetLimit is cudaDeviceGetLimit.
func DeviceGetLimit(value *uint64, limit int32) Status {
	if uint(limit) >= uint(len(settings.limits)) {
		return record(ErrorUnsupportedLimit)
	}
	settings.Lock()
	defer settings.Unlock()
	return answer(value, settings.limits[limit])
}

// DeviceCanAccessPeer is cudaDeviceCanAccessPeer.
func DeviceCanAccessPeer(can *int32, device, peer int32) Status {
	if s := SetDevice(device | peer); s != Success {
		return s
	}
	return answer(can, 0)
}

// DeviceEnablePeerAccess is cudaDeviceEnablePeerAccess, which fails for want of a peer.
func DeviceEnablePeerAccess(peer int32, _ uint32) Status {
	if peer == 0 {
		return record(ErrorPeerAccessUnsupported)
	}
	return record(ErrorInvalidDevice)
}

// Version is cudaRuntimeGetVersion and cudaDriverGetVersion.
func Version(v *int32) Status { return answer(v, version) }

// DeviceSynchronize is cudaDeviceSynchronize: it prints what kernels printed, and reports their faults.
func DeviceSynchronize() Status { return synchronize() }

// DeviceReset is cudaDeviceReset. It clears the error state; memory and device variables keep their contents.
func DeviceReset() Status {
	synchronize()
	stickyError.Store(Success)
	lastError.Store(Success)
	return Success
}

var poweredOn = trial.Now()

// Clock is clock and clock64 in device code: real time, in cycles of the device's clock rate.
func Clock() int64 {
	return int64(trial.Now().Sub(poweredOn).Seconds() * 1e3 * float64(profile.ClockRate))
}

// FuncAttributes is cudaFuncAttributes.
type FuncAttributes struct {
	SharedSizeBytes, ConstSizeBytes, LocalSizeBytes        uint64
	MaxThreadsPerBlock, NumRegs, PtxVersion, BinaryVersion int32
	MaxDynamicSharedSizeBytes, PreferredShmemCarveout      int32
}

// FuncGetAttributes is cudaFuncGetAttributes for any kernel.
func FuncGetAttributes(attributes *FuncAttributes) Status {
	capability := 10*profile.Major + profile.Minor
	return answer(attributes, FuncAttributes{
		MaxThreadsPerBlock: profile.MaxThreadsPerBlock, NumRegs: 32, PtxVersion: capability, BinaryVersion: capability,
		MaxDynamicSharedSizeBytes: int32(dynamicSharedLimit()), PreferredShmemCarveout: -1,
	})
}

func dynamicSharedLimit() uint64 { return max(profile.SharedMemPerBlock, uint64(sharedLimit.Load())) }

// FuncSetAttribute is cudaFuncSetAttribute. A raised limit on shared memory holds for every kernel.
func FuncSetAttribute(attribute, value int32) Status {
	const maxDynamicSharedMemorySize = 8
	if attribute != maxDynamicSharedMemorySize {
		return Success
	}
	if uint64(value) > profile.SharedMemPerBlockOptin {
		return record(ErrorInvalidValue)
	}
	settings.Lock()
	defer settings.Unlock()
	sharedLimit.Store(int64(max(dynamicSharedLimit(), uint64(value))))
	return Success
}

// activeBlocks returns how many blocks fit a multiprocessor, leaving registers and static shared memory aside.
func activeBlocks(threads int32, shared uint64) int32 {
	if threads > profile.MaxThreadsPerBlock || shared > dynamicSharedLimit() {
		return 0
	}
	warps := (threads + profile.WarpSize - 1) / profile.WarpSize
	byMemory := profile.SharedMemPerMultiprocessor / (shared + profile.ReservedSharedMemPerBlock)
	return min(profile.MaxThreadsPerMultiProcessor/profile.WarpSize/warps, profile.MaxBlocksPerMultiProcessor, int32(byMemory))
}

// OccupancyMaxActiveBlocks is cudaOccupancyMaxActiveBlocksPerMultiprocessor for any kernel.
func OccupancyMaxActiveBlocks(blocks *int32, threads int32, shared uint64) Status {
	if threads <= 0 {
		return record(ErrorInvalidValue)
	}
	return answer(blocks, activeBlocks(threads, shared))
}

// OccupancyMaxPotentialBlockSize is cudaOccupancyMaxPotentialBlockSize for any kernel.
func OccupancyMaxPotentialBlockSize(blocks, threads *int32, shared uint64, limit int32) Status {
	if limit <= 0 || limit > profile.MaxThreadsPerBlock {
		limit = profile.MaxThreadsPerBlock
	}
	best := limit
	for size := limit &^ (profile.WarpSize - 1); size > 0; size -= profile.WarpSize {
		if size*activeBlocks(size, shared) > best*activeBlocks(best, shared) {
			best = size
		}
	}
	return max(answer(threads, best), answer(blocks, activeBlocks(best, shared)*properties().MultiProcessorCount))
}
