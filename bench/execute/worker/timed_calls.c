#include "execute/worker/timed_calls.h"

#include <math.h>
#include <string.h>

#include "execute/shim/shim.h"
#include "support/cores.h"
#include "support/interrupt.h"

static const double TIMER_SHOWS_BELOW = 200e-6; /* seconds; it takes about 0.3 µs */
static const double DECOY_SECONDS = 2e-3;

struct sample {
    struct caller *caller;
    const struct request *request;
    bool may_restore_less;
    const struct arena_changes *changes; /* if set, all that work in place has been seen to write */
};

/* Until the branch predictor has forgotten the one input. */
static void call_decoys(const struct caller *caller)
{
    const struct case_inputs *const inputs = caller->inputs;
    const double deadline = clock_now() + DECOY_SECONDS;
    struct calls calls = caller->calls;
    for (uint32_t i = 0; i < inputs->decoy_count && clock_now() < deadline; i++) {
        calls.inputs = &inputs->at[inputs->count + i];
        (void)inputs->problem->call(&calls, 1);
    }
}

static void prepare_repeat(void *state)
{
    const struct sample *const sample = state;
    const struct case_inputs *const inputs = sample->caller->inputs;
    if (sample->changes)
        arena_undo(&inputs->arena, &inputs->originals, sample->changes);
    else
        ready_inputs(sample->caller, sample->request->calls);
    call_decoys(sample->caller);
}

static const char *make_calls(void *sample, uint64_t calls)
{
    return caller_loop(((struct sample *)sample)->caller, calls);
}

/* Restoring a large input would drive the few parts that a call uses out of the cache. */
static void look_for_few_changes(struct sample *sample)
{
    static struct arena_changes changes;
    const struct case_inputs *const inputs = sample->caller->inputs;
    if (sample->may_restore_less && inputs->problem->in_place && sample->request->repeats > 2 &&
        arena_find_changes(&inputs->arena, &inputs->originals, &changes))
        sample->changes = &changes;
}

/* False if a later repeat wrote where the first did not. */
static bool has_restored_all(struct sample *sample)
{
    static struct arena_changes left;
    const struct case_inputs *const inputs = sample->caller->inputs;
    if (!sample->changes)
        return true;
    prepare_repeat(sample);
    return arena_find_changes(&inputs->arena, &inputs->originals, &left) && left.count == 0;
}

/* The first repeat warms the process up, and an interruption only ever adds time. */
static const char *time_quickest(struct sample *sample, double *quickest)
{
    const struct request *const request = sample->request;
    *quickest = INFINITY;
    for (uint32_t repeat = 0; repeat < request->repeats; repeat++) {
        /* A new thread may start on its parent's core. If both then spin, each call waits for a
         * tick of the scheduler, which parts them only much later. */
        if (request->is_threaded && repeat == 1)
            cores_spread_threads();
        if (repeat == 1)
            look_for_few_changes(sample);
        double seconds = 0;
        const char *const failure =
            shim_time(prepare_repeat, make_calls, sample, request->calls, &seconds);
        if (failure)
            return failure;
        *quickest = fmin(*quickest, seconds);
    }
    return NULL;
}

static const char *do_nothing(void *sample, uint64_t calls)
{
    (void)sample, (void)calls;
    return NULL;
}

/* One call on each input may take little longer than reading the clock. */
static void subtract_timer(struct sample *sample, double *seconds)
{
    double quickest = INFINITY;
    for (uint32_t repeat = 0; repeat < sample->request->repeats; repeat++) {
        double empty = 0;
        (void)shim_time(prepare_repeat, do_nothing, sample, 1, &empty);
        quickest = fmin(quickest, empty);
    }
    *seconds = fmax(*seconds - quickest, 1e-9 * (double)sample->request->calls);
}

/* The extra call comes after the timed ones, so a strategy that has stopped working by then shows.
 */
void take_sample(struct caller *caller, const struct request *request, struct reply *reply)
{
    caller->calls.first = request->first_input;
    struct sample sample = {.caller = caller, .request = request, .may_restore_less = true};
    const char *failure = time_quickest(&sample, &reply->seconds);
    if (!failure && !has_restored_all(&sample)) {
        sample = (struct sample){.caller = caller, .request = request};
        failure = time_quickest(&sample, &reply->seconds);
    }
    memcpy(reply->last.numbers, caller->calls.answer.numbers, sizeof reply->last.numbers);
    const bool is_one_pass = caller->inputs->problem->in_place || caller->inputs->decoy_count > 0;
    if (is_one_pass && reply->seconds < TIMER_SHOWS_BELOW)
        subtract_timer(&sample, &reply->seconds);
    if (!failure && request->checks_whole) {
        const uint64_t last =
            (request->first_input + request->calls - 1) % caller->calls.input_count;
        if (!clear_answer(caller, (uint32_t)last, reply))
            return;
        failure = call_complaint(call_and_keep(caller));
        if (!read_answer(caller, &reply->after, reply))
            return;
    }
    if (failure)
        reply_set(reply, CAUSE_CALL_FAILED, "%s", failure);
}
