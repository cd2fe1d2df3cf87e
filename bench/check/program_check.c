#include "check/program_check.h"

#include <stdlib.h>
#include <string.h>

#include "support/interrupt.h"

static const double SHRINKING_SECONDS = 30;

/* NULL if `text` is no input at all. */
static void *parse(const struct program_check *check, const char *text, size_t length)
{
    void *input = NULL;
    (void)input_parse(check->program->operation, text, length, false, &input,
                      &(struct wb_reading){0});
    return input;
}

static bool is_allowed(const struct program_check *check, const char *text)
{
    const struct operation *const operation = check->program->operation;
    void *const input = parse(check, text, strlen(text));
    const bool allowed =
        input && (!check->within_limits || operation->extension->judge->allows(input));
    input_free(operation, input);
    return allowed;
}

static struct text copy_text(struct pool *pool, const struct text *text)
{
    struct text copy = {.pool = pool};
    text_add_bytes(&copy, text_string(text), text->length);
    return copy;
}

static struct attempt copy_attempt(struct pool *pool, struct attempt attempt)
{
    attempt.input = pool_format(pool, "%s", attempt.input);
    attempt.complaint = pool_format(pool, "%s", attempt.complaint);
    attempt.expected = pool_format(pool, "%s", attempt.expected);
    attempt.actual = copy_text(pool, &attempt.actual);
    attempt.errors = copy_text(pool, &attempt.errors);
    return attempt;
}

static void record_attempt(struct pool *pool, struct program_check *check, struct attempt attempt)
{
    if (attempt.fault != FAULT_NONE) {
        check->failure = copy_attempt(pool, attempt);
        return;
    }
    check->passed++;
    if (attempt.difference.misplaced_token && !check->misplaced_input) {
        check->misplaced_input = pool_format(pool, "%s", attempt.input);
        check->misplaced_token = attempt.difference.misplaced_token;
    }
    if (attempt.seconds >= check->slowest_seconds) {
        check->slowest_seconds = attempt.seconds;
        check->slowest_input = pool_format(pool, "%s", attempt.input);
    }
}

static bool try_input(struct pool *pool, struct program_check *check, const char *text,
                      struct error *error)
{
    if (check->failure.fault != FAULT_NONE || !is_allowed(check, text))
        return true;
    struct pool scratch = {0};
    struct attempt attempt;
    const bool done = program_try(&scratch, check->program, text, &attempt, error);
    if (done)
        record_attempt(pool, check, attempt);
    pool_free(&scratch);
    return done;
}

static bool try_generated(struct pool *pool, struct program_check *check,
                          const struct workload *workload, uint64_t size, uint64_t seed,
                          struct error *error)
{
    const struct operation *const operation = check->program->operation;
    size_t length = 0;
    char *const text = must(input_text(workload, size, seed, &length, &(struct generated){0}));
    bool done = false;
    if (strlen(text) != length) {
        error_set(error, EXIT_USAGE, "%s is UTF-16; a program expects plain text", workload->name);
    } else if (check->within_limits) {
        void *const input = must(parse(check, text, length));
        done = try_input(pool, check, operation->extension->judge->fit(pool, input), error);
        input_free(operation, input);
    } else {
        done = try_input(pool, check, text, error);
    }
    free(text);
    return done;
}

/* Keeps any simpler input that fails in the same way, until a whole pass finds none. */
bool program_check_shrink(struct pool *pool, struct program_check *check, struct error *error)
{
    if (!is_allowed(check, check->failure.input))
        check->within_limits = false;
    const struct operation *const operation = check->program->operation;
    const double deadline = clock_awake() + SHRINKING_SECONDS;
    bool done = true;
    bool shrunk = false;
    for (size_t index = 0; done && !check->is_smallest && clock_awake() < deadline;) {
        struct pool scratch = {0};
        void *const input = must(parse(check, check->failure.input, strlen(check->failure.input)));
        const char *const simpler = operation->extension->judge->simpler(&scratch, input, index);
        struct attempt attempt = {0};
        if (simpler && is_allowed(check, simpler))
            done = program_try(&scratch, check->program, simpler, &attempt, error);
        if (!simpler) {
            check->is_smallest = !shrunk;
            shrunk = false;
            index = 0;
        } else if (done && attempt.fault == check->failure.fault) {
            check->failure = copy_attempt(pool, attempt);
            shrunk = true;
        } else {
            index++;
        }
        input_free(operation, input);
        pool_free(&scratch);
    }
    return done;
}

static bool try_edge_cases(struct pool *pool, struct program_check *check,
                           const struct judge *judge, struct error *error)
{
    for (size_t i = 0;; i++) {
        const char *const text = judge->edge_case(pool, i);
        if (!text)
            return true;
        if (!try_input(pool, check, text, error))
            return false;
    }
}

static bool try_workload(struct pool *pool, struct program_check *check,
                         const struct workload_plan *planned, struct error *error)
{
    const bool within_limits = check->within_limits;
    /* The user's own file goes in as it is, and sets the limits for shrinking. */
    check->within_limits = within_limits && planned->workload->generate;
    bool done = true;
    for (size_t i = 0; done && check->failure.fault == FAULT_NONE && i < planned->size_count; i++)
        done = try_generated(pool, check, planned->workload, planned->sizes[i],
                             input_seed(check->seed, (uint32_t)check->passed), error);
    check->within_limits = within_limits;
    return done;
}

bool program_check_run(struct pool *pool, struct program_check *check, struct error *error)
{
    const struct operation_plan *const planned = check->planned;
    if (planned->workloads->workload->generate) {
        if (!try_edge_cases(pool, check, planned->operation->extension->judge, error))
            return false;
    }
    for (size_t w = 0; w < planned->workload_count; w++) {
        if (!try_workload(pool, check, &planned->workloads[w], error))
            return false;
    }
    return true;
}
