/* One planted cause for each KIND. "slow" has it, on the lines marked with its name. */
#include <stdlib.h>
#include <string.h>
#include <walkbench/bench.h>

#define LIST 1
#define BRANCH 2
#define DIVISIONS 3
#define LIBRARY 4

#if KIND == LIST
struct node {
    struct node *next;
    uint64_t value;
};

/* The first node leads through all the others, in a random order. */
static void *make(size_t n, struct wb_random *random)
{
    struct node *nodes = malloc(n * sizeof *nodes);
    for (size_t i = 0; i < n; i++) {
        nodes[i] = (struct node){&nodes[i], wb_random_bits(random)};
        struct node *other = &nodes[i ? wb_random_below(random, i) : 0];
        nodes[i].next = other->next;
        other->next = &nodes[i];
    }
    return nodes;
}

static void slow(void *input, size_t n, void *answer)
{
    const struct node *at = input;
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++) {
        sum += at->value; /* LIST */
        at = at->next;    /* LIST */
    }
    *(uint64_t *)answer = sum;
}

static void fast(void *input, size_t n, void *answer)
{
    const struct node *nodes = input;
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += nodes[i].value;
    *(uint64_t *)answer = sum;
}
#define WORKLOADS .make = make, .sizes = {256, 16000, 250000}

#elif KIND == BRANCH
static void *shuffled(size_t n, struct wb_random *random)
{
    uint32_t *words = malloc(n * sizeof *words);
    for (size_t i = 0; i < n; i++)
        words[i] = (uint32_t)wb_random_below(random, 256);
    return words;
}

static void *sorted(size_t n, struct wb_random *random)
{
    uint32_t *words = shuffled(n, random);
    for (size_t i = 0; i < n; i++)
        words[i] = words[i] % 128 + (i >= n / 2) * 128;
    return words;
}

static void slow(void *input, size_t n, void *answer)
{
    const uint32_t *words = input;
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++) {
        if (words[i] >= 128) { /* BRANCH */
            sum += words[i];   /* BRANCH */
            __asm__ volatile("" : "+r"(sum));
        }
    }
    *(uint64_t *)answer = sum;
}

static void fast(void *input, size_t n, void *answer)
{
    const uint32_t *words = input;
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += words[i] * (words[i] >> 7);
    *(uint64_t *)answer = sum;
}
#define WORKLOADS .workloads = {{"shuffled", shuffled}, {"sorted", sorted}}

#else
static void *make(size_t n, struct wb_random *random)
{
    char *text = calloc(n + 1, 1);
    for (size_t i = 0; i < n; i++)
        text[i] = (char)(1 + wb_random_below(random, 100));
    return text;
}

static void slow(void *input, size_t n, void *answer)
{
    const char *volatile text = input;
    uint64_t chain = 1, sum = 0;
#if KIND == DIVISIONS
    for (size_t i = 0; i < n; i++)
        chain = (chain | 1ULL << 62) / (uint64_t)text[i]; /* DIVISIONS */
#else
    for (size_t i = 0; i < n; i++)
        chain += strlen(text); /* LIBRARY */
#endif
    __asm__ volatile("" : : "r"(chain));
    *(uint64_t *)answer = sum + n;
}

static void fast(void *input, size_t n, void *answer)
{
    const char *text = input;
    uint64_t sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += text[i] != 0;
    *(uint64_t *)answer = sum;
}
#define WORKLOADS .make = make
#endif

const struct wb_problem causes = {
    .name = "causes", WORKLOADS, .strategies = {{"slow", slow}, {"fast", fast}}};
