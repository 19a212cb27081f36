// The main function of a replay. It reads launches from its standard input, in the form that replay.go writes,
// runs them on the original kernels, and downloads every buffer.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

#include "decuda_record.h"

namespace {

std::map<std::string, const void *> &symbols() {
    static std::map<std::string, const void *> table;
    return table;
}

uint64_t readNumber() {
    uint64_t n = 0;
    if (fread(&n, sizeof n, 1, stdin) != 1) exit(2);
    return n;
}

std::string readBytes() {
    std::string bytes(readNumber(), 0);
    if (fread(&bytes[0], 1, bytes.size(), stdin) != bytes.size()) exit(2);
    return bytes;
}

dim3 readDim() {
    unsigned x = readNumber(), y = readNumber(), z = readNumber();
    return dim3(x, y, z);
}

struct Buffer {
    std::string variable, type, data;
    size_t elemSize;
    char *address;
};

void replay(int number) {
    std::string kernel = readBytes(), file = readBytes();
    auto check = [&](cudaError_t status) {
        if (status == cudaSuccess) return;
        fprintf(stderr, "launch %d, of kernel %s: %s\n", number, kernel.c_str(), cudaGetErrorString(status));
        exit(1);
    };
    dim3 grid = readDim(), block = readDim();
    size_t shared = readNumber();

    std::vector<Buffer> buffers(readNumber());
    for (Buffer &b : buffers) {
        b.variable = readBytes();
        b.type = "[T = " + readBytes() + "]";
        b.elemSize = readNumber();
        b.data = readBytes();
        check(b.variable.empty() ? (cudaMalloc)((void **)&b.address, b.data.size() + 1)
                                 : cudaGetSymbolAddress((void **)&b.address, symbols()[file + " " + b.variable]));
        check((cudaMemcpy)(b.address, b.data.data(), b.data.size(), cudaMemcpyHostToDevice));
    }

    std::vector<std::string> values(readNumber());
    std::vector<void *> args;
    for (std::string &value : values) {
        value = readBytes();
        uint64_t buffer = readNumber(), offset = readNumber();
        if (value.empty()) {
            char *pointer = buffers[buffer].address + offset;
            value.assign((const char *)&pointer, sizeof pointer);
        }
        args.push_back(&value[0]);
    }

    const void *function = symbols()[file + " " + kernel];
    if (shared > 48 << 10) check(cudaFuncSetAttribute(function, cudaFuncAttributeMaxDynamicSharedMemorySize, shared));
    check(cudaLaunchKernel(function, grid, block, args.data(), shared, 0));
    check((cudaDeviceSynchronize)());
    for (Buffer &b : buffers) {
        size_t bytes = b.data.size();
        check(decuda_copied({kernel.c_str(), number, b.type.c_str(), b.elemSize}, (cudaMemcpy)(&b.data[0], b.address, bytes, cudaMemcpyDeviceToHost),
                            &b.data[0], bytes, b.address, bytes, 1, cudaMemcpyDeviceToHost, 0, 0));
        if (b.variable.empty()) check((cudaFree)(b.address));
    }
}

}

int decuda_register(const char *name, const void *address) {
    symbols()[name] = address;
    return 0;
}

int main() {
    for (uint64_t launches = readNumber(), i = 1; i <= launches; i++) replay(i);
}
