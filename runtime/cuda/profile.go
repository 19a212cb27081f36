package cuda

// DeviceProp is cudaDeviceProp.
type DeviceProp struct {
	Name                                   [256]int8
	UUID                                   UUID
	TotalGlobalMem                         uint64
	SharedMemPerBlock                      uint64
	TotalConstMem                          uint64
	MemPitch                               uint64
	TextureAlignment                       uint64
	SurfaceAlignment                       uint64
	TexturePitchAlignment                  uint64
	SharedMemPerMultiprocessor             uint64
	SharedMemPerBlockOptin                 uint64
	ReservedSharedMemPerBlock              uint64
	MaxThreadsDim                          [3]int32
	MaxGridSize                            [3]int32
	MaxTexture2D                           [2]int32
	MaxTexture3D                           [3]int32
	MaxTexture1DLayered                    [2]int32
	MaxTexture2DLayered                    [3]int32
	MaxTexture2DLinear                     [3]int32
	MaxSurface2D                           [2]int32
	MaxSurface3D                           [3]int32
	MaxThreadsPerBlock                     int32
	WarpSize                               int32
	RegsPerBlock                           int32
	ClockRate                              int32
	DeviceOverlap                          int32
	MultiProcessorCount                    int32
	KernelExecTimeoutEnabled               int32
	Integrated                             int32
	CanMapHostMemory                       int32
	ComputeMode                            int32
	MaxTexture1D                           int32
	ConcurrentKernels                      int32
	ECCEnabled                             int32
	PciBusID                               int32
	PciDeviceID                            int32
	TccDriver                              int32
	MemoryClockRate                        int32
	MemoryBusWidth                         int32
	L2CacheSize                            int32
	MaxThreadsPerMultiProcessor            int32
	AsyncEngineCount                       int32
	UnifiedAddressing                      int32
	PciDomainID                            int32
	MaxTexture1DLinear                     int32
	Major                                  int32
	Minor                                  int32
	StreamPrioritiesSupported              int32
	GlobalL1CacheSupported                 int32
	LocalL1CacheSupported                  int32
	RegsPerMultiprocessor                  int32
	ManagedMemory                          int32
	IsMultiGpuBoard                        int32
	MultiGpuBoardGroupID                   int32
	HostNativeAtomicSupported              int32
	SingleToDoublePrecisionPerfRatio       int32
	PageableMemoryAccess                   int32
	ConcurrentManagedAccess                int32
	ComputePreemptionSupported             int32
	CanUseHostPointerForRegisteredMem      int32
	CooperativeLaunch                      int32
	CooperativeMultiDeviceLaunch           int32
	HostRegisterSupported                  int32
	PageableMemoryAccessUsesHostPageTables int32
	DirectManagedMemAccessFromHost         int32
	MaxBlocksPerMultiProcessor             int32
	PersistingL2CacheMaxSize               int32
	AccessPolicyMaxWindowSize              int32
	MemoryPoolsSupported                   int32
	ClusterLaunch                          int32
	LuidDeviceNodeMask                     int32
}

// UUID is cudaUUID_t.
type UUID struct{ Bytes [16]int8 }

