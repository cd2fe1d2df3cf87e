/* Checking a whole problem, and explaining a failure. */
#pragma once

#include "analysis/model.h"
#include "execute/program_runner.h"

/* trials.c: the inputs that a check tries, in their order. */

struct trial {
    const struct workload *workload;
    uint64_t size, seed; /* an edge case has size 0 */
    bool is_optional;    /* it is left out once the time is up */
};

LIST_TYPE(trials, struct trial);

/* The edge cases, then each planned case, and then more seeds for those of a command. */
struct trials trials_of(struct pool *pool, const struct plan *plan,
                        const struct problem_plan *planned);

/* The workload at sizes between those two, ascending. They lie closest at both ends. */
struct trials trials_between(struct pool *pool, struct trial above, struct trial below);

/* From every command, with many seeds, and with a smaller n than `size` if it takes one. Seeds
 * count up from `*seed`. */
struct trials trials_below(struct pool *pool, const struct problem_plan *planned, uint64_t size,
                           uint64_t *seed);

/* "the test 3.in", or the command that generated it. */
const char *show_trial(struct pool *pool, struct trial trial);

/* variety.c: which inputs the generators of a check have printed, so that none is tried twice. */

struct printed {
    struct trial trial;
    uint64_t digest;
};

LIST_TYPE(variety, struct printed);

/* Returns whether the input is new. */
bool variety_add(struct pool *pool, struct variety *variety, struct trial trial,
                 const struct text *input);

/* Whether its generator has printed nothing but one input at this size, time after time. */
bool is_exhausted(const struct variety *variety, struct trial trial);

/* What to say of one that did so at every size, or NULL. A pass would be taken for a stress test.
 */
const char *find_unvaried(struct pool *pool, const struct variety *variety,
                          const struct options *options);

/* problem_check.c: takes functions or programs through a list of trials, and keeps no times: for
 * `check`, and for a run's edge cases. One thing runs at a time, so nothing is blamed for a clash
 * with its own copy.
 */

enum part { PART_CHECKED, PART_VOTES, PART_NONE }; /* that a strategy has in a check */

struct checker {
    const struct plan *plan;
    const struct problem_plan *planned;
    const struct runner *runner;
    /* Each of the rest is optional: */
    struct program_runner *programs; /* the same runner, if it can show what a program did */
    const enum part *parts;          /* by strategy */
    double seconds;                  /* after which optional trials are left out */
    enum cause wanted;               /* no other failure counts */
    size_t shorter_than;             /* bytes; no other input is tried */
    void (*progress)(void *state, double fraction, uint64_t trials);
    void *state;
};

struct check_result {
    uint64_t checked, passed_over; /* inputs */
    bool has_run, generator_changes_globals;
    /* Of its first failure, after which a strategy is left alone: */
    enum status status;
    enum cause cause;
    const char *detail;
    size_t failed_at; /* among the trials */
    struct trial trial;
    /* Of a program: */
    const struct attempt *failure;
    const struct attempt *misplaced; /* its first with right words on wrong lines */
    struct limit_finding limits;
    uint64_t unsanitized; /* inputs */
};

struct checked_trials {
    struct check_result *results; /* by chosen strategy */
    bool is_cut_short;            /* by the time */
    const char *unvaried;         /* what to say of a generator that ignores its seed; or NULL */
};

/* After Ctrl-C it has what was done. */
struct checked_trials check_trials(const struct checker *checker, struct trials trials);

/* shrink.c: makes the input that a strategy has failed on as small as it can. */

enum shrinking { SHRUNK_NOT, SHRUNK_FULLY, SHRUNK_IN_TIME };

/* Replaces the failure by any smaller one with the same cause. The checker has this strategy alone
 * to check. Ctrl-C ends it as the time would. */
enum shrinking shrink(struct checker checker, size_t strategy, struct check_result *result);

/* hints.c: well-known causes of a program's failure. Each is tested before it is named. */

/* A sentence or two, or NULL. The checker is as for shrink. `has_passed`: it passed some input
 * first. */
const char *find_hint(const struct checker *checker, size_t program, const struct attempt *failure,
                      bool has_passed);
