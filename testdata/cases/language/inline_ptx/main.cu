// Inline PTX: special registers, bit fields, carries, predicates, loads and stores.
#include <stdint.h>
#include <stdio.h>

__global__ void registers(unsigned *out)
{
    unsigned lane, lt, le, gt, ge, x, ballot, other;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    asm("mov.u32 %0, %%lanemask_lt; mov.u32 %1, %%lanemask_le;" : "=r"(lt), "=r"(le));
    asm("mov.u32 %0, %%lanemask_gt;\n\tmov.u32 %1, %%lanemask_ge;" : "=r"(gt), "=r"(ge));
    asm("mov.u32 %0, %%tid.x;" : "=r"(x));
    asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 5; vote.sync.ballot.b32 %0, p, 0xffffffff; }" : "=r"(ballot) : "r"(lane));
    asm volatile("shfl.sync.bfly.b32 %0, %1, 3, 0x1f, 0xffffffff;" : "=r"(other) : "r"(x * x));
    out[x] = lane + 3 * lt + 5 * le + 7 * gt + 11 * ge + 13 * ballot;
    asm volatile("bar.sync 0;");
    unsigned neighbour = out[63 - x];
    asm volatile("bar.sync 0;" ::: "memory");
    out[x] = neighbour ^ other;
}

__global__ void bits(unsigned a, unsigned b, unsigned position, unsigned length)
{
    unsigned u, inserted, found, shift, mixed, permuted, funnel, left, count, reversed;
    int s, right;
    asm("bfe.u32 %0, %1, %2, %3;" : "=r"(u) : "r"(a), "r"(position), "r"(length));
    asm("bfe.s32 %0, %1, %2, %3;" : "=r"(s) : "r"(a), "r"(position), "r"(length));
    asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(inserted) : "r"(a), "r"(b), "r"(position), "r"(length));
    asm("bfind.s32 %0, %2; bfind.shiftamt.u32 %1, %3;" : "=&r"(found), "=r"(shift) : "r"(a), "r"(length));
    asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(mixed) : "r"(a), "r"(b), "r"(position * 0x01010101), "n"(0xca));
    asm("prmt.b32 %0, %1, %2, 0x4b17;" : "=r"(permuted) : "r"(a), "r"(b));
    asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(funnel) : "r"(a), "r"(b), "r"(position));
    asm("shl.b32 %0, %1, %2;" : "=r"(left) : "r"(a), "r"(position));
    asm("shr.s32 %0, %1, %2;" : "=r"(right) : "r"(a), "r"(position));
    asm("popc.b32 %0, %1;" : "=r"(count) : "r"(a));
    asm("brev.b32 %0, %1;" : "=r"(reversed) : "r"(b));
    printf("%x %d %x %d %d %x %x %x %x %d %u %x\n", u, s, inserted, found, shift, mixed, permuted, funnel, left, right, count, reversed);
}

__global__ void wide(uint64_t a, uint64_t b)
{
    unsigned lo, hi, top;
    uint64_t sum, carry, difference, borrow, product, swapped;
    asm("add.cc.u64 %0, %2, %3; addc.u64 %1, 0, 0;" : "=&l"(sum), "=l"(carry) : "l"(a), "l"(b));
    asm("sub.cc.u64 %0, %2, %3; subc.u64 %1, 0, 0;" : "=&l"(difference), "=l"(borrow) : "l"(a), "l"(b));
    asm("mov.b64 {%0, %1}, %2;" : "=r"(lo), "=r"(hi) : "l"(a));
    asm("mov.b64 %0, {%1, %2};" : "=l"(swapped) : "r"(hi), "r"(lo));
    asm("mul.wide.u32 %0, %1, %2;" : "=l"(product) : "r"(lo), "r"(hi));
    asm volatile("mad.lo.cc.u32 %0, %1, %1, %0;" : "+r"(lo) : "r"((unsigned)b));
    asm volatile("madc.hi.cc.u32 %0, %1, %1, %0;" : "+r"(hi) : "r"((unsigned)b));
    asm volatile("addc.u32 %0, 0, 0;" : "=r"(top));
    printf("%lx %lx %lx %lx %lx %lx %x %x %u\n", sum, carry, difference, borrow, swapped, product, lo, hi, top);
}

__global__ void floats(float *data, float x)
{
    float a, b, c, d, e;
    int rounded, chosen = 7;
    asm("ld.global.nc.v2.f32 {%0, %1}, [%2+8];" : "=f"(a), "=f"(b) : "l"(data));
    asm("fma.rn.f32 %0, %1, %2, 0f3F800000;" : "=f"(c) : "f"(a), "f"(b));
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(d) : "f"(x));
    asm("rcp.approx.f32 %0, %1;" : "=f"(e) : "f"(x));
    asm("cvt.rni.s32.f32 %0, %1;" : "=r"(rounded) : "f"(x));
    asm("{\n.reg .pred big;\nsetp.gt.f32 big, %1, 3.0;\n@big mov.s32 %0, -1;\n@!big add.s32 %0, %0, 1;\n}" : "+r"(chosen) : "f"(x));
    asm volatile("st.global.cs.f32 [%0], %1;" ::"l"(data + 1), "f"(c) : "memory");
    printf("%g %g %.3f %.3f %d %d\n", c, data[1], d, e, rounded, chosen);
}

int main()
{
    unsigned *out, sum = 0;
    cudaMallocManaged(&out, 64 * sizeof *out);
    registers<<<1, 64>>>(out);
    cudaDeviceSynchronize();
    for (int i = 0; i < 64; i++) sum = sum * 31 + out[i];
    printf("%x %x\n", out[5], sum);

    const unsigned fields[][2] = {{0, 0}, {4, 8}, {12, 4}, {28, 8}, {0, 32}, {40, 3}, {7, 60}};
    for (auto &f : fields) bits<<<1, 1>>>(0x9abc5ef1, 0x12345678, f[0], f[1]);
    wide<<<1, 1>>>(0xfffffffefffffff0, 0x1fffffff5);
    wide<<<1, 1>>>(3, 9);

    float *data;
    cudaDeviceSynchronize();
    cudaMallocManaged(&data, 4 * sizeof *data);
    for (int i = 0; i < 4; i++) data[i] = i + 0.5f;
    floats<<<1, 1>>>(data, 2.5f);
    floats<<<1, 1>>>(data, 3.5f);
    cudaDeviceSynchronize();
}
