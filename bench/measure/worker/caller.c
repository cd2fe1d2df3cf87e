#include "measure/worker/caller.h"

#include <malloc.h>
#include <math.h>
#include <string.h>

#include "measure/shim/shim.h"
#include "measure/worker/counting_allocator.h"
#include "support/interrupt.h"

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

const char *caller_loop(void *state, uint64_t calls)
{
    struct caller *const caller = state;
    const struct case_inputs *const inputs = caller->inputs;
    for (uint32_t input = caller->first_input; calls > 0; calls--) {
        const enum wb_status status = inputs->operation->call(
            caller->strategy, inputs->at[input], &caller->context, &caller->space.answer);
        if (status != WB_OK)
            return complaint(status);
        input = input + 1 < inputs->count ? input + 1 : 0;
    }
    return NULL;
}

static bool read_answer(struct caller *caller, uint32_t input, struct fingerprint *answer,
                        struct reply *reply)
{
    const uint64_t bytes = answer_bytes_for(caller->inputs->operation, caller->inputs->at[input]);
    return answer_space_read(&caller->space, bytes, answer, reply);
}

static bool check_input(struct caller *caller, uint32_t input, struct reply *reply)
{
    struct heap_count count = {.limit = caller->inputs->spare_memory, .fills_with_junk = true};
    const struct wb_allocator heap = counting_allocator(&count);
    struct wb_context context = caller->context;
    context.heap = &heap;
    if (!answer_space_clear(&caller->space, reply))
        return false;
    count_malloc_in(caller->counts_malloc ? &count : NULL);
    const double start = clock_now();
    const enum wb_status status = caller->inputs->operation->call(
        caller->strategy, caller->inputs->at[input], &context, &caller->space.answer);
    reply->seconds += clock_now() - start;
    count_malloc_in(NULL);
    if (count.peak > reply->peak_bytes)
        reply->peak_bytes = count.peak;
    if (!read_answer(caller, input, &reply->answers[input], reply))
        return false;
    if (status == WB_TOO_LARGE)
        return reply_refuse(reply, STATUS_DECLINED, "the input is too large for it");
    if (status == WB_OUT_OF_MEMORY && count.refused)
        return reply_refuse(reply, STATUS_DECLINED,
                            "it needs more memory than the machine can spare");
    if (status != WB_OK)
        return reply_refuse(reply, status == WB_OUT_OF_MEMORY ? STATUS_CRASHED : STATUS_WRONG, "%s",
                            complaint(status));
    return true;
}

static void check_inputs(struct caller *caller, struct reply *reply)
{
    for (uint32_t input = 0; input < caller->inputs->count; input++) {
        if (!check_input(caller, input, reply))
            return;
    }
}

static void count_work(struct caller *caller, uint64_t calls, struct reply *reply)
{
    caller->context.threads = 1;
    blocks_entered = 0;
    const char *const failure = caller_loop(caller, calls);
    reply->work = (blocks_entered + calls / 2) / calls;
    if (failure)
        reply_refuse(reply, STATUS_CRASHED, "%s", failure);
}

/* The first repeat warms the process up, and an interruption only ever adds time. */
static const char *time_quickest(struct caller *caller, const struct request *request,
                                 double *quickest)
{
    *quickest = INFINITY;
    for (uint32_t repeat = 0; repeat < request->repeats; repeat++) {
        double seconds = 0;
        const char *const failure = shim_time(caller_loop, caller, request->calls, &seconds);
        if (failure)
            return failure;
        *quickest = fmin(*quickest, seconds);
    }
    return NULL;
}

/* The extra call comes after the timed ones, so a strategy that has stopped working by then shows.
 */
static void take_sample(struct caller *caller, const struct request *request, struct reply *reply)
{
    caller->first_input = request->first_input;
    const char *failure = time_quickest(caller, request, &reply->seconds);
    memcpy(reply->last.numbers, caller->space.answer.numbers, sizeof reply->last.numbers);
    if (!failure && request->checks_whole) {
        caller->first_input =
            (uint32_t)((request->first_input + request->calls - 1) % caller->inputs->count);
        if (!answer_space_clear(&caller->space, reply))
            return;
        failure = caller_loop(caller, 1);
        if (!read_answer(caller, caller->first_input, &reply->after, reply))
            return;
    }
    if (failure)
        reply_refuse(reply, STATUS_CRASHED, "%s", failure);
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
