/* Strategies whose faults and speeds are known, for the tests and scripts/calibrate. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include <walkbench/mower.h>

#include "problem/extension.h"
#include "support/interrupt.h"

extern const struct wb_problem mower_problem;
extern const struct mower_strategy mower_hash;
struct wb_problem faulty_problem, slowed_problem, known_problem;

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

/* An operation whose generator knows the table and the text: n bytes of each. The baseline gets the
 * table wrong and the next the text, so a vote would go against the one that is right. */
struct filler {
    struct wb_info info;
    char table, text;
};

static void write_filled(const void *input, struct answer *answer, char table, char text)
{
    for (uint32_t i = 0; i < ((const struct mower_path *)input)->moves->distance; i++) {
        ((char *)answer->memory)[i] = table;
        (void)fputc(text, answer->stream);
    }
    answer->numbers[0] = 7;
}

static void write_known(const void *input, struct answer *answer)
{
    write_filled(input, answer, 't', 'x');
}

static struct generated generate_known(uint64_t size, struct wb_random *random, FILE *out)
{
    (void)fprintf(out, "1 N %d\n", (int)size);
    return (struct generated){
        .size = size, .answer_known = true, .numbers = {7}, .write_answer = write_known};
}

static enum wb_status call_filler(const struct wb_info *strategy, const void *input,
                                  const struct wb_context *context, struct answer *answer)
{
    const struct filler *filler = (const struct filler *)strategy;
    write_filled(input, answer, filler->table, filler->text);
    return WB_OK;
}

static size_t filled_bytes(size_t steps)
{
    return steps;
}

static const struct wb_info *filler_at(size_t index)
{
    static const struct filler list[] = {
        {{"bad-table", "planted", {WB_LINEAR, "steps"}, {WB_LINEAR, "steps"}, 0}, '?', 'x'},
        {{"bad-text", "planted", {WB_LINEAR, "steps"}, {WB_LINEAR, "steps"}, 0}, 't', '?'},
        {{"right", "planted", {WB_LINEAR, "steps"}, {WB_LINEAR, "steps"}, 0}, 't', 'x'}};
    return index < COUNT_OF(list) ? &list[index].info : NULL;
}

static struct wb_problem mower_with(const char *name, const struct wb_info *(*strategy_at)(size_t),
                                    struct wb_problem_extension *extension)
{
    struct wb_problem problem = mower_problem;
    problem.name = name;
    problem.extension = extension;
    *extension = *mower_problem.extension;
    extension->strategy_at = strategy_at;
    extension->preferred = strategy_at(0)->name;
    extension->yardsticks = NULL;
    return problem;
}

__attribute__((constructor)) static void plant(void)
{
    static struct wb_problem_extension faulty, slowed, known;
    static struct wb_workload_extension line;
    faulty_problem = mower_with("faulty", faulty_at, &faulty);
    slowed_problem = mower_with("slowed", slowed_at, &slowed);
    (void)mower_with("known", filler_at, &known);
    known.call = call_filler;
    known.judge = NULL;
    line = (struct wb_workload_extension){mower_problem.workloads->extension->axis, generate_known};
    known_problem = (struct wb_problem){.name = "known",
                                        .workloads = {{.name = "line", .extension = &line}},
                                        .answer_bytes = filled_bytes,
                                        .extension = &known};
}
