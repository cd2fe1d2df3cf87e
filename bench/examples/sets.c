/* Counts the different keys among n, with three kinds of set. Try it with --find-worst. */
#include <stdlib.h>

#include <walkbench/bench.h>

static void *make(size_t n, struct wb_random *random)
{
    uint64_t *const keys = malloc(n * sizeof *keys);
    for (size_t i = 0; i < n; i++)
        keys[i] = wb_random_below(random, UINT64_C(1) << 48) + 1;
    return keys;
}

static void count_in_table(const uint64_t *keys, size_t n, uint64_t (*hash)(uint64_t), void *answer)
{
    size_t capacity = 1;
    while (capacity < 2 * n)
        capacity *= 2;
    uint64_t *const slots = calloc(capacity, sizeof *slots);
    uint64_t count = 0;
    for (size_t i = 0; slots && i < n; i++) {
        size_t slot = hash(keys[i]) & (capacity - 1);
        while (slots[slot] != 0 && slots[slot] != keys[i])
            slot = (slot + 1) & (capacity - 1);
        count += slots[slot] == 0;
        slots[slot] = keys[i];
    }
    free(slots);
    *(uint64_t *)answer = count;
}

static uint64_t as_it_is(uint64_t key)
{
    return key;
}

static uint64_t mix(uint64_t key)
{
    return wb_random_bits(&(struct wb_random){.state = key});
}

static void masked(void *input, size_t n, void *answer)
{
    count_in_table(input, n, as_it_is, answer);
}

static void mixed(void *input, size_t n, void *answer)
{
    count_in_table(input, n, mix, answer);
}

struct node {
    uint64_t key;
    struct node *children[2];
};

static void tree(void *input, size_t n, void *answer)
{
    const uint64_t *const keys = input;
    struct node *const nodes = calloc(n, sizeof *nodes), *root = NULL;
    uint64_t count = 0;
    for (size_t i = 0; nodes && i < n; i++) {
        struct node **place = &root;
        while (*place && (*place)->key != keys[i])
            place = &(*place)->children[keys[i] > (*place)->key];
        if (!*place) {
            *place = &nodes[count++];
            (*place)->key = keys[i];
        }
    }
    free(nodes);
    *(uint64_t *)answer = count;
}

const struct wb_problem sets = {
    .name = "sets",
    .summary = "how many different keys there are",
    .make = make,
    .strategies = {{"masked", masked, "n", "hash table on the key's low bits"},
                   {"mixed", mixed, "n", "hash table that mixes the bits"},
                   {"tree", tree, "n log n", "search tree with no balancing"}},
};
