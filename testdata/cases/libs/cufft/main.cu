// cuFFT in one to three dimensions: awkward sizes, batches, real data in place and out of place, and strides.
#include <cufft.h>
#include <stdio.h>

template <class F> F *filled(int n)
{
    F *v;
    cudaMallocManaged(&v, n * sizeof(F));
    for (int i = 0; i < n; i++) v[i] = (i * i * 7 + i) % 23 / 8.0 - 1;
    return v;
}

template <class F> void show(const char *tag, int status, const F *v, int n)
{
    cudaDeviceSynchronize();
    double sum = 0;
    for (int i = 0; i < n; i++) sum += v[i] * (i % 5 + 1);
    printf("%-12s %d: %.2f %.2f %.2f weighted %.1f\n", tag, status, v[0], v[2], v[n - 2], sum);
}

int main()
{
    cufftHandle plan;
    int sizes[] = {2, 16, 60, 67};
    for (int n : sizes) {
        float *v = filled<float>(6 * n);
        cufftPlan1d(&plan, n, CUFFT_C2C, 3);
        show("forward", cufftExecC2C(plan, (cufftComplex *)v, (cufftComplex *)v, CUFFT_FORWARD), v, 6 * n);
        show("inverse", cufftExecC2C(plan, (cufftComplex *)v, (cufftComplex *)v, CUFFT_INVERSE), v, 6 * n);
        cufftDestroy(plan);
    }

    float *real = filled<float>(6 * 5), *spectrum = filled<float>(6 * 3 * 2);
    cufftPlan2d(&plan, 6, 5, CUFFT_R2C);
    show("real 2-D", cufftExecR2C(plan, real, (cufftComplex *)spectrum), spectrum, 36);
    cufftPlan2d(&plan, 6, 5, CUFFT_C2R);
    show("and back", cufftExecC2R(plan, (cufftComplex *)spectrum, real), real, 30);

    double *padded = filled<double>(2 * 3 * 6);
    cufftPlan3d(&plan, 2, 3, 4, CUFFT_D2Z);
    show("in place 3-D", cufftExecD2Z(plan, padded, (cufftDoubleComplex *)padded), padded, 36);
    cufftPlan3d(&plan, 2, 3, 4, CUFFT_Z2D);
    show("and back", cufftExecZ2D(plan, (cufftDoubleComplex *)padded, padded), padded, 4);

    double *in = filled<double>(400), *out = filled<double>(400);
    int n[] = {3, 4}, inEmbed[] = {3, 6}, outEmbed[] = {3, 4};
    cufftPlanMany(&plan, 2, n, inEmbed, 2, 1, outEmbed, 1, 13, CUFFT_Z2Z, 2);
    show("strided", cufftExecZ2Z(plan, (cufftDoubleComplex *)in, (cufftDoubleComplex *)out, CUFFT_FORWARD), out, 52);
    printf("empty plan %d\n", cufftPlan1d(&plan, 0, CUFFT_C2C, 1));
}