// profile is the device that every program sees: an H100's limits, whatever the CPU.
var profile = DeviceProp{
	MaxThreadsPerBlock:                1024,
	SharedMemPerBlock:                 49152,
	TotalConstMem:                     65536,
	WarpSize:                          32,
	MemPitch:                          2147483647,
	RegsPerBlock:                      65536,
	ClockRate:                         1980000,
	TextureAlignment:                  512,
	DeviceOverlap:                     1,
	MultiProcessorCount:               132,
	CanMapHostMemory:                  1,
	MaxTexture1D:                      131072,
	SurfaceAlignment:                  512,
	ConcurrentKernels:                 1,
	ECCEnabled:                        1,
	MemoryClockRate:                   2619000,
	MemoryBusWidth:                    5120,
	L2CacheSize:                       52428800,
	MaxThreadsPerMultiProcessor:       2048,
	AsyncEngineCount:                  3,
	UnifiedAddressing:                 1,
	TexturePitchAlignment:             32,
	MaxTexture1DLinear:                268435456,
	Major:                             9,
	StreamPrioritiesSupported:         1,
	GlobalL1CacheSupported:            1,
	LocalL1CacheSupported:             1,
	SharedMemPerMultiprocessor:        233472,
	RegsPerMultiprocessor:             65536,
	ManagedMemory:                     1,
	SingleToDoublePrecisionPerfRatio:  2,
	ConcurrentManagedAccess:           1,
	ComputePreemptionSupported:        1,
	CanUseHostPointerForRegisteredMem: 1,
	CooperativeLaunch:                 1,
	SharedMemPerBlockOptin:            232448,
	HostRegisterSupported:             1,
	MaxBlocksPerMultiProcessor:        32,
	PersistingL2CacheMaxSize:          32768000,
	AccessPolicyMaxWindowSize:         134217728,
	ReservedSharedMemPerBlock:         1024,
	MemoryPoolsSupported:              1,
	MaxThreadsDim:                     [3]int32{1024, 1024, 64},
	MaxGridSize:                       [3]int32{2147483647, 65535, 65535},
	MaxTexture2D:                      [2]int32{131072, 65536},
	MaxTexture3D:                      [3]int32{16384, 16384, 16384},
	MaxTexture1DLayered:               [2]int32{32768, 2048},
	MaxTexture2DLayered:               [3]int32{32768, 32768, 2048},
	MaxTexture2DLinear:                [3]int32{131072, 65000, 2097120},
	MaxSurface2D:                      [2]int32{131072, 65536},
	MaxSurface3D:                      [3]int32{16384, 16384, 16384},
}

// DeviceAttr is cudaDeviceAttr.
type DeviceAttr = int32

