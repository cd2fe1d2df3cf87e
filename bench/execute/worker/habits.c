#include "analysis/statistics.h"
#include "execute/worker/caller.h"
#include "support/process.h"

enum { RARE_COST_CALLS = 5120 };
static const double STANDS_OUT = 2;       /* times the usual */
static const double CLOCK_NOISE = 0.5e-6; /* seconds */
static const double ERROR_OF_MEAN = 0.1, SHARE_THAT_MATTERS = 0.1;
static const double PROBE_SECONDS = 0.1;

void measure_spread(struct caller *caller, double *seconds, struct reply *reply)
{
    static double sorted[MAX_INPUTS];
    const uint32_t first = reply->inputs > 1, count = reply->inputs - first;
    memcpy(sorted, seconds + first, count * sizeof *seconds);
    const double limit = STANDS_OUT * median_of(sorted, count).value + CLOCK_NOISE;
    const double deadline = clock_own() + PROBE_SECONDS;
    double mean = 0, mean_square = 0;
    for (uint32_t input = first; input < reply->inputs; input++) {
        if (seconds[input] > limit && clock_own() < deadline) /* it may have been cold */
            seconds[input] = fmin(seconds[input], time_one_call(caller, input));
        mean += seconds[input] / count;
        mean_square += seconds[input] * seconds[input] / count;
    }
    const double variance = fmax(mean_square - mean * mean, 0);
    reply->checked.seconds = mean;
    reply->checked.habits.inputs_for_mean =
        (uint32_t)(variance / pow(ERROR_OF_MEAN * (mean + CLOCK_NOISE), 2));
}

bool changes_what_was_prepared(struct caller *caller, uint32_t inputs)
{
    static struct arena arena; /* blocks that libc has kept may lie in it, so it stays */
    if (!caller->inputs->problem->prepare)
        return false;
    bool has_changed = !arena_open(&arena, caller->inputs->spare_memory / 2);
    const double deadline = clock_own() + PROBE_SECONDS;
    for (uint32_t input = 0; !has_changed && input < inputs && clock_own() < deadline; input++) {
        const size_t start = arena.used;
        if (!prepare_in_arena(caller, input, &arena))
            return true;
        if (!arena_contains(&arena, caller->ready[input])) /* it has none, or none to be watched */
            return caller->ready[input] != caller->inputs->at[input];
        const uint64_t before = digest_of(arena.start + start, arena.used - start);
        (void)caller_loop(caller, 1);
        has_changed = digest_of(arena.start + start, arena.used - start) != before;
    }
    return has_changed;
}

uint32_t find_rare_cost(struct caller *caller, double usual_seconds)
{
    /* Only a strategy whose variables change with every call can have one. */
    for (uint32_t call = 0; call < 2; call++) {
        const uint64_t globals = module_digest_globals(caller->calls.callee);
        (void)time_one_call(caller, 0);
        if (module_digest_globals(caller->calls.callee) == globals)
            return 0;
    }
    const double limit = STANDS_OUT * usual_seconds + CLOCK_NOISE;
    const double deadline = clock_own() + 2 * PROBE_SECONDS;
    double rare_seconds = 0;
    uint32_t calls = 0;
    for (; calls < RARE_COST_CALLS && clock_own() < deadline; calls++)
        rare_seconds += fmax(time_one_call(caller, 0) - limit, 0);
    return rare_seconds > SHARE_THAT_MATTERS * calls * limit ? calls : 0;
}
