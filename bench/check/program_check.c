#include "check/program_check.h"

#include <stdlib.h>
#include <string.h>

#include "support/interrupt.h"

static const double SHRINKING_SECONDS = 30;

/* NULL if `text` is no input at all. */
static void *parse(const struct trial *trial, const char *text, size_t length)
{
    void *input = NULL;
    (void)input_parse(trial->program->operation, text, length, false, &input,
                      &(struct wb_reading){0});
    return input;
}

static bool is_allowed(const struct trial *trial, const char *text)
{
    const struct operation *const operation = trial->program->operation;
    void *const input = parse(trial, text, strlen(text));
    const bool allowed = input && (!trial->within_limits || operation->judge->allows(input));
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

static bool try_input(struct pool *pool, struct trial *trial, const char *text, struct error *error)
{
    if (trial->failure.fault != FAULT_NONE || !is_allowed(trial, text))
        return true;
    struct pool scratch = {0};
    struct attempt attempt;
    const bool done = program_try(&scratch, trial->program, text, &attempt, error);
    if (done && attempt.fault != FAULT_NONE)
        trial->failure = kept(pool, attempt);
    if (done && attempt.fault == FAULT_NONE) {
        trial->passed++;
        if (attempt.seconds > trial->slowest_seconds) {
            trial->slowest_seconds = attempt.seconds;
            trial->slowest_input = pool_format(pool, "%s", text);
        }
    }
    pool_free(&scratch);
    return done;
}

static bool try_generated(struct pool *pool, struct trial *trial, const struct workload *workload,
                          uint64_t size, uint64_t seed, struct error *error)
{
    const struct operation *const operation = trial->program->operation;
    size_t length = 0;
    char *const text = must(input_text(workload, size, seed, &length, &(struct generated){0}));
    void *const input = trial->within_limits ? must(parse(trial, text, length)) : NULL;
    const bool done =
        strlen(text) == length
            ? try_input(pool, trial, input ? operation->judge->fit(pool, input) : text, error)
            : FAIL(error, EXIT_USAGE, "%s is UTF-16; a program expects plain text", workload->name);
    input_free(operation, input);
    free(text);
    return done;
}

/* Keeps any simpler input that fails in the same way, until a whole pass finds none. */
static bool shrink(struct pool *pool, struct trial *trial, struct error *error)
{
    const struct operation *const operation = trial->program->operation;
    const double deadline = clock_now() + SHRINKING_SECONDS;
    bool done = true, shrunk = false;
    for (size_t index = 0; done && !trial->is_smallest && clock_now() < deadline;) {
        struct pool scratch = {0};
        void *const input = must(parse(trial, trial->failure.input, strlen(trial->failure.input)));
        const char *const simpler = operation->judge->simpler(&scratch, input, index);
        struct attempt attempt = {0};
        done = !simpler || !is_allowed(trial, simpler) ||
               program_try(&scratch, trial->program, simpler, &attempt, error);
        if (!simpler) {
            trial->is_smallest = !shrunk;
            shrunk = false;
            index = 0;
        } else if (done && attempt.fault == trial->failure.fault) {
            trial->failure = kept(pool, attempt);
            shrunk = true;
        } else {
            index++;
        }
        input_free(operation, input);
        pool_free(&scratch);
    }
    return done;
}

bool trial_run(struct pool *pool, struct trial *trial, const struct contest *contest, uint64_t seed,
               struct error *error)
{
    const struct judge *const judge = contest->operation->judge;
    const char *text = NULL;
    bool done = true;
    for (size_t i = 0;
         done && contest->courses->workload->generate && (text = judge->edge_case(pool, i)); i++)
        done = try_input(pool, trial, text, error);
    const bool within_limits = trial->within_limits;
    for (const struct course *course = contest->courses;
         course < contest->courses + contest->course_count; course++) {
        /* The user's own file goes in as it is, and sets the limits for shrinking. */
        for (size_t i = 0; done && trial->failure.fault == FAULT_NONE && i < course->size_count;
             i++) {
            trial->within_limits = within_limits && course->workload->generate;
            done = try_generated(pool, trial, course->workload, course->sizes[i],
                                 input_seed(seed, (uint32_t)trial->passed), error);
        }
    }
    trial->within_limits = within_limits;
    if (!done || trial->failure.fault == FAULT_NONE)
        return done;
    trial->within_limits = within_limits && is_allowed(trial, trial->failure.input);
    return shrink(pool, trial, error);
}