// The attributes that DeviceGetAttribute answers.
const (
	DevAttrMaxThreadsPerBlock                     DeviceAttr = 1
	DevAttrMaxBlockDimX                           DeviceAttr = 2
	DevAttrMaxBlockDimY                           DeviceAttr = 3
	DevAttrMaxBlockDimZ                           DeviceAttr = 4
	DevAttrMaxGridDimX                            DeviceAttr = 5
	DevAttrMaxGridDimY                            DeviceAttr = 6
	DevAttrMaxGridDimZ                            DeviceAttr = 7
	DevAttrMaxSharedMemoryPerBlock                DeviceAttr = 8
	DevAttrTotalConstantMemory                    DeviceAttr = 9
	DevAttrWarpSize                               DeviceAttr = 10
	DevAttrMaxPitch                               DeviceAttr = 11
	DevAttrMaxRegistersPerBlock                   DeviceAttr = 12
	DevAttrClockRate                              DeviceAttr = 13
	DevAttrTextureAlignment                       DeviceAttr = 14
	DevAttrGpuOverlap                             DeviceAttr = 15
	DevAttrMultiProcessorCount                    DeviceAttr = 16
	DevAttrKernelExecTimeout                      DeviceAttr = 17
	DevAttrIntegrated                             DeviceAttr = 18
	DevAttrCanMapHostMemory                       DeviceAttr = 19
	DevAttrComputeMode                            DeviceAttr = 20
	DevAttrMaxTexture1DWidth                      DeviceAttr = 21
	DevAttrMaxTexture2DWidth                      DeviceAttr = 22
	DevAttrMaxTexture2DHeight                     DeviceAttr = 23
	DevAttrSurfaceAlignment                       DeviceAttr = 30
	DevAttrConcurrentKernels                      DeviceAttr = 31
	DevAttrEccEnabled                             DeviceAttr = 32
	DevAttrPciBusId                               DeviceAttr = 33
	DevAttrPciDeviceId                            DeviceAttr = 34
	DevAttrTccDriver                              DeviceAttr = 35
	DevAttrMemoryClockRate                        DeviceAttr = 36
	DevAttrGlobalMemoryBusWidth                   DeviceAttr = 37
	DevAttrL2CacheSize                            DeviceAttr = 38
	DevAttrMaxThreadsPerMultiProcessor            DeviceAttr = 39
	DevAttrAsyncEngineCount                       DeviceAttr = 40
	DevAttrUnifiedAddressing                      DeviceAttr = 41
	DevAttrPciDomainId                            DeviceAttr = 50
	DevAttrTexturePitchAlignment                  DeviceAttr = 51
	DevAttrMaxTexture1DLinearWidth                DeviceAttr = 69
	DevAttrComputeCapabilityMajor                 DeviceAttr = 75
	DevAttrComputeCapabilityMinor                 DeviceAttr = 76
	DevAttrStreamPrioritiesSupported              DeviceAttr = 78
	DevAttrGlobalL1CacheSupported                 DeviceAttr = 79
	DevAttrLocalL1CacheSupported                  DeviceAttr = 80
	DevAttrMaxSharedMemoryPerMultiprocessor       DeviceAttr = 81
	DevAttrMaxRegistersPerMultiprocessor          DeviceAttr = 82
	DevAttrManagedMemory                          DeviceAttr = 83
	DevAttrIsMultiGpuBoard                        DeviceAttr = 84
	DevAttrMultiGpuBoardGroupID                   DeviceAttr = 85
	DevAttrHostNativeAtomicSupported              DeviceAttr = 86
	DevAttrSingleToDoublePrecisionPerfRatio       DeviceAttr = 87
	DevAttrPageableMemoryAccess                   DeviceAttr = 88
	DevAttrConcurrentManagedAccess                DeviceAttr = 89
	DevAttrComputePreemptionSupported             DeviceAttr = 90
	DevAttrCanUseHostPointerForRegisteredMem      DeviceAttr = 91
	DevAttrCooperativeLaunch                      DeviceAttr = 95
	DevAttrCooperativeMultiDeviceLaunch           DeviceAttr = 96
	DevAttrMaxSharedMemoryPerBlockOptin           DeviceAttr = 97
	DevAttrHostRegisterSupported                  DeviceAttr = 99
	DevAttrPageableMemoryAccessUsesHostPageTables DeviceAttr = 100
	DevAttrDirectManagedMemAccessFromHost         DeviceAttr = 101
	DevAttrMaxBlocksPerMultiprocessor             DeviceAttr = 106
	DevAttrMaxPersistingL2CacheSize               DeviceAttr = 108
	DevAttrMaxAccessPolicyWindowSize              DeviceAttr = 109
	DevAttrReservedSharedMemoryPerBlock           DeviceAttr = 111
	DevAttrMemoryPoolsSupported                   DeviceAttr = 115
	DevAttrClusterLaunch                          DeviceAttr = 120
)

