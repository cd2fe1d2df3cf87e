/* The runner of whole programs. It treats each as a contest's judge would. */
#ifndef EXECUTE_PROGRAM_RUNNER_H
#define EXECUTE_PROGRAM_RUNNER_H

#include "execute/ahead.h"
#include "execute/judging.h"
#include "execute/runner.h"

/* What a run has learnt of one input, for its later rounds. */
struct met_input {
    const struct workload *workload;
    uint64_t size, seed, digest;
    struct known_answers answers;
    bool was_quick; /* to find its answer, so that each round can do that for its own input */
};

/* The standard error of a program or a helper, as it first failed. */
struct crash {
    const char *who;
    struct text errors;
};

struct program_runner {
    struct runner runner;
    const struct plan *plan;
    struct stage stage;
    const char *kept; /* the folder for generated inputs */
    struct ahead ahead;
    uint64_t reference_limit; /* the least size that the reference could not reach; or 0 */
    const struct attempt *reference_failure; /* its first; NULL once it has worked */
    bool has_reference_worked;

    /* Of the open case: */
    struct pool pool;
    struct case_spec spec;
    struct text input, errors; /* the second is of a generator or reference that failed */
    struct known_answers *answers;
    bool is_peeked, is_within_limits;
    struct attempt *attempts; /* by program: its latest */
    struct pool *attempt_pools;

    /* In a run: */
    struct met_input **met;
    struct crash *crashes;
    size_t met_count, crash_count;
};

/* For the programs of the plan's one problem. `files` is as in a stage. */
bool program_runner_open(struct program_runner *programs, const struct plan *plan,
                         const char *files, struct error *error);

/* The first half of opening a case, for a caller that may not want the input once it has seen it.
 * NULL if it could not be made. `next` is optional: the case that will follow. */
const struct text *program_peek(struct program_runner *programs, const struct case_spec *spec,
                                const struct case_spec *next);

/* Its latest attempt, which then lasts as long as the plan. */
struct attempt *program_keep_attempt(struct program_runner *programs, size_t program);

/* Runs a program once on this text, as a case of its own. The result is good until the next case.
 */
const struct attempt *program_try(struct program_runner *programs,
                                  const struct problem_plan *planned, size_t program,
                                  const char *input, double timeout);

#endif
