/* Counts inversions with a Fenwick tree of the numbers seen so far. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST = 1 << 20 };

static int32_t tree[LARGEST + 1];

static int32_t read_number(void)
{
    char word[16];
    return scanf("%15s", word) == 1 ? (int32_t)strtol(word, NULL, 10) : 0;
}

int main(void)
{
    const int32_t n = read_number();
    int64_t inversions = 0;
    for (int32_t seen = 0; seen < n; seen++) {
        const int32_t number = read_number();
        inversions += seen;
        for (int32_t i = number; i > 0; i -= i & -i)
            inversions -= tree[i];
        for (int32_t i = number; i <= LARGEST; i += i & -i)
            tree[i]++;
    }
    printf("%" PRId64 "\n", inversions);
    return 0;
}
