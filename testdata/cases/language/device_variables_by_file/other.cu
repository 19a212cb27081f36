#include "table.cuh"

float scale = 1.5f;

__global__ void second() { printf("second %d\n", total<int>()); }
void prepare() { fill(100, 20); }
float run() { second<<<1, 1>>>(); return scale; }
