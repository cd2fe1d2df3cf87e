#include "execute/worker/checked_calls.h"

#include <inttypes.h>
#include <string.h>

#include "execute/worker/counting_allocator.h"
#include "execute/worker/habits.h"
#include "execute/worker/touched.h"
#include "support/interrupt.h"
#include "support/round_up.h"

static const double LONGEST_REPEATED_CALL = 5e-3; /* a slower one is left to its samples */

/* A leak matters where the kernel's new pages would be this much of the time. */
static const double LEAST_SHARE = 0.03;

struct checked_call {
    struct fingerprint answer;
    double seconds;
    int64_t kept_bytes; /* by which it has left the heap larger */
};

static bool check_input(struct caller *caller, uint32_t input, struct checked_call *checked,
                        struct reply *reply)
{
    const struct problem *const problem = caller->inputs->problem;
    struct heap_count count = {.limit = caller->inputs->spare_memory, .fills_with_junk = true};
    const struct wb_allocator heap = counting_allocator(&count);
    if (!clear_answer(caller, input, reply))
        return false;
    caller->calls.context.heap = &heap;
    malloc_count = &count;
    const double start = clock_now();
    const enum wb_status status = call_and_keep(caller);
    checked->seconds = clock_now() - start;
    malloc_count = NULL;
    caller->calls.context.heap = NULL;
    if (count.peak > reply->peak_bytes)
        reply->peak_bytes = count.peak;
    if (!read_answer(caller, &checked->answer, reply))
        return false;
    if (problem->release) {
        malloc_count = &count;
        problem->release(caller->calls.answer.memory, caller->calls.n);
        malloc_count = NULL;
    }
    checked->kept_bytes = count.growth;
    if (status == WB_TOO_LARGE)
        return reply_set(reply, CAUSE_TOO_LARGE, "the input is too large for it");
    if (status == WB_OUT_OF_MEMORY && count.refused)
        return reply_set(reply, CAUSE_NO_MEMORY, "it needs more memory than the machine can spare");
    if (status != WB_OK)
        return reply_set(reply, status == WB_OUT_OF_MEMORY ? CAUSE_CALL_FAILED : CAUSE_WRONG_ANSWER,
                         "%s", call_complaint(status));
    return true;
}

/* A strategy may have a vote, so one that depends on its earlier calls must be found first. */
static bool check_first_input_again(struct caller *caller, struct reply *reply)
{
    struct checked_call again;
    if (!check_input(caller, 0, &again, reply))
        return false;
    return answers_agree(&again.answer, &reply->answers[0]) ||
           reply_set(reply, CAUSE_WRONG_ANSWER,
                     "it gave two answers to one input; perhaps it keeps state between calls%s",
                     caller->inputs->problem->wording->after_two_answers);
}

/* No cache grows on an input that it has just seen. Work in place may add to its input. */
static bool check_for_leak(struct caller *caller, struct reply *reply)
{
    struct checked_call call = {0};
    for (uint32_t again = 0; again < 2; again++) {
        if (!check_input(caller, 0, &call, reply))
            return false;
        if ((double)call.kept_bytes * SECONDS_PER_NEW_BYTE <= LEAST_SHARE * call.seconds ||
            caller->inputs->problem->in_place)
            return true;
    }
    return reply_set(reply, CAUSE_LEAKS,
                     "each call keeps %" PRId64 " bytes that nothing frees, so its time would be "
                     "that of getting new memory; free them, or give the problem a .release",
                     call.kept_bytes);
}

void check_inputs(struct caller *caller, const struct request *request, struct reply *reply)
{
    static double seconds[MAX_INPUTS];
    const double deadline = clock_now() + request->allowance;
    struct touched before = {0};
    ready_inputs(caller, 1);
    if (request->finds_habits)
        before = touched_start(caller->calls.callee);
    uint64_t elsewhere = 0;
    do {
        struct checked_call call;
        if (!check_input(caller, reply->inputs, &call, reply))
            return;
        if (reply->inputs == 0 && request->finds_habits)
            elsewhere = touched_since(before);
        reply->seconds += seconds[reply->inputs] = call.seconds;
        reply->answers[reply->inputs++] = call.answer;
    } while (reply->inputs < caller->inputs->count && clock_now() < deadline);
    reply->first_seconds = seconds[0];
    const bool is_quick = reply->seconds < LONGEST_REPEATED_CALL * reply->inputs;
    if (is_quick && !check_first_input_again(caller, reply))
        return;
    if (request->finds_habits && (!is_quick || check_for_leak(caller, reply)))
        reply->habits = (struct habits){.is_uneven = is_uneven(caller, seconds, reply->inputs),
                                        .rare_cost_calls = is_quick ? find_rare_cost(caller) : 0};
    reply->peak_bytes += elsewhere;
    reply->prepared_bytes = caller->prepared_bytes;
    reply->prepare_seconds = caller->prepare_seconds / reply->inputs;
    caller->calls.first = 0;
}

void show_answer(struct caller *caller, uint32_t input, struct reply *reply)
{
    const struct case_inputs *const inputs = caller->inputs;
    const char *answer = caller->calls.answer.memory;
    size_t bytes = answer_bytes_for(inputs->problem, inputs->at[input], inputs->size);
    if (input_is_answer(inputs)) {
        answer = inputs->at[input];
        bytes = inputs->starts[input + 1] - (size_t)(answer - inputs->arena.start);
    }
    if (inputs->problem->digest || !clear_answer(caller, input, reply) ||
        call_and_keep(caller) != WB_OK)
        return;
    bytes = bytes < sizeof reply->answers ? bytes : sizeof reply->answers;
    memcpy(reply->answers, answer, bytes);
    reply->inputs = (uint32_t)(round_up(bytes, sizeof *reply->answers) / sizeof *reply->answers);
}
