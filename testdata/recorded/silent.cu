// Prints nothing about its data, so only its downloads can show a fault.
#include <cstdio>

const int N = 8192, WIDTH = 128, HEIGHT = N / WIDTH;

struct Body {
    char tag;
    float mass;
    short charge;
};

__device__ int checksum;

__global__ void blend(float *out, const float *x, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        float left = i > 0 ? x[i - 1] : 0.0f;
        float right = i < n - 1 ? x[i + 1] : 0.0f;
        out[i] = 0.25f * left + 0.5f * x[i] + 0.125f * right;
        if (i % 50 == 7) out[i] = out[i] * 3.0f - 2.0f;
    }
}

__global__ void scramble(int *v, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        int h = (i * 37 + 11) % 1009;
        for (int round = 0; round < 3; round++) h = (h * 5 + round) % 4093;
        if (h > 4000) h = h - 4000;
        v[i] = h + (i / 64);
        if (i == 4321) v[i] = v[i] + 9;
    }
}

__global__ void weigh(Body *bodies, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        bodies[i].tag = 'a' + i % 26;
        bodies[i].mass = 1.5f + i * 0.01f;
        bodies[i].charge = i % 3 - 1;
    }
}

__global__ void ramp(double *image, size_t pitch) {
    int x = threadIdx.x, y = blockIdx.x;
    image[y * (pitch / sizeof(double)) + x] = (x + 1.0) / (y + 2.0) - 4.0;
}

__global__ void total(unsigned *counts, const int *v, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        counts[i] = v[i] * 2 + 1;
        if (i == 100) checksum = v[i] + v[i + 1];
    }
}

float x[N];
int v[N];
Body bodies[N / 2];
double image[HEIGHT][WIDTH];

int main() {
    for (int i = 0; i < N; i++) x[i] = (i * 7 % 113) * 0.5f;
    float *deviceX, *deviceOut;
    cudaMalloc(&deviceX, sizeof x);
    cudaMalloc(&deviceOut, sizeof x);
    cudaMemcpy(deviceX, x, sizeof x, cudaMemcpyHostToDevice);
    blend<<<N / 256, 256>>>(deviceOut, deviceX, N);
    if (cudaMemcpy(x, deviceOut, sizeof x, cudaMemcpyDeviceToHost) != cudaSuccess) return 1;

    int *deviceV;
    cudaMalloc(&deviceV, sizeof v);
    scramble<<<N / 256, 256>>>(deviceV, N);
    cudaMemcpyAsync(v, deviceV, sizeof v, cudaMemcpyDeviceToHost);

    Body *deviceBodies;
    cudaMalloc(&deviceBodies, sizeof bodies);
    weigh<<<N / 512, 256>>>(deviceBodies, N / 2);
    cudaMemcpy(bodies, deviceBodies, sizeof bodies, cudaMemcpyDefault);

    double *deviceImage;
    size_t pitch;
    cudaMallocPitch(&deviceImage, &pitch, WIDTH * sizeof(double), HEIGHT);
    ramp<<<HEIGHT, WIDTH>>>(deviceImage, pitch);
    cudaMemcpy2D(image, sizeof image[0], deviceImage, pitch, sizeof image[0], HEIGHT, cudaMemcpyDeviceToHost);

    unsigned *counts;
    cudaMallocManaged(&counts, N * sizeof(unsigned));
    total<<<N / 256, 256>>>(counts, deviceV, N);
    cudaDeviceSynchronize();
    int sum;
    cudaMemcpyFromSymbol(&sum, checksum, sizeof sum);
    puts("done");
}
