/* A problem that is right, but for the fault that $FAULT names. Each shows past n = 100. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <walkbench/bench.h>

static volatile uint64_t global;

static bool has(const char *fault, size_t n)
{
    return n > 100 && strcmp(getenv("FAULT"), fault) == 0;
}

static void *make(size_t n, struct wb_random *random)
{
    static uint64_t shared;
    if (has("generator-crashes", n))
        abort();
    if (has("generator-exits", n))
        exit(0);
    if (has("generator-hangs", n))
        pause();
    if (has("generator-is-static", n))
        return &shared;
    if (has("generator-changes-a-global", n))
        global = wb_random_bits(random);
    uint64_t *input = malloc(has("generator-is-greedy", n) ? (size_t)1 << 50 : sizeof *input);
    *input = has("generator-is-unseeded", n) ? (uint64_t)getpid() : wb_random_bits(random);
    return input;
}

static void copy(void *input, size_t n, void *answer)
{
    if (!has("no-answers", n))
        memcpy(answer, input, sizeof(uint64_t));
}

static void first(void *input, size_t n, void *answer)
{
    static uint64_t calls;
    if (!has("first-is-silent", n))
        copy(input, n, answer);
    if (has("first-keeps-state", n))
        *(uint64_t *)answer += calls++;
}

static void other(void *input, size_t n, void *answer)
{
    static uint32_t calls;
    if (has("hangs", n))
        pause();
    if (has("overruns", n))
        memset(answer, 0, 65);
    if (!has("no-answer", n))
        copy(input, n, answer);
    if (has("tires", n) && ++calls > 1000)
        ++*(uint64_t *)answer;
}

static struct wb_problem faulty = {
    .name = "faulty", .make = make, .strategies = {{"one", first}, {"two", other}}, .sizes = {8, 200, 300}};
