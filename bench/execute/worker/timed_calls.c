#include <time.h>

#include "analysis/statistics.h"
#include "execute/shim/shim.h"
#include "execute/worker/caller.h"
#include "execute/worker/heap.h"
#include "support/machine.h"
#include "support/process.h"

enum { EMPTY_LOOPS = 3, RANDOM_BRANCHES = 4096, TIMER_BYTES = 32 << 10 };
static const double BRIEF_CALL = 20e-6, SHORTEST_CALL = 1e-10, BUSY_SECONDS = 0.1;

struct sample {
    struct caller *caller;
    const struct request *request;
    uint32_t next_other, next_timed;
    double latest_seconds; /* of a call on another input */
};

static void call_on_another(struct sample *sample)
{
    const struct case_inputs *const inputs = sample->caller->inputs;
    uint32_t first = inputs->timed, end = inputs->count;
    if (first == end || (inputs->are_alike && sample->request->remembers)) {
        first = inputs->count;
        end = inputs->total;
    }
    if (first < end)
        sample->latest_seconds =
            time_one_call(sample->caller, first + sample->next_other++ % (end - first));
}

/* In place of other inputs, where there are none: random branches crowd out what was learnt. */
static void unlearn_branches(struct sample *sample)
{
    volatile uint32_t taken = 0;
    for (uint32_t i = 0; i < RANDOM_BRANCHES; i++) {
        const uint64_t bits = scramble(sample->next_other++);
        if (bits & 1)
            taken++;
        if (bits & 2)
            taken++;
    }
}

/* A new thread may start on its parent's core, and take turns with it for milliseconds. Those of a
 * pool can be moved. Any others get a core of their own only once their process has been busy. */
static void settle_threads(void)
{
    const double deadline = clock_own() + (cores_spread_threads() == 1 ? BUSY_SECONDS : 0);
    while (clock_own() < deadline)
        continue;
}

/* The timer takes some heap and some stack, which moves a call's memory on to new pages. Touching
 * one for the first time takes microseconds. The timed inputs may also need more heap than others.
 */
__attribute__((noinline)) static void touch_memory(size_t heap_bytes)
{
    volatile char stack[TIMER_BYTES];
    for (size_t at = 0; at < sizeof stack; at += (size_t)getpagesize())
        stack[at] = 0;
    grow_heap(heap_bytes + TIMER_BYTES);
}

/* Returns the seconds of the first call. A lone input may be far larger than the others, so it
 * comes first if that is safe. The others then make the branch predictor forget it. */
static double warm_up(struct sample *sample)
{
    const struct request *const request = sample->request;
    const bool starts_on_lone = sample->caller->inputs->count == 1 && !request->remembers;
    if (starts_on_lone)
        sample->latest_seconds = time_one_call(sample->caller, 0);
    else
        call_on_another(sample);
    const double first_seconds = sample->latest_seconds;
    if (request->is_threaded)
        settle_threads();
    const double spent = starts_on_lone || request->is_threaded ? 0 : first_seconds;
    const double deadline = clock_own() + request->warm_up_seconds - spent;
    while (clock_own() < deadline)
        (sample->caller->inputs->total > 1 ? call_on_another : unlearn_branches)(sample);
    touch_memory(request->peak_bytes);
    ready_inputs(sample->caller, request->first_input, request->calls);
    return first_seconds;
}

/* Setting the timer up drives a brief call's code out of the cache. That call does the same to
 * the system call that the timer makes as it starts, which then takes 3 µs. */
static void stay_warm(void *state)
{
    struct sample *const sample = state;
    if (sample->latest_seconds < BRIEF_CALL)
        call_on_another(sample);
    start_at(sample->caller, sample->next_timed);
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &(struct timespec){0});
}

static const char *make_calls(void *sample, uint64_t calls)
{
    return caller_loop(((struct sample *)sample)->caller, calls);
}

static const char *do_nothing(void *sample, uint64_t calls)
{
    (void)sample, (void)calls;
    return NULL;
}

/* What reading the clock adds. */
static double time_empty_loop(struct sample *sample)
{
    double quickest = INFINITY;
    for (uint32_t i = 0; i < EMPTY_LOOPS; i++) {
        struct shim_seconds empty;
        (void)shim_time(stay_warm, do_nothing, sample, 1, &empty);
        quickest = fmin(quickest, empty.wall);
    }
    return quickest;
}

static int64_t count_sleeps(void)
{
    struct rusage usage = {0};
    (void)getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nvcsw;
}

/* Processor time also leaves out what a virtual machine's host takes, but it has no sleep in it. */
static const char *time_part(struct sample *sample, uint64_t calls, double timer, double *seconds)
{
    const double waiting = core_times_of(0).waiting;
    const int64_t sleeps = count_sleeps();
    struct shim_seconds timed;
    const char *const failure = shim_time(stay_warm, make_calls, sample, calls, &timed);
    const double wall = timed.wall - timer;
    if (has_started_helpers())
        *seconds = wall;
    else if (count_sleeps() == sleeps)
        *seconds = fmin(wall, timed.processor);
    else
        *seconds = fmax(wall - (core_times_of(0).waiting - waiting), timed.processor);
    return failure;
}

/* The median leaves out a part that an interrupt has hit. */
static const char *time_calls(struct sample *sample, double *call_seconds)
{
    const struct request *const request = sample->request;
    const double timer = time_empty_loop(sample);
    double parts[MAX_PARTS];
    uint64_t done = 0;
    for (uint32_t part = 0; part < request->parts; part++) {
        const uint64_t calls = (request->calls - done) / (request->parts - part);
        sample->next_timed = (uint32_t)((request->first_input + done) % request->inputs);
        const char *const failure = time_part(sample, calls, timer, &parts[part]);
        if (failure)
            return failure;
        parts[part] /= (double)calls;
        done += calls;
    }
    *call_seconds = fmax(median_of(parts, request->parts).value, SHORTEST_CALL);
    return NULL;
}

/* The extra call comes after the timed ones, so a strategy that has stopped working by then shows.
 */
void take_sample(struct caller *caller, const struct request *request, struct reply *reply)
{
    struct sample sample = {caller, request, .next_other = request->first_input};
    reply->timed.first_seconds = warm_up(&sample);
    const char *failure = time_calls(&sample, &reply->timed.seconds);
    memcpy(reply->timed.last.numbers, caller->calls.answer.numbers,
           sizeof reply->timed.last.numbers);
    if (!failure && request->checks_whole) {
        const uint64_t last =
            (request->first_input + request->calls - 1) % caller->calls.input_count;
        caller->prepares_anew = true;
        if (!clear_answer(caller, (uint32_t)last, reply))
            return;
        failure = call_complaint(call_and_keep(caller));
        if (!read_answer(caller, &reply->timed.after, reply))
            return;
    }
    if (failure)
        reply_set(reply, CAUSE_CALL_FAILED, "%s", failure);
}
