package headers

import (
	"path"
	"slices"
	"strings"
)

// A Refusal says why a well-known header is not built in.
type Refusal struct {
	Library string
	Hint    string
}

const (
	kernelsAlone = "move the kernels to a file of their own, convert that as a Go package, and call it from Go"
	useRuntime   = "use the CUDA runtime API, with kernels in .cu files"
	useLinux     = "decuda converts the Linux build of a program; put this part under #ifdef _WIN32"
)

// refused lists libraries by the lower-case beginnings of their headers' names.
var refused = []struct {
	Refusal
	prefixes string
}{
	{Refusal{"OpenGL", kernelsAlone}, "gl/ glut/ opengl/ gles gles2/ gles3/ egl/ glfw/ glad/ glm/ glut.h glew.h cuda_gl_interop.h cudagl.h cuda_egl_interop.h cudaegl.h"},
	{Refusal{"Direct3D", kernelsAlone}, "d3d dxgi cuda_d3d cudad3d"},
	{Refusal{"Vulkan", kernelsAlone}, "vulkan/"},
	{Refusal{"Tegra", kernelsAlone}, "nvsci nvmedia cudla"},
	{Refusal{"X11", kernelsAlone}, "x11/"},
	{Refusal{"SDL", kernelsAlone}, "sdl.h sdl/ sdl2/ sdl3/"},
	{Refusal{"SFML", kernelsAlone}, "sfml/"},
	{Refusal{"Qt", kernelsAlone}, "qtcore qtgui qtwidgets qapplication qstring qimage qobject qwidget qmainwindow"},
	{Refusal{"OpenCV", kernelsAlone}, "opencv/ opencv2/ opencv4/ cv.h highgui.h"},
	{Refusal{"MPI", kernelsAlone}, "mpi.h mpi/"},
	{Refusal{"OpenCL", kernelsAlone}, "cl/ opencl/"},
	{Refusal{"Boost", kernelsAlone}, "boost/"},
	{Refusal{"Eigen", kernelsAlone}, "eigen/ eigen3/"},
	{Refusal{"PyTorch", kernelsAlone}, "torch/ aten/ c10/"},
	{Refusal{"Python", kernelsAlone}, "python.h pybind11/ numpy/"},
	{Refusal{"MATLAB", kernelsAlone}, "mex.h"},
	{Refusal{"GSL", kernelsAlone}, "gsl/"},
	{Refusal{"FFTW", kernelsAlone}, "fftw3.h"},
	{Refusal{"BLAS and LAPACK", kernelsAlone}, "cblas.h lapack mkl.h mkl_"},
	{Refusal{"HDF5", kernelsAlone}, "hdf5.h h5cpp.h"},
	{Refusal{"zlib", kernelsAlone}, "zlib.h"},
	{Refusal{"image libraries", kernelsAlone}, "png.h jpeglib.h tiffio.h freeimage.h"},
	{Refusal{"cuDNN", kernelsAlone}, "cudnn"},
	{Refusal{"NCCL", kernelsAlone}, "nccl.h nvshmem"},
	{Refusal{"cuSPARSE", kernelsAlone}, "cusparse"},
	{Refusal{"cuSOLVER", kernelsAlone}, "cusolver"},
	{Refusal{"cuRAND's Mtgp32 generator", "use curandState or curandStatePhilox4_32_10_t"}, "curand_mtgp32"},
	{Refusal{"libcu++'s wrappers of PTX", "use the intrinsics, or inline PTX"}, "cuda/ptx"},
	{Refusal{"CUPTI", kernelsAlone}, "cupti"},
	{Refusal{"cuTENSOR", kernelsAlone}, "cutensor"},
	{Refusal{"TensorRT", kernelsAlone}, "nvinfer nvonnxparser.h"},
	{Refusal{"CUTLASS", kernelsAlone}, "cutlass/ cute/"},
	{Refusal{"NPP", kernelsAlone}, "npp.h nppi npps nppdefs.h nppcore.h"},
	{Refusal{"nvJPEG", kernelsAlone}, "nvjpeg"},
	{Refusal{"NVML", kernelsAlone}, "nvml.h"},
	{Refusal{"cuFile", kernelsAlone}, "cufile.h"},
	{Refusal{"OptiX", kernelsAlone}, "optix"},
	{Refusal{"fp8", "use half, bfloat16 or float"}, "cuda_fp8.h cuda_fp6.h cuda_fp4.h"},
	{Refusal{"NVRTC", useRuntime}, "nvrtc.h nvjitlink.h nvptxcompiler.h"},
	{Refusal{"libNVVM", useRuntime}, "nvvm.h"},
	{Refusal{"the Windows API", useLinux}, "windows.h conio.h tchar.h io.h direct.h process.h winsock"},
}

// Refused reports whether the header belongs to a known library that decuda does not translate.
func Refused(name string) (Refusal, bool) {
	name = strings.ToLower(path.Clean(name))
	for _, library := range refused {
		for prefix := range strings.FieldsSeq(library.prefixes) {
			if strings.HasPrefix(name, prefix) {
				return library.Refusal, true
			}
		}
	}
	return Refusal{}, false
}

// system lists headers of the compiler, of Linux and of CUDA that are not built in.
var system = strings.Fields(`
	barrier charconv ciso646 codecvt compare cstdalign cstdbool ctgmath cuchar cwctype format forward_list latch
	memory_resource ranges scoped_allocator semaphore source_location strstream valarray experimental/filesystem
	cpuid.h cxxabi.h immintrin.h nmmintrin.h pmmintrin.h smmintrin.h tmmintrin.h x86intrin.h uchar.h wctype.h
	dlfcn.h execinfo.h fnmatch.h netdb.h numa.h poll.h pwd.h regex.h syslog.h utime.h
	sys/ioctl.h sys/ipc.h sys/sem.h sys/shm.h sys/statvfs.h sys/syscall.h sys/sysctl.h sys/uio.h sys/un.h
	cuda_awbarrier.h cuda_occupancy.h nvfunctional`)

// IsSystem reports whether the header is one that nvcc finds on Linux, though it is not built in.
func IsSystem(name string) bool { return slices.Contains(system, name) }

var sampleHelpers = strings.Fields("helper_cuda.h helper_functions.h helper_image.h helper_math.h helper_string.h helper_timer.h")

// Origin says where to get a header that programs often borrow, or returns "".
func Origin(name string) string {
	if slices.Contains(sampleHelpers, path.Base(name)) {
		return "it comes with NVIDIA's cuda-samples: name their folder Common with -I DIR"
	}
	return ""
}
