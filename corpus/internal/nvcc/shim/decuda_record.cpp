// Linked into a recorded program. It writes each download to the descriptor in DECUDA_OBSERVE, in the form that
// recording.Collector reads, and by the same rules as runtime/observe does for the converted program.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <atomic>
#include <mutex>
#include <string>
#include <vector>
#include <unistd.h>

#include "decuda_record.h"

namespace {

std::mutex mutex;

struct Managed {
    decuda_site site;
    void *address; // null once freed
    size_t bytes;
};
const size_t maxManaged = 64;
Managed managed[maxManaged];
size_t managedCount;
unsigned long synchronizations;

// The converted program has its own Thrust and CUB, whose copies are not these.
bool inLibrary(decuda_site site) {
    return strstr(site.file, "/thrust/") || strstr(site.file, "/cub/") || strstr(site.file, "/cccl/");
}

// Takes "float" from "... name() [with T = const float]".
std::string typeName(const char *signature) {
    const char *start = strstr(signature, "T = ");
    std::string name = start ? std::string(start + 4, strlen(start + 4) - 1) : "";
    for (const char *qualifier : {"const ", "volatile "})
        if (name.compare(0, strlen(qualifier), qualifier) == 0) name.erase(0, strlen(qualifier));
    return name;
}

void send(const char *verb, decuda_site site, const std::string &type, const void *data, size_t pitch, size_t width, size_t height) {
    static FILE *out = getenv("DECUDA_OBSERVE") ? fdopen(atoi(getenv("DECUDA_OBSERVE")), "w") : nullptr;
    if (!out) return;
    fprintf(out, "%s%c%s%c%d%c%s%c%zu%c%zu%c%c%c", verb, 0, site.file, 0, site.line, 0, type.c_str(), 0, site.size, 0, width * height, 0, 0, 0);
    for (size_t row = 0; data && row < height; row++) fwrite((const char *)data + row * pitch, 1, width, out);
    fflush(out);
}

void sendData(decuda_site site, const void *data, size_t pitch, size_t width, size_t height) {
    send(data ? "data" : "none", site, typeName(site.type), data, pitch, width, height);
}

bool onDevice(const void *address) {
    cudaPointerAttributes attributes;
    return cudaPointerGetAttributes(&attributes, address) == cudaSuccess && attributes.type == cudaMemoryTypeDevice;
}

// Waits for an asynchronous copy, and reports whether it has happened. One that a graph captures has not.
bool complete(cudaStream_t stream) {
    cudaStreamCaptureStatus capture;
    return cudaStreamIsCapturing(stream, &capture) == cudaSuccess && capture == cudaStreamCaptureStatusNone &&
           (cudaStreamSynchronize)(stream) == cudaSuccess;
}

// With DECUDA_PROBE set, the program only describes the device.
struct Probe {
    Probe() {
        if (!getenv("DECUDA_PROBE")) return;
        cudaDeviceProp device;
        cudaError_t status = cudaGetDeviceProperties(&device, 0);
        if (status == cudaSuccess)
            printf("%d %d.%d %s\n", 10 * device.major + device.minor, CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10, device.name);
        else
            printf("%s\n", cudaGetErrorString(status));
        fflush(stdout);
        _exit(status != cudaSuccess);
    }
} probe;

}

cudaError_t decuda_copied(decuda_site site, cudaError_t status, void *to, size_t pitch, const void *from, size_t width, size_t height, cudaMemcpyKind kind, int async, cudaStream_t stream) {
    if ((kind != cudaMemcpyDeviceToHost && kind != cudaMemcpyDefault) || inLibrary(site)) return status;
    bool isDownload = status == cudaSuccess && !onDevice(to) && (kind == cudaMemcpyDeviceToHost || !from || onDevice(from));
    bool hasData = isDownload && (!async || complete(stream));
    std::lock_guard<std::mutex> lock(mutex);
    sendData(site, hasData ? to : nullptr, pitch, width, height);
    return status;
}

cudaError_t decuda_allocated(decuda_site site, cudaError_t status, void *const *pointer, size_t bytes, int isManaged) {
    if (inLibrary(site)) return status;
    std::lock_guard<std::mutex> lock(mutex);
    void *address = status == cudaSuccess ? *pointer : nullptr;
    char text[32];
    snprintf(text, sizeof text, "%p", address);
    send("allocation", site, text, nullptr, 0, bytes, 1);
    if (isManaged && managedCount < maxManaged) managed[managedCount++] = {site, address, bytes};
    return status;
}

cudaError_t decuda_free(void *address) {
    {
        std::lock_guard<std::mutex> lock(mutex);
        for (Managed &m : managed)
            if (m.address == address) m.address = nullptr;
    }
    return (cudaFree)(address);
}

cudaError_t decuda_synchronized(decuda_site site, cudaError_t status) {
    if (inLibrary(site)) return status;
    std::lock_guard<std::mutex> lock(mutex);
    unsigned long n = managedCount ? ++synchronizations : 0;
    if (n > 16 && (n & (n - 1))) return status;
    for (size_t i = 0; i < managedCount; i++) {
        Managed &m = managed[i];
        // Other streams may still be writing. A copy also fails, where reading would crash, after a device reset.
        std::vector<char> copy(m.address ? m.bytes + 1 : 0);
        cudaPointerAttributes attributes;
        bool readable = m.address && status == cudaSuccess && cudaPointerGetAttributes(&attributes, m.address) == cudaSuccess &&
                        attributes.type == cudaMemoryTypeManaged && (cudaDeviceSynchronize)() == cudaSuccess &&
                        (cudaMemcpy)(copy.data(), m.address, m.bytes, cudaMemcpyDefault) == cudaSuccess;
        sendData({site.file, site.line, m.site.type, m.site.size}, readable ? copy.data() : nullptr, 0, m.bytes, 1);
    }
    return status;
}

// The linker puts these in the place of time() and of std::random_device's source. They equal runtime/internal/trial's.
extern "C" time_t __wrap_time(time_t *result) {
    static std::atomic<long> calls;
    time_t now = 1700000000 + calls++ / 1000;
    if (result) *result = now;
    return now;
}

extern "C" unsigned __wrap__ZNSt13random_device9_M_getvalEv(void *) {
    static std::atomic<unsigned> calls;
    return ++calls * 2654435761u;
}
