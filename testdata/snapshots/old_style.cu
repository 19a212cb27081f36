/*
 * Sorts numbers, in the style of C89.
 */
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) do { cudaError_t err = (call); \
    if (err != cudaSuccess) { fprintf(stderr, "line %d: %s\n", __LINE__, cudaGetErrorString(err)); exit(1); } } while (0)

typedef enum { ASCENDING, DESCENDING } order_t;

/*****************************
 * sort_numbers is a bubble sort.
 *****************************/
static void sort_numbers(int *numbers, int count, order_t order) {
    int i, j, tmp;

    for (i = 0; i < count; i++)
        for (j = 1; j < count - i; j++)
            if ((numbers[j - 1] > numbers[j]) == (order == ASCENDING)) {
                tmp = numbers[j - 1];
                numbers[j - 1] = numbers[j];
                numbers[j] = tmp;
            }
}

static void print_numbers(const char *title, const int *numbers, int count) {
    int i;
    printf("%s:", title);
    for (i = 0; i < count; i++) printf(" %d", numbers[i]);
    printf("\n");
}

int main(int argc, char **argv) {
    int *numbers;
    int count, i; /* how many to sort */
    cudaEvent_t start;

    count = argc > 1 ? atoi(argv[1]) : 10;
    count = count < 1000 ? count : 1000;
    CHECK(cudaSetDevice(0));
    CHECK(cudaEventCreate(&start));

    // Fill with digits.
    numbers = (int *)malloc(count * sizeof(int));
    for (i = 0; i < count; i++) numbers[i] = rand() % 10;

    sort_numbers(numbers, count, ASCENDING);
    print_numbers("sorted", numbers, count);
    free(numbers);
    return 0;
}
