// Launches that CUDA refuses, and an assert that fails: its status arrives with the next synchronisation.
#include <stdio.h>
#include <assert.h>
__global__ void k(int n){ if (n == 1) assert(threadIdx.x != 3); }
#define SHOW(what) printf("%s: %s\n", what, cudaGetErrorName(cudaGetLastError()))
int main(){
 k<<<0,1>>>(0); SHOW("no blocks"); k<<<1,0>>>(0); SHOW("no threads"); k<<<1,1025>>>(0); SHOW("1025 threads");
 k<<<1,dim3(1,1,65)>>>(0); SHOW("deep block"); k<<<1,dim3(64,32)>>>(0); SHOW("big block"); k<<<dim3(1,65536),1>>>(0); SHOW("tall grid");
 k<<<1,1,49153>>>(0); SHOW("much shared"); k<<<1,1,49152>>>(0); SHOW("all shared");
 k<<<1,8>>>(1); SHOW("before waiting"); printf("%s\n", cudaGetErrorName(cudaDeviceSynchronize())); SHOW("after"); SHOW("again");
}
