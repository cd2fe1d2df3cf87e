/* Strategies whose faults, speeds and growth are known, for the tests and scripts/calibrate. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include <walkbench/mower.h>

#include "problems/operation.h"
#include "support/interrupt.h"

extern const struct operation mower_operation, sum_operation;
extern const struct mower_strategy mower_hash;
struct operation faulty_operation, slowed_operation, growth_operation, known_operation;

#define MOWER(name)                                                                             \
    static enum wb_status name(const struct mower_path *path, const struct wb_context *context, \
                               int64_t *gap)
#define ENTRY(name, function)                                                      \
    {                                                                              \
        {name, "planted", {WB_LINEAR, "steps"}, {WB_LINEAR, "steps"}, 0}, function \
    }

MOWER(right)
{
    return mower_hash.shortest_gap(path, context, gap);
}

/* Fast, and right only where there is no revisit. */
MOWER(liar)
{
    *gap = MOWER_NO_REVISIT;
    return WB_OK;
}

MOWER(crasher)
{
    return raise(SIGABRT);
}

/* Passes its check, which supplies an allocator, and dies while it is timed. */
MOWER(late_crasher)
{
    return context->heap ? right(path, context, gap) : crasher(path, context, gap);
}

MOWER(sleeper)
{
    return pause();
}

MOWER(starver)
{
    return WB_OUT_OF_MEMORY;
}

MOWER(glutton)
{
    void *block = wb_allocate(context, (size_t)1 << 50, 1);
    wb_release(context, block);
    return block ? right(path, context, gap) : WB_OUT_OF_MEMORY;
}

static const struct wb_info *faulty_at(size_t index)
{
    static const struct mower_strategy list[] = {ENTRY("right", right),
                                                 ENTRY("also-right", right),
                                                 ENTRY("liar", liar),
                                                 ENTRY("crasher", crasher),
                                                 ENTRY("late-crasher", late_crasher),
                                                 ENTRY("sleeper", sleeper),
                                                 ENTRY("starver", starver),
                                                 ENTRY("glutton", glutton)};
    return index < COUNT_OF(list) ? &list[index].info : NULL;
}

/* Spins for a share of the time that the call took, so the slowdown is the same at every size. */
static enum wb_status hash_then_spin(const struct mower_path *path,
                                     const struct wb_context *context, int64_t *gap, double share)
{
    const double start = clock_now();
    const enum wb_status status = right(path, context, gap);
    const double end = clock_now();
    while (clock_now() < end + share * (end - start))
        continue;
    return status;
}

MOWER(plain)
{
    return hash_then_spin(path, context, gap, 0);
}

MOWER(plus_10)
{
    return hash_then_spin(path, context, gap, 0.1);
}

MOWER(plus_5)
{
    return hash_then_spin(path, context, gap, 0.05);
}

static const struct wb_info *slowed_at(size_t index)
{
    static const struct mower_strategy list[] = {ENTRY("plain", plain), ENTRY("plus-10", plus_10),
                                                 ENTRY("plus-5", plus_5)};
    return index < COUNT_OF(list) ? &list[index].info : NULL;
}

static volatile int64_t sink;

static int64_t constant(int64_t n)
{
    return n * (n + 1) / 2;
}

static int64_t root(int64_t n)
{
    for (int64_t i = 0; i * i < n; i++)
        sink = i;
    return constant(n);
}

static int64_t linear(int64_t n)
{
    for (int64_t i = 0; i < n; i++)
        sink = i;
    return constant(n);
}

/* Linear too, but each step waits on a load from an array that outgrows every cache. */
static int64_t chase(int64_t n)
{
    const uint64_t length = UINT64_C(1) << (63 - __builtin_clzll((uint64_t)n));
    uint64_t *next = calloc(length, sizeof *next), at = 0;
    if (!next)
        abort();
    for (uint64_t i = 0; i < length; i++)
        next[i] = (i * 6364136223846793005U + 1442695040888963407U) & (length - 1);
    for (int64_t i = 0; i < n; i++)
        at = next[at];
    sink = (int64_t)at;
    free(next);
    return constant(n);
}

