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
    const bool allowed = input && (!check->within_limits || operation->judge->allows(input));
    input_free(operation, input);
    return allowed;
}

static struct attempt kept(struct pool *pool, struct attempt attempt)
{
    const char **const texts[] = {&attempt.input, &attempt.complaint, &attempt.expected,
                                  &attempt.actual, &attempt.errors};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = pool_format(pool, "%s", *texts[i]);
    return attempt;
}

static bool try_input(struct pool *pool, struct program_check *check, const char *text,
                      struct error *error)
{
    if (check->failure.fault != FAULT_NONE || !is_allowed(check, text))
        return true;
    struct pool scratch = {0};
    struct attempt attempt;
    const bool done = program_try(&scratch, check->program, text, &attempt, error);
    if (done && attempt.fault != FAULT_NONE)
        check->failure = kept(pool, attempt);
    if (done && attempt.fault == FAULT_NONE) {
        check->passed++;
        if (attempt.seconds > check->slowest_seconds) {
            check->slowest_seconds = attempt.seconds;
            check->slowest_input = pool_format(pool, "%s", text);
        }
    }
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
    void *const input = check->within_limits ? must(parse(check, text, length)) : NULL;
    const bool done =
        strlen(text) == length
            ? try_input(pool, check, input ? operation->judge->fit(pool, input) : text, error)
            : FAIL(error, EXIT_USAGE, "%s is UTF-16; a program expects plain text", workload->name);
    input_free(operation, input);
    free(text);
    return done;
}

/* Keeps any simpler input that fails in the same way, until a whole pass finds none. */
static bool shrink(struct pool *pool, struct program_check *check, struct error *error)
{
    const struct operation *const operation = check->program->operation;
    const double deadline = clock_now() + SHRINKING_SECONDS;
    bool done = true, shrunk = false;
    for (size_t index = 0; done && !check->is_smallest && clock_now() < deadline;) {
        struct pool scratch = {0};
        void *const input = must(parse(check, check->failure.input, strlen(check->failure.input)));
        const char *const simpler = operation->judge->simpler(&scratch, input, index);
        struct attempt attempt = {0};
        done = !simpler || !is_allowed(check, simpler) ||
               program_try(&scratch, check->program, simpler, &attempt, error);
        if (!simpler) {
            check->is_smallest = !shrunk;
            shrunk = false;
            index = 0;
        } else if (done && attempt.fault == check->failure.fault) {
            check->failure = kept(pool, attempt);
            shrunk = true;
        } else {
            index++;
        }
        input_free(operation, input);
        pool_free(&scratch);
    }
    return done;
}

bool program_check_run(struct pool *pool, struct program_check *check,
                       const struct operation_plan *contest, uint64_t seed, struct error *error)
{
    const struct judge *const judge = contest->operation->judge;
    const char *text = NULL;
    bool done = true;
    for (size_t i = 0;
         done && contest->workloads->workload->generate && (text = judge->edge_case(pool, i)); i++)
        done = try_input(pool, check, text, error);
    const bool within_limits = check->within_limits;
    for (const struct workload_plan *course = contest->workloads;
         course < contest->workloads + contest->workload_count; course++) {
        /* The user's own file goes in as it is, and sets the limits for shrinking. */
        for (size_t i = 0; done && check->failure.fault == FAULT_NONE && i < course->size_count;
             i++) {
            check->within_limits = within_limits && course->workload->generate;
            done = try_generated(pool, check, course->workload, course->sizes[i],
                                 input_seed(seed, (uint32_t)check->passed), error);
        }
    }
    check->within_limits = within_limits;
    if (!done || check->failure.fault == FAULT_NONE)
        return done;
    check->within_limits = within_limits && is_allowed(check, check->failure.input);
    return shrink(pool, check, error);
}
