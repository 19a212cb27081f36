// Pointers that look as if they could be slices or plain Go pointers, and some that cannot.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stddef.h>
#include <stdint.h>

struct Vec { float x, y, z; };
struct Link { struct Link *next; };
struct Item { int id; Link link; char name[6]; };
struct Grid { int rows; float *cells; };
struct Packet { int count; int data[1]; };

__host__ __device__ float component(const Vec *v, int i) { return (&v->x)[i]; }
__host__ __device__ int previous(const int *p) { return p[-1]; }
__host__ __device__ int around(const int *p, int d) { return p[d] + p[-d]; }
__host__ __device__ void maybeStore(int *p, bool exists, int v) { if (exists) *p = v; }
__host__ __device__ int flatSum(const int *p, int n) { int s = 0; for (int i = 0; i < n; i++) s += p[i] * (i + 1); return s; }
int *pick(int *a, int *b, bool first) { return first ? a : b; }
int isNull(const int *p) { return p == NULL; }
void grow(float **p, int n) { *p = (float *)realloc(*p, n * sizeof(float)); (*p)[n - 1] = n; }
void allocate(void **p, size_t bytes) { cudaMalloc(p, bytes); }
int byName(const void *a, const void *b) { return strcmp(((const Item *)a)->name, ((const Item *)b)->name); }

__global__ void beyond(int *out, Vec *v, int n)
{
    int i = threadIdx.x;
    int *mine = out + i; // far past the end for most threads
    float *y = &v[i].y;
    maybeStore(&out[i], i < n, i);
    if (i < n) *mine += (int)(*y + component(v + i, 2));
}

__global__ void oneBased(const int *in, int *out, int n)
{
    const int *first = in - 1;
    int s = 0;
    for (int i = 1; i <= n; i++) s += first[i] * i;
    *out = s + previous(in + 2) + around(in + 2, 1);
}

__global__ void viaStruct(Grid *g) { g->cells[threadIdx.x] += g->rows; }

int main()
{
    int a[6] = {1, 2, 3, 4, 5, 6}, m[3][4];
    for (int i = 0; i < 12; i++) m[i / 4][i % 4] = i * i;
    printf("flat %d %d %d\n", flatSum(&m[0][0], 12), flatSum(m[1], 8), flatSum(*m + 2, 3));
    printf("null %d %d %d\n", isNull(a + 6), isNull(NULL), isNull(&a[5]));
    printf("same %d %d %d\n", pick(a, a + 1, false) == &a[1], a + 6 == &a[6], a + 6 == a + 5);
    int *end = a + 6, sum = 0;
    while (end-- != a) sum = sum * 3 + *end;
    printf("backwards %d\n", sum);

    Item items[3] = {{7, {NULL}, "pear"}, {8, {NULL}, "fig"}, {9, {NULL}, "apple"}};
    qsort(items, 3, sizeof(Item), byName);
    items[0].link.next = &items[2].link;
    items[2].link.next = &items[1].link;
    for (Link *l = &items[0].link; l; l = l->next) {
        Item *item = (Item *)((char *)l - offsetof(Item, link));
        printf("item %d %s\n", item->id, item->name);
    }

    Packet *packet = (Packet *)malloc(sizeof(Packet) + 3 * sizeof(int));
    int *data = packet->data;
    for (int i = 0; i < 4; i++) data[i] = i + 10;
    printf("packet %d\n", flatSum(packet->data, 4));

    float *grown = NULL;
    for (int n = 1; n < 5; n++) grow(&grown, n);
    printf("grown %g %g\n", grown[0], grown[3]);

    Vec v[3] = {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}, *dv;
    int *out, *in, result[3];
    allocate((void **)&dv, sizeof v);
    cudaMalloc(&out, sizeof result);
    cudaMalloc(&in, sizeof a);
    printf("aligned %d\n", (int)((uintptr_t)out % 256));
    cudaMemcpy(dv, v, sizeof v, cudaMemcpyHostToDevice);
    cudaMemcpy(in, a, sizeof a, cudaMemcpyHostToDevice);
    beyond<<<1, 64>>>(out, dv, 3);
    cudaMemcpy(result, out, sizeof result, cudaMemcpyDeviceToHost);
    printf("beyond %d %d %d\n", result[0], result[1], result[2]);
    oneBased<<<1, 1>>>(in, out, 6);
    cudaMemcpy(&sum, out, sizeof sum, cudaMemcpyDeviceToHost);
    printf("one-based %d\n", sum);

    Grid grid = {5, NULL}, *dGrid;
    float *cells, back[2];
    cudaMalloc(&dGrid, sizeof grid);
    cudaMalloc(&cells, sizeof back);
    cudaMemcpy(cells, &v[1].y, sizeof back, cudaMemcpyHostToDevice);
    cudaMemcpy(dGrid, &grid, sizeof grid, cudaMemcpyHostToDevice);
    cudaMemcpy(&dGrid->cells, &cells, sizeof cells, cudaMemcpyHostToDevice);
    viaStruct<<<1, 2>>>(dGrid);
    cudaMemcpy(back, cells, sizeof back, cudaMemcpyDeviceToHost);
    printf("cells %g %g\n", back[0], back[1]);
    return 0;
}