static int64_t linearithmic(int64_t n)
{
    for (int64_t rest = n; rest > 1; rest /= 2)
        linear(n);
    return constant(n);
}

static int64_t quadratic(int64_t n)
{
    for (int64_t i = 0; i < n; i++)
        linear(i);
    return constant(n);
}

#define GROWS(name, function, growth)                                   \
    {                                                                   \
        {name, "planted", {growth, "n"}, {WB_LINEAR, "n"}, 0}, function \
    }

static const struct wb_info *growth_at_index(size_t index)
{
    static const struct {
        struct wb_info info;
        int64_t (*sum)(int64_t n);
    } list[] = {GROWS("constant", constant, WB_CONSTANT),
                GROWS("root", root, WB_SQRT_N),
                GROWS("linear", linear, WB_LINEAR),
                GROWS("chase", chase, WB_LINEAR),
                GROWS("linearithmic", linearithmic, WB_N_LOG_N),
                GROWS("quadratic", quadratic, WB_QUADRATIC),
                GROWS("boaster", linearithmic, WB_LINEAR)};
    return index < COUNT_OF(list) ? &list[index].info : NULL;
}

/* An operation whose generator knows the table and the text: n bytes of each. The baseline gets the
 * table wrong and the next the text, so a vote would go against the one that is right. */
struct filler {
    struct wb_info info;
    char table, text;
};

static void write_filled(const void *input, struct answer *answer, char table, char text)
{
    for (int64_t i = 0; i < *(const int64_t *)input; i++) {
        ((char *)answer->memory)[i] = table;
        (void)fputc(text, answer->stream);
    }
    answer->numbers[0] = 7;
}

static void write_known(const void *input, struct answer *answer)
{
    write_filled(input, answer, 't', 'x');
}

static struct generated generate_known(uint64_t size, struct random *random, FILE *out)
{
    struct generated generated = sum_operation.workloads->generate(size, random, out);
    generated.answer_known = true;
    generated.numbers[0] = 7;
    generated.write_answer = write_known;
    return generated;
}

static enum wb_status call_filler(const struct wb_info *strategy, const void *input,
                                  const struct wb_context *context, struct answer *answer)
{
    const struct filler *filler = (const struct filler *)strategy;
    write_filled(input, answer, filler->table, filler->text);
    return WB_OK;
}

static uint64_t filled_bytes(const void *input)
{
    return (uint64_t) * (const int64_t *)input;
}

static const struct wb_info *filler_at(size_t index)
{
    static const struct filler list[] = {
        {{"bad-table", "planted", {WB_LINEAR, "n"}, {WB_LINEAR, "n"}, 0}, '?', 'x'},
        {{"bad-text", "planted", {WB_LINEAR, "n"}, {WB_LINEAR, "n"}, 0}, 't', '?'},
        {{"right", "planted", {WB_LINEAR, "n"}, {WB_LINEAR, "n"}, 0}, 't', 'x'}};
    return index < COUNT_OF(list) ? &list[index].info : NULL;
}

static struct operation copy_of(const struct operation *original, const char *name,
                                const struct wb_info *(*strategy_at)(size_t))
{
    struct operation copy = *original;
    copy.name = name;
    copy.strategy_at = strategy_at;
    copy.preferred = strategy_at(0)->name;
    copy.yardsticks = NULL;
    return copy;
}

__attribute__((constructor)) static void plant(void)
{
    faulty_operation = copy_of(&mower_operation, "faulty", faulty_at);
    slowed_operation = copy_of(&mower_operation, "slowed", slowed_at);
    growth_operation = copy_of(&sum_operation, "growth", growth_at_index);
    static struct workload known[2];
    known[0] = sum_operation.workloads[0];
    known[0].generate = generate_known;
    known_operation = copy_of(&sum_operation, "known", filler_at);
    known_operation.workloads = known;
    known_operation.answer_bytes = filled_bytes;
    known_operation.call = call_filler;
}
