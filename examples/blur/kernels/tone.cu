// apply_gain makes each pixel brighter by a factor, up to white.
__global__ void apply_gain(unsigned char *pixels, float gain, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) pixels[i] = fminf(gain * pixels[i], 255.0f);
}
