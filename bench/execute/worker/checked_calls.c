#include "execute/worker/caller.h"
#include "execute/worker/heap.h"
#include "support/process.h"

static const double LONGEST_REPEATED_CALL = 5e-3; /* a slower one is left to its samples */

/* A leak matters where the kernel's new pages would be this much of the time. */
static const double LEAST_SHARE = 0.03, SECONDS_PER_NEW_BYTE = 0.5e-9;

struct checked_call {
    struct fingerprint answer;
    double seconds, score;
    int64_t kept_bytes; /* by which it has left the heap larger */
};

/* An answer that is known to be wrong, or was never written, might crash the function. */
static bool take_score(const struct caller *caller, struct checked_call *checked,
                       struct reply *reply)
{
    const struct case_inputs *const inputs = caller->inputs;
    const struct wb_score score = inputs->problem->score;
    if (!score.function || answers_agree(&checked->answer, &rejected_answer) ||
        answers_agree(&checked->answer, &no_answer))
        return true;
    reply->is_testing = reply->is_scoring = true;
    checked->score = score.function(original_input(inputs, caller->calls.first), inputs->size,
                                    answer_of(caller));
    reply->is_testing = reply->is_scoring = false;
    return isfinite(checked->score) ||
           reply_set(reply, CAUSE_WRONG_ANSWER, "its %s is %s", score.name,
                     isnan(checked->score) ? "not a number" : "infinite");
}

static bool check_input(struct caller *caller, const struct request *request, uint32_t input,
                        struct checked_call *checked, struct reply *reply)
{
    const struct problem *const problem = caller->inputs->problem;
    struct heap_count count = {.limit = caller->inputs->spare_memory, .fills_with_junk = true};
    const struct wb_allocator heap = counting_allocator(&count);
    if (!answer_space_clear(&caller->space, reply))
        return false;
    reply->is_calling = true;
    child_restart_timeout(request->deadline);
    ready_inputs(caller, input, 1);
    caller->calls.context.heap = &heap;
    malloc_count = &count;
    const double start = clock_own();
    const enum wb_status status = call_and_keep(caller);
    checked->seconds = fmax(clock_own() - start, 0);
    malloc_count = NULL;
    child_restart_timeout(request->timeout +
                          2 * request->deadline); /* experiments make calls too */
    reply->is_calling = false;
    caller->calls.context.heap = NULL;
    if (count.peak > reply->checked.peak_bytes)
        reply->checked.peak_bytes = count.peak;
    if (!read_answer(caller, &checked->answer, reply) || !take_score(caller, checked, reply))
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

static bool agrees_with(const struct caller *caller, const void *callee, uint32_t input)
{
    const struct case_inputs *const inputs = caller->inputs;
    return inputs->problem->agree(original_input(inputs, input), inputs->size, caller->calls.callee,
                                  callee);
}

/* A strategy may have a vote, so one that depends on its earlier calls must be found first. And no
 * cache grows on an input that it has just seen, though work in place may add to its input. */
static bool check_first_input_again(struct caller *caller, const struct request *request,
                                    struct reply *reply)
{
    const struct problem *const problem = caller->inputs->problem;
    struct checked_call call = {0};
    for (uint32_t again = 0; again < 2; again++) {
        if (!check_input(caller, request, 0, &call, reply))
            return false;
        if (problem->agree ? !agrees_with(caller, caller->calls.callee, 0)
                           : !answers_agree(&call.answer, &reply->answers[0]))
            return reply_set(
                reply, CAUSE_WRONG_ANSWER,
                "it gave two answers to one input; perhaps it keeps state between calls%s",
                problem->wording->after_two_answers);
        if ((double)call.kept_bytes * SECONDS_PER_NEW_BYTE <= LEAST_SHARE * call.seconds ||
            !request->finds_habits || problem->in_place || reply->checked.habits.remembers)
            return true;
    }
    return reply_set(reply, CAUSE_LEAKS,
                     "each call keeps %" PRId64 " bytes that nothing frees, so its time would be "
                     "that of getting new memory; free them, or give the problem a .release",
                     call.kept_bytes);
}

/* The first call may build a table, so it stays out of the allowance and of the mean. */
void check_inputs(struct caller *caller, const struct request *request, struct reply *reply)
{
    static double seconds[MAX_INPUTS];
    const struct touched before = touched_start(caller->calls.callee);
    uint64_t elsewhere = 0;
    long double scores = 0;
    for (double start = INFINITY; reply->inputs < caller->inputs->count;) {
        const bool needs_more = request->is_uneven && reply->inputs < LEAST_UNEVEN_INPUTS;
        if (clock_own() > start + request->allowance + (needs_more ? request->deadline : 0))
            break;
        struct checked_call call = {0};
        if (!check_input(caller, request, reply->inputs, &call, reply))
            return;
        seconds[reply->inputs] = call.seconds;
        reply->answers[reply->inputs++] = call.answer;
        scores += call.score;
        if ((reply->inputs & (reply->inputs - 1)) == 0)
            reply->checked.scores[ilogb(reply->inputs)] = (double)(scores / reply->inputs);
        if (reply->inputs == 1) {
            elsewhere = touched_since(before);
            start = clock_own();
        }
    }
    reply->checked.first_seconds = seconds[0];
    reply->checked.has_scores = caller->inputs->problem->score.function;
    reply->checked.items = caller->inputs->items;
    reply->checked.bytes = caller->inputs->bytes;
    reply->checked.prepared_bytes = caller->prepared_bytes;
    reply->checked.prepare_seconds = caller->prepare_seconds;
    measure_spread(caller, seconds, reply);
    const bool is_quick = reply->checked.seconds < LONGEST_REPEATED_CALL;
    reply->checked.habits.remembers = changes_what_was_prepared(caller, reply->inputs);
    if (is_quick && check_first_input_again(caller, request, reply) && request->finds_habits)
        reply->checked.habits.rare_cost_calls = find_rare_cost(caller, reply->checked.seconds);
    reply->checked.peak_bytes += elsewhere;
    start_at(caller, 0);
}

void match_inputs(const struct caller *caller, const struct request *request, struct reply *reply)
{
    const void *const rival = caller->inputs->problem->strategies.at[request->rival].callee;
    reply->inputs = request->first_input;
    while (reply->inputs < request->inputs && agrees_with(caller, rival, reply->inputs))
        reply->inputs++;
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
    if (inputs->problem->digest || inputs->problem->agree || !clear_answer(caller, input, reply) ||
        call_and_keep(caller) != WB_OK)
        return;
    bytes = bytes < sizeof reply->answers ? bytes : sizeof reply->answers;
    memcpy(reply->answers, answer, bytes);
    reply->inputs = (uint32_t)(round_up(bytes, sizeof *reply->answers) / sizeof *reply->answers);
}
