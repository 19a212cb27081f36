// cuFFT's six kinds of transform in each rank and layout: packed, in place, padded, and with interleaved batches.
#include <cufft.h>
#include <cufftXt.h>
#include <stdio.h>

const int room = 4096, batch = 2;
enum Layout { Packed, InPlace, Padded, Interleaved };

int execute(cufftHandle plan, cufftType type, void *in, void *out, int direction)
{
    switch (type) {
    case CUFFT_C2C: return cufftExecC2C(plan, (cufftComplex *)in, (cufftComplex *)out, direction);
    case CUFFT_R2C: return cufftExecR2C(plan, (float *)in, (cufftComplex *)out);
    case CUFFT_C2R: return cufftExecC2R(plan, (cufftComplex *)in, (float *)out);
    default: return cufftXtExec(plan, in, out, direction);
    }
}

cufftHandle makePlan(int rank, int *n, Layout layout, cufftType type, bool realIn, bool realOut)
{
    int inEmbed[3], outEmbed[3], inSize = 1, outSize = 1;
    for (int i = 0; i < rank; i++) {
        inSize *= inEmbed[i] = n[i] + (realIn ? 2 : 1);
        outSize *= outEmbed[i] = n[i] + (realOut ? 2 : 1);
    }
    cufftHandle plan;
    if (layout == Padded) cufftPlanMany(&plan, rank, n, inEmbed, 1, inSize + 2, outEmbed, 1, outSize + 2, type, batch);
    else if (layout == Interleaved) cufftPlanMany(&plan, rank, n, inEmbed, batch, 1, outEmbed, batch, 1, type, batch);
    else cufftPlanMany(&plan, rank, n, NULL, 1, 0, NULL, 1, 0, type, batch);
    return plan;
}

template <class F> double weigh(const F *v, int n)
{
    cudaDeviceSynchronize();
    double sum = 0;
    for (int i = 0; i < n; i++) sum += v[i] * (i % 5 + 1);
    return sum;
}

// Each transform is followed by its inverse, which so gets a spectrum with the right symmetry.
template <class F> void roundTrips(const char *name, cufftType forward, cufftType back)
{
    F *a;
    cudaMallocManaged(&a, 3 * room * sizeof(F));
    int sizes[][3] = {{12}, {37}, {3, 8}, {6, 5}, {2, 3, 4}, {4, 2, 7}};
    for (int s = 0; s < 6; s++) {
        printf("%s, size %d:", name, s);
        for (int layout = Packed; layout <= Interleaved; layout++) {
            for (int i = 0; i < 3 * room; i++) a[i] = i < room ? (i * i * 7 + i) % 23 / 64.0 - 0.125 : 0;
            F *b = layout == InPlace ? a : a + room, *c = layout == InPlace ? a : b + room;
            const int rank = s / 2 + 1, real = forward != back;
            int status = execute(makePlan(rank, sizes[s], (Layout)layout, forward, real, false), forward, a, b, CUFFT_FORWARD);
            printf("  %d %.1f", status, weigh(b, room) + 0.013);
            status = execute(makePlan(rank, sizes[s], (Layout)layout, back, false, real), back, b, c, CUFFT_INVERSE);
            printf(" %d %.1f", status, weigh(c, layout == InPlace ? sizes[s][rank - 1] : room) + 0.013);
        }
        printf("\n");
    }
}

int main()
{
    roundTrips<float>("C2C", CUFFT_C2C, CUFFT_C2C);
    roundTrips<float>("R2C", CUFFT_R2C, CUFFT_C2R);
    roundTrips<double>("Z2Z", CUFFT_Z2Z, CUFFT_Z2Z);
    roundTrips<double>("D2Z", CUFFT_D2Z, CUFFT_Z2D);
}
