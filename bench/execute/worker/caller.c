#include "execute/worker/caller.h"

#include <malloc.h>
#include <math.h>
#include <string.h>

#include "execute/shim/shim.h"
#include "execute/worker/counting_allocator.h"
#include "support/cores.h"
#include "support/digest.h"
#include "support/interrupt.h"
#include "support/random.h"

static const double TIMER_SHOWS_BELOW = 200e-6; /* seconds; it takes about 0.3 µs */

static const double LONGEST_REPEATED_CALL = 5e-3; /* a slower one is left to its samples */

const char pinned_allocator[] = "glibc malloc, pinned: no mmap, no trimming";

void pin_allocator(void)
{
    (void)mallopt(M_MMAP_MAX, 0); /* a sanitizer's malloc has neither setting */
    (void)mallopt(M_TRIM_THRESHOLD, -1);
}

/* The counting build calls this on entering each basic block. The compilers fix its name. */
static uint64_t blocks_entered;
void count_block(void) __asm__("__sanitizer_cov_trace_pc");
void count_block(void)
{
    blocks_entered++;
}

static const char *complaint(enum wb_status status)
{
    switch (status) {
    case WB_OUT_OF_MEMORY:
        return "it ran out of memory";
    case WB_TOO_LARGE:
        return "it declined an input that it had solved before";
    case WB_IO_ERROR:
        return "it reported a failed write";
    default:
        return "it refused a valid input";
    }
}

bool caller_open(struct caller *caller, const struct case_inputs *inputs, struct wb_context context,
                 struct reply *reply)
{
    caller->inputs = inputs;
    caller->calls = (struct calls){
        .inputs = inputs->at, .input_count = inputs->count, .n = inputs->size, .context = context};
    return answer_space_open(&caller->space, &caller->calls.answer, inputs->problem,
                             inputs->answer_bytes, reply);
}

static enum wb_status call(struct caller *caller, uint64_t count)
{
    return caller->inputs->problem->call(&caller->calls, count);
}

const char *caller_loop(void *caller, uint64_t calls)
{
    const enum wb_status status = call(caller, calls);
    return status == WB_OK ? NULL : complaint(status);
}

/* Before a checked call on this input. */
static bool clear_answer(struct caller *caller, uint32_t input, struct reply *reply)
{
    caller->calls.first = input;
    restore_inputs(caller->inputs, input, 1);
    return answer_space_clear(&caller->space, reply);
}

/* After that call. */
static bool read_answer(struct caller *caller, struct fingerprint *answer, struct reply *reply)
{
    const struct case_inputs *const inputs = caller->inputs;
    const struct problem *const problem = inputs->problem;
    const uint32_t input = caller->calls.first;
    if (!answer_space_read(&caller->space,
                           answer_bytes_for(problem, inputs->at[input], inputs->size), answer,
                           reply))
        return false;
    if (input_is_answer(inputs))
        answer->table = digest_of(inputs->arena.start + inputs->starts[input],
                                  inputs->starts[input + 1] - inputs->starts[input]);
    reply->answers_digest = scramble(reply->answers_digest + answer->table);
    if (!problem->is_right)
        return true;
    reply->is_testing = true;
    const bool is_right = problem->is_right(original_input(inputs, input), inputs->size,
                                            input_is_answer(inputs) ? inputs->at[input]
                                                                    : caller->calls.answer.memory);
    reply->is_testing = false;
    *answer = is_right ? accepted_answer : rejected_answer;
    return true;
}

static bool check_input(struct caller *caller, uint32_t input, struct reply *reply)
{
    struct heap_count count = {.limit = caller->inputs->spare_memory, .fills_with_junk = true};
    const struct wb_allocator heap = counting_allocator(&count);
    if (!clear_answer(caller, input, reply))
        return false;
    caller->calls.context.heap = &heap;
    malloc_count = &count;
    const double start = clock_now();
    const enum wb_status status = call(caller, 1);
    reply->seconds += clock_now() - start;
    malloc_count = NULL;
    caller->calls.context.heap = NULL;
    if (count.peak > reply->peak_bytes)
        reply->peak_bytes = count.peak;
    if (!read_answer(caller, &reply->answers[input], reply))
        return false;
    if (status == WB_TOO_LARGE)
        return reply_set(reply, CAUSE_TOO_LARGE, "the input is too large for it");
    if (status == WB_OUT_OF_MEMORY && count.refused)
        return reply_set(reply, CAUSE_NO_MEMORY, "it needs more memory than the machine can spare");
    if (status != WB_OK)
        return reply_set(reply, status == WB_OUT_OF_MEMORY ? CAUSE_CALL_FAILED : CAUSE_WRONG_ANSWER,
                         "%s", complaint(status));
    return true;
}

