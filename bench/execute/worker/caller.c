#include "execute/worker/caller.h"
#include "execute/worker/heap.h"
#include "support/process.h"

struct block_count blocks;

/* The counting build calls this on entering each basic block. The compilers fix its name. */

void count_block(void) __asm__("__sanitizer_cov_trace_pc");
void count_block(void)
{
    if (++blocks.entered == blocks.limit)
        _exit(EXIT_FAILED);
}

const char *find_callee(const struct problem *problem, const struct code *code, uint32_t round,
                        const void **callee)
{
    if (code->module.count > 0)
        return module_load(code, round, callee);
    *callee = problem->strategies.at[code->index].callee;
    return NULL;
}

const char *call_complaint(enum wb_status status)
{
    switch (status) {
    case WB_OUT_OF_MEMORY:
        return "it ran out of memory";
    case WB_TOO_LARGE:
        return "it declined an input that it had solved before";
    case WB_IO_ERROR:
        return "it reported a failed write";
    case WB_OK:
        return NULL;
    default:
        return "it refused a valid input";
    }
}

bool caller_open(struct caller *caller, const struct case_inputs *inputs, struct wb_context context,
                 struct reply *reply)
{
    caller->inputs = inputs;
    caller->calls = (struct calls){.inputs = inputs->problem->prepare ? caller->ready : inputs->at,
                                   .input_count = inputs->count,
                                   .n = inputs->size,
                                   .context = context};
    return answer_space_open(&caller->space, &caller->calls.answer, inputs->problem,
                             inputs->answer_bytes, reply);
}

static void prepare_input(struct caller *caller, uint32_t input)
{
    const struct case_inputs *const inputs = caller->inputs;
    struct heap_count count = {.limit = inputs->spare_memory, .fills_with_junk = false};
    const double start = clock_own();
    malloc_count = &count;
    void *const prepared =
        inputs->problem->prepare(caller->calls.callee, inputs->at[input], caller->calls.n);
    malloc_count = NULL;
    caller->ready[input] = prepared ? prepared : inputs->at[input];
    caller->prepare_seconds = prepared ? clock_own() - start : 0;
    if (count.live > caller->prepared_bytes)
        caller->prepared_bytes = count.live;
}

void start_at(struct caller *caller, uint32_t input)
{
    caller->calls.first = input;
    caller->calls.n =
        input < caller->inputs->count ? caller->inputs->size : caller->inputs->other_size;
}

void ready_inputs(struct caller *caller, uint32_t first, uint64_t count)
{
    const struct calls *const calls = &caller->calls;
    start_at(caller, first);
    for (uint32_t i = 0, input = first; i < count && i < calls->input_count; i++) {
        restore_input(caller->inputs, input);
        if (caller->inputs->problem->prepare && (caller->prepares_anew || !caller->ready[input]))
            prepare_input(caller, input);
        input = input + 1 < calls->input_count ? input + 1 : 0;
    }
}

static struct caller *preparing;

/* In the guise of a generator, whose memory goes into an arena. */
static void *prepare_first(size_t n, struct wb_random *unused)
{
    (void)unused;
    void *const input = preparing->inputs->at[preparing->calls.first];
    void *const prepared = preparing->inputs->problem->prepare(preparing->calls.callee, input, n);
    return prepared ? prepared : input;
}

bool prepare_in_arena(struct caller *caller, uint32_t input, struct arena *arena)
{
    preparing = caller;
    start_at(caller, input);
    return make_in_arena(arena, prepare_first, caller->inputs->size, NULL, &caller->ready[input]);
}

enum wb_status call_and_keep(struct caller *caller)
{
    caller->calls.release = NULL;
    return caller->inputs->problem->call(&caller->calls, 1);
}

const char *caller_loop(void *state, uint64_t calls)
{
    struct caller *const caller = state;
    caller->calls.release = caller->inputs->problem->release;
    return call_complaint(caller->inputs->problem->call(&caller->calls, calls));
}

double time_one_call(struct caller *caller, uint32_t input)
{
    ready_inputs(caller, input, 1);
    const double start = clock_own();
    (void)caller_loop(caller, 1);
    return fmax(clock_own() - start, 0);
}

bool clear_answer(struct caller *caller, uint32_t input, struct reply *reply)
{
    ready_inputs(caller, input, 1);
    return answer_space_clear(&caller->space, reply);
}

const void *answer_of(const struct caller *caller)
{
    return input_is_answer(caller->inputs) ? caller->inputs->at[caller->calls.first]
                                           : caller->calls.answer.memory;
}

bool read_answer(struct caller *caller, struct fingerprint *answer, struct reply *reply)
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
    const void *const original = original_input(inputs, input);
    const void *const given = answer_of(caller);
    reply->is_testing = true;
    if (problem->digest && !problem->is_right && !problem->answers_differ && answer->table)
        answer->table = scramble(problem->digest(original, inputs->size, given)) | 1;
    else if (problem->agree && answer->table)
        *answer = opaque_answer;
    reply->answers_digest = scramble(reply->answers_digest + answer->table);
    if (problem->is_right)
        *answer =
            problem->is_right(original, inputs->size, given) ? accepted_answer : rejected_answer;
    else if (problem->answers_differ &&
             (problem->digest || (problem->score.function && answer->table)))
        *answer = accepted_answer; /* its bytes may hold pointers */
    reply->is_testing = false;
    return true;
}

static uint64_t work_of(struct caller *caller, uint32_t first, uint64_t calls, struct reply *reply)
{
    ready_inputs(caller, first, calls);
    blocks.entered = 0;
    const char *const failure = caller_loop(caller, calls);
    if (failure)
        reply_set(reply, CAUSE_CALL_FAILED, "%s", failure);
    return blocks.entered;
}

/* The call on another input builds any table that is made on first use. With no other input, that
 * cannot be told from remembering, and is overlooked only if it is a small part of the work. */
static void count_work(struct caller *caller, const struct request *request, struct reply *reply)
{
    static const double SMALL_PART = 0.03;
    const struct case_inputs *const inputs = caller->inputs;
    const bool has_other = inputs->total > 1;
    if (has_other && (!inputs->are_alike || inputs->total > inputs->count))
        (void)time_one_call(caller, inputs->total - 1);
    const uint64_t first = work_of(caller, 0, 1, reply);
    const uint64_t again = request->finds_habits ? work_of(caller, 0, 1, reply) : first;
    reply->counted.remembers =
        fabs((double)again - (double)first) > (has_other ? 0 : SMALL_PART * (double)first);
    const uint64_t rest = request->calls > 1 ? work_of(caller, 1, request->calls - 1, reply) : 0;
    reply->counted.work = (first + rest + request->calls / 2) / request->calls;
}

void caller_serve(struct caller *caller, const struct request *request, struct reply *reply)
{
    caller->calls.input_count = request->inputs ? request->inputs : caller->inputs->count;
    caller->prepares_anew = request->remembers || request->task == TASK_CHECK;
    switch (request->task) {
    case TASK_CHECK:
        check_inputs(caller, request, reply);
        break;
    case TASK_SHOW:
        show_answer(caller, request->first_input, reply);
        break;
    case TASK_MATCH:
        match_inputs(caller, request, reply);
        break;
    case TASK_PROFILE:
        reply->uncounted_percent = percent_elsewhere(caller);
        break;
    case TASK_TRACE:
        trace_calls(caller, request, reply);
        break;
    case TASK_LEARN:
        learn_inputs(caller, reply);
        break;
    case TASK_COUNT:
        count_work(caller, request, reply);
        break;
    default:
        take_sample(caller, request, reply);
    }
}
