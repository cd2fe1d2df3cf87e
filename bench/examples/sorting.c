/* Three ways to sort, on random numbers and on numbers that are already in order.
 *
 *     walkbench run --problem sorting.c */
#include <stdlib.h>
#include <string.h>

#include <walkbench/bench.h>

static void *make_random(size_t n, struct wb_random *random)
{
    uint32_t *const numbers = malloc(n * sizeof *numbers);
    for (size_t i = 0; i < n; i++)
        numbers[i] = (uint32_t)wb_random_bits(random);
    return numbers;
}

static int compare(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void *make_sorted(size_t n, struct wb_random *random)
{
    uint32_t *const numbers = make_random(n, random);
    qsort(numbers, n, sizeof *numbers, compare);
    return numbers;
}

static void library_sort(void *input, size_t n, void *answer)
{
    qsort(input, n, sizeof(uint32_t), compare);
}

static void insertion_sort(void *input, size_t n, void *answer)
{
    uint32_t *const numbers = input;
    for (size_t i = 1; i < n; i++) {
        const uint32_t next = numbers[i];
        size_t place = i;
        for (; place > 0 && numbers[place - 1] > next; place--)
            numbers[place] = numbers[place - 1];
        numbers[place] = next;
    }
}

/* Each pass keeps the order of equal bytes, so four passes from the lowest byte up sort it all. */
static void radix_sort(void *input, size_t n, void *answer)
{
    uint32_t *const numbers = input, *const spare = malloc(n * sizeof *spare);
    if (!spare)
        abort();
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        size_t starts[257] = {0};
        for (size_t i = 0; i < n; i++)
            starts[(numbers[i] >> shift & 0xFF) + 1]++;
        for (size_t byte = 1; byte < 256; byte++)
            starts[byte] += starts[byte - 1];
        for (size_t i = 0; i < n; i++)
            spare[starts[numbers[i] >> shift & 0xFF]++] = numbers[i];
        memcpy(numbers, spare, n * sizeof *numbers);
    }
    free(spare);
}

const struct wb_problem sorting = {
    .name = "sorting",
    .in_place = true,
    .workloads = {{"random", make_random}, {"sorted", make_sorted}},
    .strategies = {{"qsort", library_sort}, {"insertion", insertion_sort}, {"radix", radix_sort}},
};
