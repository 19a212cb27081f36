package cuda

import (
	"fmt"
	"sync/atomic"
)

var cacheConfig atomic.Int32

// DeviceSetCacheConfig is cudaDeviceSetCacheConfig. The choice is only remembered.
func DeviceSetCacheConfig(config int32) Status {
	cacheConfig.Store(config)
	return Success
}

// DeviceGetCacheConfig is cudaDeviceGetCacheConfig.
func DeviceGetCacheConfig(config *int32) Status { return answer(config, cacheConfig.Load()) }

// DeviceGetPCIBusID is cudaDeviceGetPCIBusId.
func DeviceGetPCIBusID(text []int8, size, device int32) Status {
	p := properties()
	id := fmt.Appendf(nil, "%04X:%02X:%02X.0\x00", p.PciDomainID, p.PciBusID, p.PciDeviceID)
	if int(size) < len(id) {
		return record(ErrorInvalidValue)
	}
	for i, c := range id {
		text[i] = int8(c)
	}
	return SetDevice(device)
}
