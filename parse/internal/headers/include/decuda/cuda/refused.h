// The parts of the runtime API that stay out.
#pragma once

#each f in IpcGetMemHandle IpcOpenMemHandle IpcCloseMemHandle IpcGetEventHandle IpcOpenEventHandle MemPoolExportPointer MemPoolImportPointer MemPoolExportToShareableHandle MemPoolImportFromShareableHandle
[[decuda::unsupported("sharing memory between processes", "convert the kernels alone as a package")]] int cuda${f}(...);
#end
#each f in GraphicsMapResources GraphicsUnmapResources GraphicsResourceGetMappedPointer GraphicsUnregisterResource ImportExternalMemory ImportExternalSemaphore
[[decuda::unsupported("sharing memory with a graphics library", "convert the kernels alone as a package")]] int cuda${f}(...);
#end
#each f in LibraryLoadData LibraryLoadFromFile GetDriverEntryPoint GetDriverEntryPointByVersion GetFuncBySymbol
[[decuda::unsupported("the CUDA driver API", "use the runtime API, with kernels in .cu files")]] int cuda${f}(...);
#end
#each f in PointerGetAttributes HostGetFlags MemRangeGetAttribute MemRangeGetAttributes MemPoolGetAttribute DeviceGetGraphMemAttribute
[[decuda::unsupported("cuda${f}", "host and device memory are one here, so keep track of this in the program")]] int cuda${f}(...);
#end
#each f in GraphAddNode GraphConditionalHandleCreate GraphSetConditional
[[decuda::unsupported("a conditional node of a graph", "decide in host code, between launches of smaller graphs")]] int cuda${f}(...);
#end
#each f in GraphDebugDotPrint GraphGetEdges GraphGetRootNodes GraphNodeGetDependencies GraphNodeGetDependentNodes GraphNodeGetType GraphKernelNodeGetParams GraphMemcpyNodeGetParams GraphMemsetNodeGetParams GraphHostNodeGetParams StreamUpdateCaptureDependencies StreamBeginCaptureToGraph
[[decuda::unsupported("looking into a graph", "a graph keeps only its work here; capture it again, and call cudaGraphExecUpdate")]] int cuda${f}(...);
#end
#each f in ConfigureCall SetupArgument Launch
[[decuda::unsupported("cuda${f}", "launch the kernel with <<<...>>>")]] int cuda${f}(...);
#end
#each f in OccupancyMaxActiveClusters OccupancyMaxPotentialClusterSize
[[decuda::unsupported("a cluster of blocks", "pass data between blocks in global memory")]] int cuda${f}(...);
#end
