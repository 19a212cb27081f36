#define RADIUS 1

// taps are the weights of a pixel and of its neighbours, row by row.
__constant__ float taps[2 * RADIUS + 1][2 * RADIUS + 1];

// convolve filters a grey image with the taps. Pixels beyond an edge repeat the edge.
__global__ void convolve(unsigned char *dst, const unsigned char *src, int width, int height) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;

    float sum = 0;
    for (int dy = -RADIUS; dy <= RADIUS; dy++) {
        for (int dx = -RADIUS; dx <= RADIUS; dx++) {
            int row = min(max(y + dy, 0), height - 1), column = min(max(x + dx, 0), width - 1);
            sum += taps[dy + RADIUS][dx + RADIUS] * src[row * width + column];
        }
    }
    dst[y * width + x] = fminf(sum + 0.5f, 255.0f);
}