func (p *DeviceProp) attributes() map[DeviceAttr]int32 {
	return map[DeviceAttr]int32{
		DevAttrMaxThreadsPerBlock:                     p.MaxThreadsPerBlock,
		DevAttrMaxBlockDimX:                           p.MaxThreadsDim[0],
		DevAttrMaxBlockDimY:                           p.MaxThreadsDim[1],
		DevAttrMaxBlockDimZ:                           p.MaxThreadsDim[2],
		DevAttrMaxGridDimX:                            p.MaxGridSize[0],
		DevAttrMaxGridDimY:                            p.MaxGridSize[1],
		DevAttrMaxGridDimZ:                            p.MaxGridSize[2],
		DevAttrMaxSharedMemoryPerBlock:                int32(p.SharedMemPerBlock),
		DevAttrTotalConstantMemory:                    int32(p.TotalConstMem),
		DevAttrWarpSize:                               p.WarpSize,
		DevAttrMaxPitch:                               int32(p.MemPitch),
		DevAttrMaxRegistersPerBlock:                   p.RegsPerBlock,
		DevAttrClockRate:                              p.ClockRate,
		DevAttrTextureAlignment:                       int32(p.TextureAlignment),
		DevAttrGpuOverlap:                             p.DeviceOverlap,
		DevAttrMultiProcessorCount:                    p.MultiProcessorCount,
		DevAttrKernelExecTimeout:                      p.KernelExecTimeoutEnabled,
		DevAttrIntegrated:                             p.Integrated,
		DevAttrCanMapHostMemory:                       p.CanMapHostMemory,
		DevAttrComputeMode:                            p.ComputeMode,
		DevAttrMaxTexture1DWidth:                      p.MaxTexture1D,
		DevAttrMaxTexture2DWidth:                      p.MaxTexture2D[0],
		DevAttrMaxTexture2DHeight:                     p.MaxTexture2D[1],
		DevAttrSurfaceAlignment:                       int32(p.SurfaceAlignment),
		DevAttrConcurrentKernels:                      p.ConcurrentKernels,
		DevAttrEccEnabled:                             p.ECCEnabled,
		DevAttrPciBusId:                               p.PciBusID,
		DevAttrPciDeviceId:                            p.PciDeviceID,
		DevAttrTccDriver:                              p.TccDriver,
		DevAttrMemoryClockRate:                        p.MemoryClockRate,
		DevAttrGlobalMemoryBusWidth:                   p.MemoryBusWidth,
		DevAttrL2CacheSize:                            p.L2CacheSize,
		DevAttrMaxThreadsPerMultiProcessor:            p.MaxThreadsPerMultiProcessor,
		DevAttrAsyncEngineCount:                       p.AsyncEngineCount,
		DevAttrUnifiedAddressing:                      p.UnifiedAddressing,
		DevAttrPciDomainId:                            p.PciDomainID,
		DevAttrTexturePitchAlignment:                  int32(p.TexturePitchAlignment),
		DevAttrMaxTexture1DLinearWidth:                p.MaxTexture1DLinear,
		DevAttrComputeCapabilityMajor:                 p.Major,
		DevAttrComputeCapabilityMinor:                 p.Minor,
		DevAttrStreamPrioritiesSupported:              p.StreamPrioritiesSupported,
		DevAttrGlobalL1CacheSupported:                 p.GlobalL1CacheSupported,
		DevAttrLocalL1CacheSupported:                  p.LocalL1CacheSupported,
		DevAttrMaxSharedMemoryPerMultiprocessor:       int32(p.SharedMemPerMultiprocessor),
		DevAttrMaxRegistersPerMultiprocessor:          p.RegsPerMultiprocessor,
		DevAttrManagedMemory:                          p.ManagedMemory,
		DevAttrIsMultiGpuBoard:                        p.IsMultiGpuBoard,
		DevAttrMultiGpuBoardGroupID:                   p.MultiGpuBoardGroupID,
		DevAttrHostNativeAtomicSupported:              p.HostNativeAtomicSupported,
		DevAttrSingleToDoublePrecisionPerfRatio:       p.SingleToDoublePrecisionPerfRatio,
		DevAttrPageableMemoryAccess:                   p.PageableMemoryAccess,
		DevAttrConcurrentManagedAccess:                p.ConcurrentManagedAccess,
		DevAttrComputePreemptionSupported:             p.ComputePreemptionSupported,
		DevAttrCanUseHostPointerForRegisteredMem:      p.CanUseHostPointerForRegisteredMem,
		DevAttrCooperativeLaunch:                      p.CooperativeLaunch,
		DevAttrCooperativeMultiDeviceLaunch:           p.CooperativeMultiDeviceLaunch,
		DevAttrMaxSharedMemoryPerBlockOptin:           int32(p.SharedMemPerBlockOptin),
		DevAttrHostRegisterSupported:                  p.HostRegisterSupported,
		DevAttrPageableMemoryAccessUsesHostPageTables: p.PageableMemoryAccessUsesHostPageTables,
		DevAttrDirectManagedMemAccessFromHost:         p.DirectManagedMemAccessFromHost,
		DevAttrMaxBlocksPerMultiprocessor:             p.MaxBlocksPerMultiProcessor,
		DevAttrMaxPersistingL2CacheSize:               p.PersistingL2CacheMaxSize,
		DevAttrMaxAccessPolicyWindowSize:              p.AccessPolicyMaxWindowSize,
		DevAttrReservedSharedMemoryPerBlock:           int32(p.ReservedSharedMemPerBlock),
		DevAttrMemoryPoolsSupported:                   p.MemoryPoolsSupported,
		DevAttrClusterLaunch:                          p.ClusterLaunch,
	}
}