/* A strategy may have a vote, so one that depends on its earlier calls must be found first. */
static void check_first_input_again(struct caller *caller, struct reply *reply)
{
    const struct fingerprint first = reply->answers[0];
    const double seconds = reply->seconds;
    if (check_input(caller, 0, reply) && !answers_agree(&first, &reply->answers[0]))
        reply_set(reply, CAUSE_WRONG_ANSWER,
                  "it gave two answers to one input; perhaps it keeps state between calls%s",
                  caller->inputs->problem->wording->after_two_answers);
    reply->seconds = seconds;
}

static void check_inputs(struct caller *caller, struct reply *reply)
{
    for (uint32_t input = 0; input < caller->inputs->count; input++) {
        if (!check_input(caller, input, reply))
            return;
    }
    if (reply->seconds < LONGEST_REPEATED_CALL * caller->inputs->count)
        check_first_input_again(caller, reply);
    caller->calls.first = 0;
}

static void count_work(struct caller *caller, uint64_t calls, struct reply *reply)
{
    caller->calls.context.threads = 1;
    blocks_entered = 0;
    const char *const failure = caller_loop(caller, calls);
    reply->work = (blocks_entered + calls / 2) / calls;
    if (failure)
        reply_set(reply, CAUSE_CALL_FAILED, "%s", failure);
}

/* The first repeat warms the process up, and an interruption only ever adds time. */
static const char *time_quickest(struct caller *caller, const struct request *request,
                                 double *quickest)
{
    *quickest = INFINITY;
    for (uint32_t repeat = 0; repeat < request->repeats; repeat++) {
        /* A new thread may start on its parent's core. If both then spin, each call waits for a
         * tick of the scheduler, which parts them only much later. */
        if (request->is_threaded && repeat == 1)
            cores_spread_threads();
        double seconds = 0;
        restore_inputs(caller->inputs, caller->calls.first, request->calls);
        const char *const failure = shim_time(caller_loop, caller, request->calls, &seconds);
        if (failure)
            return failure;
        *quickest = fmin(*quickest, seconds);
    }
    return NULL;
}

static const char *do_nothing(void *caller, uint64_t calls)
{
    (void)caller, (void)calls;
    return NULL;
}

/* Work in place gets one call on each input, which may take little longer than reading the clock.
 */
static void subtract_timer(const struct caller *caller, const struct request *request,
                           double *seconds)
{
    double quickest = INFINITY;
    for (uint32_t repeat = 0; repeat < request->repeats; repeat++) {
        double empty = 0;
        restore_inputs(caller->inputs, caller->calls.first, request->calls);
        (void)shim_time(do_nothing, NULL, 1, &empty);
        quickest = fmin(quickest, empty);
    }
    *seconds = fmax(*seconds - quickest, 1e-9 * (double)request->calls);
}

/* The extra call comes after the timed ones, so a strategy that has stopped working by then shows.
 */
static void take_sample(struct caller *caller, const struct request *request, struct reply *reply)
{
    caller->calls.first = request->first_input;
    const char *failure = time_quickest(caller, request, &reply->seconds);
    memcpy(reply->last.numbers, caller->calls.answer.numbers, sizeof reply->last.numbers);
    if (caller->inputs->problem->in_place && reply->seconds < TIMER_SHOWS_BELOW)
        subtract_timer(caller, request, &reply->seconds);
    if (!failure && request->checks_whole) {
        const uint64_t last = (request->first_input + request->calls - 1) % caller->inputs->count;
        if (!clear_answer(caller, (uint32_t)last, reply))
            return;
        failure = caller_loop(caller, 1);
        if (!read_answer(caller, &reply->after, reply))
            return;
    }
    if (failure)
        reply_set(reply, CAUSE_CALL_FAILED, "%s", failure);
}

void caller_serve(struct caller *caller, const struct request *request, struct reply *reply)
{
    if (request->task == TASK_CHECK)
        check_inputs(caller, reply);
    else if (request->task == TASK_COUNT)
        count_work(caller, request->calls, reply);
    else
        take_sample(caller, request, reply);
}
