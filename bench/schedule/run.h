/* A run in progress: its cases, and what it has learnt of each besides the samples. */
#ifndef SCHEDULE_RUN_H
#define SCHEDULE_RUN_H

#include "check/ladder.h"
#include "check/sample.h"

/* Who hears of a run as it goes. Each function is optional. */
struct observer {
    bool (*row)(void *state, const struct results *results, const struct row *row,
                struct error *error);
    void (*progress)(void *state, const struct case_spec *spec, uint32_t round, double fraction,
                     double seconds_left);
    void *state;
};

struct run_cell {
    struct sample_plan plan; /* it has no strategy until the cell has passed its check */
    struct row row;          /* what all its samples share */
    double seconds;          /* that its last sample took, with its process */
    bool stays_noisy;        /* so that taking a sample again did not help */
};

struct run_case {
    size_t problem, workload;
    struct case_spec spec;
    struct run_cell *cells; /* by strategy */
    struct ladder *ladders; /* by strategy; all the cases of a workload share them */
    const bool *contenders; /* by strategy, at a size that was added for a crossover; else NULL */
    bool is_checked;
    double opening_seconds; /* to make its inputs */
    uint32_t last_look;     /* the last look after which it was decided who goes on */
};

struct run {
    const struct plan *plan;
    const struct runner *runner;
    const struct observer *observer;
    struct results *results; /* laid out as the plan is */
    struct run_case *cases;  /* in the order that a round visits them */
    size_t case_count;
    double started;
    struct pool pool;
};

/* Finds or adds a case. The result is good until the next case is added. */
struct run_case *run_case_at(struct run *run, size_t problem, size_t workload, uint64_t size);

/* The samples of a case. Good until the next case is added. */
struct case_record *run_record_of(const struct run *run, const struct run_case *this_case);

/* Whether the strategy is to have samples in this case, and still lacks some. */
bool run_cell_is_unfinished(const struct run *run, const struct run_case *this_case,
                            size_t strategy);

/* The most samples that any cell of the case has. */
uint32_t run_rounds_taken(const struct run *run, const struct run_case *this_case);

/* The rounds that every cell is sure to get. */
uint32_t run_least_rounds(const struct run *run);

double run_elapsed(const struct run *run);

/* Adds a row to the results, and tells the observer. */
bool run_record(struct run *run, const struct row *row, struct error *error);

/* Records that the cell has no samples, or no more, for the reason in `reply`. */
bool run_record_refusal(struct run *run, const struct run_case *this_case, size_t strategy,
                        const struct reply *reply, struct error *error);

#endif
