/* Takes functions or programs through a list of trials, and keeps no times: for `check`, and for a
 * run's edge cases. One thing runs at a time, so nothing is blamed for a clash with its own copy.
 */
#ifndef CHECK_PROBLEM_CHECK_H
#define CHECK_PROBLEM_CHECK_H

#include "analysis/model.h"
#include "check/trials.h"
#include "execute/program_runner.h"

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

#endif
