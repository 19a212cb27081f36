// A GPU would hang here, so there is no recording: two threads wait for a flag that is set only after the barrier.
__global__ void stuck(volatile int *flag)
{
    if (threadIdx.x < 2)
        while (*flag == 0) {}
    __syncthreads();
    *flag = 1;
}

int main()
{
    int *flag;
    cudaMalloc(&flag, sizeof(int));
    cudaMemset(flag, 0, sizeof(int));
    stuck<<<2, 8>>>(flag);
}
