/* A whole adapter for a third problem: the sum of the numbers from 1 to n. */
#include <inttypes.h>

#include "core/expect.h"
#include "problems/operation.h"

enum { LARGEST = 1000000000 };

struct sum_strategy {
    struct wb_info info;
    int64_t (*sum)(int64_t n);
};

static int64_t add_up(int64_t n)
{
    volatile int64_t sum = 0; /* or the compiler finds Gauss's formula itself */
    for (int64_t i = 1; i <= n; i++)
        sum += i;
    return sum;
}

static int64_t pair_up(int64_t n)
{
    return n * (n + 1) / 2;
}

static const struct sum_strategy strategies[] = {
    {{"loop", "add them one by one", {WB_LINEAR, "n"}, {WB_CONSTANT, "n"}, 0}, add_up},
    {{"gauss", "pair the ends", {WB_CONSTANT, "n"}, {WB_CONSTANT, "n"}, 0}, pair_up},
};

static const struct wb_info *strategy_at(size_t index)
{
    return index < COUNT_OF(strategies) ? &strategies[index].info : NULL;
}

static struct generated generate(uint64_t size, struct random *random, FILE *out)
{
    (void)random;
    (void)fprintf(out, "%" PRIu64 "\n", size);
    return (struct generated){.size = size};
}

static uint32_t one_input(uint64_t size)
{
    (void)size;
    return 1;
}

static const uint64_t sizes[] = {10, 100, 1000, 10000, 0};
static const struct axis axis = {.name = "n",
                                 .is_symbol = true,
                                 .unit = "term",
                                 .unit_power = 1,
                                 .largest = LARGEST,
                                 .default_sizes = sizes,
                                 .full_sizes = sizes,
                                 .inputs = one_input};
static const struct workload workloads[] = {
    {.name = "plain", .summary = "n itself", .axis = &axis, .generate = generate}, {0}};

static enum wb_status read_input(FILE *in, bool variant, void *input, struct wb_reading *reading)
{
    (void)variant;
    struct wb_tokens tokens;
    enum wb_status status = wb_tokens_open(&tokens, in, NULL, reading);
    if (status == WB_OK)
        status = wb_expect_number(&tokens, "n", LARGEST);
    *(int64_t *)input = (int64_t)tokens.token.value;
    return wb_tokens_close(&tokens, NULL, status);
}

static void measure(const void *input, double variables[MAX_VARIABLES])
{
    variables[0] = (double)*(const int64_t *)input;
}

static enum wb_status call(const struct wb_info *strategy, const void *input,
                           const struct wb_context *context, struct answer *answer)
{
    (void)context;
    answer->numbers[0] = ((const struct sum_strategy *)strategy)->sum(*(const int64_t *)input);
    return WB_OK;
}

static void print(const void *input, const struct answer *answer, FILE *out)
{
    (void)input;
    (void)fprintf(out, "%" PRId64 "\n", answer->numbers[0]);
}

const struct operation sum_operation = {
    .name = "sum",
    .summary = "the sum of the numbers from 1 to n",
    .strategy_at = strategy_at,
    .workloads = workloads,
    .variables = {"n"},
    .preferred = "gauss",
    .input_bytes = sizeof(int64_t),
    .read = read_input,
    .measure = measure,
    .call = call,
    .print = print,
};
