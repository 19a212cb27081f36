// Inline PTX as tuned kernels use it: shared addresses, asynchronous copies, matrices, atomics and branches.
#include <cstdint>
#include <cstdio>
#include <cuda_fp16.h>

#ifdef __CUDA_ARCH__
#define UNROLL #pragma unroll
#else
#define UNROLL
#endif

__device__ uint32_t shared(const void *p) { return (uint32_t)__cvta_generic_to_shared(p); }

// Each of two warps multiplies a 16x16 matrix by a 16x8 one.
__global__ void multiply(const __half *a, const __half *b, float *c, __half *narrow) {
  __shared__ __align__(16) __half tileA[2][16][16], tileB[16][8], tileC[2][16][8];
  int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], %2;" ::"r"(shared(tileA) + 16 * threadIdx.x), "l"(a + 8 * threadIdx.x), "n"(16));
  asm volatile("{.reg .pred p; setp.lt.u32 p, %3, 16; @p cp.async.ca.shared.global [%0], [%1], 16, %2;}" ::"r"(shared(tileB[lane % 16])),
               "l"(b + 8 * (lane % 16)), "r"(lane == 3 ? 4 : 16), "r"(threadIdx.x));
  asm volatile("cp.async.commit_group; cp.async.wait_group 0;");
  __syncthreads();
  uint32_t ra[4], rb[2], rd[2] = {0x3c00, 0};
  float d[4] = {1, 2, 3, 4};
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0,%1,%2,%3}, [%4];"
               : "=r"(ra[0]), "=r"(ra[1]), "=r"(ra[2]), "=r"(ra[3]) : "r"(shared(&tileA[warp][lane % 16][lane / 16 * 8])));
  asm volatile("ldmatrix.sync.aligned.x2.trans.m8n8.shared.b16 {%0,%1}, [%2];" : "=r"(rb[0]), "=r"(rb[1]) : "r"(shared(tileB[lane % 16])));
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
               : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(ra[0]), "r"(ra[1]), "r"(ra[2]), "r"(ra[3]), "r"(rb[0]), "r"(rb[1]));
  asm volatile("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0,%1}, {%2,%3}, {%4}, {%0,%1};"
               : "+r"(rd[0]), "+r"(rd[1]) : "r"(ra[0]), "r"(ra[1]), "r"(rb[0]));
  asm volatile("stmatrix.sync.aligned.m8n8.x2.shared.b16 [%0], {%1,%2};" ::"r"(shared(tileC[warp][lane % 16])), "r"(rd[0]), "r"(rd[1]));
  __syncthreads();
  UNROLL
  for (int i = 0; i < 4; i++) {
    c[threadIdx.x * 4 + i] = d[i];
    narrow[threadIdx.x * 4 + i] = (&tileC[0][0][0])[threadIdx.x * 4 + i];
  }
}

__global__ void mixed(int *out, int *total) {
  extern __shared__ float values[];
  int lane = threadIdx.x, *mine = out + 8 * lane, d[4] = {lane, 0, 0, -5};
  uint32_t address, packed, tf32[3];
  asm("{.reg .u64 wide; cvta.to.shared.u64 wide, %1; cvt.u32.u64 %0, wide;}" : "=r"(address) : "l"(values + 2 * lane));
  asm volatile("st.shared.v2.f32 [%0], {%1, %2};" ::"r"(address), "f"(lane * 1.5f), "f"(-1.0f * lane));
  asm volatile("bar.warp.sync 0xffffffff;");
  float other, e[4] = {};
  asm volatile("ld.shared.f32 %0, [%1+%2];" : "=f"(other) : "r"(address ^ 8), "n"(4));
  asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(packed) : "f"(other), "f"(1.0f / (lane + 1)));
  asm volatile("{.reg .s32 r<2>; .reg .pred p; shfl.sync.up.b32 r0|p, %1, 3, 0x1800, -1; @p add.s32 r0, r0, 100; mov.s32 %0, r0;}" : "=r"(mine[2]) : "r"(lane));
  asm volatile("{.reg .pred p; mov.u32 %0, 0;\nAGAIN: setp.gt.s32 p, %0, %1; @p bra DONE; add.s32 %0, %0, 7; bra AGAIN;\nDONE: }" : "=&r"(mine[3]) : "r"(lane));
  asm volatile("mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%0,%1,%2,%3}, {%4,%5,%4,%6}, {%6,%5}, {%0,%1,%2,%3};"
               : "+r"(d[0]), "+r"(d[1]), "+r"(d[2]), "+r"(d[3]) : "r"(lane * 0x01f30507u), "r"(lane * 0x11223344u), "r"(~lane));
  for (int i = 0; i < 3; i++) asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(tf32[i]) : "f"(lane % 5 + i + 0.0001f * (lane > 0)));
  asm volatile("mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
               : "+f"(e[0]), "+f"(e[1]), "+f"(e[2]), "+f"(e[3]) : "r"(tf32[0]), "r"(tf32[1]), "r"(tf32[2]));
  mine[0] = other, mine[1] = packed, mine[4] = d[0] ^ d[1], mine[5] = d[2] - d[3], mine[6] = e[0] + 2 * e[1] + 3 * e[2] + 4 * e[3] + 0.5f;
  asm volatile("red.global.add.s32 [%0], %1;" ::"l"(total), "r"(lane));
  if (lane != 9) asm volatile("exit;");
  asm volatile("atom.global.exch.b32 %0, [%1+4], 77;" : "=r"(mine[7]) : "l"(total));
}

int main() {
  __half *a, *b, *narrow;
  float *c;
  int *out, *total;
  cudaMallocManaged(&a, 512 * sizeof *a), cudaMallocManaged(&b, 128 * sizeof *b), cudaMallocManaged(&narrow, 256 * sizeof *narrow);
  cudaMallocManaged(&c, 256 * sizeof *c), cudaMallocManaged(&out, 256 * sizeof *out), cudaMallocManaged(&total, 2 * sizeof *total);
  for (int i = 0; i < 512; i++) a[i] = i * 7 % 11 - 5, b[i % 128] = i * 5 % 13 - 6, out[i / 2] = 0;
  total[0] = total[1] = 3;
  multiply<<<1, 64>>>(a, b, c, narrow);
  mixed<<<1, 32, 256>>>(out, total);
  cudaDeviceSynchronize();
  for (int i = 0; i < 256; i++) printf("%g/%g%c", c[i], (float)narrow[i], i % 16 == 15 ? '\n' : ' ');
  for (int i = 0; i < 256; i++) printf("%x%c", out[i], i % 16 == 15 ? '\n' : ' ');
  printf("%d %d\n", total[0], total[1]);
}
