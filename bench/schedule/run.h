/* The parts of a run, for this folder alone. */
#pragma once

#include "check/case_check.h"

/* run.c: a run in progress: its cases, and what it has learnt of each besides the samples. */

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

/* budget.c: what a run's budget allows: the deadline of a call, and further rounds. All is in
 * seconds. */

/* For the strategy's next size, which is the case's or lies below it. Other processes never change
 * it. */
double deadline_for(const struct run *run, const struct run_case *this_case, size_t strategy);

/* One more sample of a cell, with its process. */
double sample_cost(const struct run *run, const struct run_case *this_case, size_t strategy);

/* Of the cells that have begun, if each that is still going on got at least `rounds`. */
double remaining_cost(const struct run *run, uint32_t rounds);

/* The part of the budget that is neither spent nor promised to a cell. Infinite without a budget.
 */
double spare_budget(const struct run *run);

/* Whether the run has gone well past a budget that the user gave. */
bool is_out_of_time(const struct run *run);

/* first_visit.c: what happens before a case's first sample: its cells are checked and counted, or
 * skipped. */

/* Each unfinished cell then has a plan, or a reason to have no samples. If any has a plan, the case
 * is open. */
bool first_visit(struct run *run, struct run_case *this_case, struct error *error);

/* For samples that differ on the input of that seed, as `reply` says: checks the case on it, to
 * find who is wrong. If that shows no fault, all are in dispute. */
bool settle_dispute(struct run *run, const struct run_case *this_case, uint64_t seed,
                    const struct reply *reply, struct error *error);

/* For a resumed run: takes the ladders up past the cells that the case has already. */
void restore_ladders(const struct run *run, const struct run_case *this_case);

/* counting.c: counts the work of a new cell, and finds how much of its time that covers. */

/* Fills in the row's work, unless the count would take too long or the counting build fails. The
 * count also shows whether the strategy remembers an input. */
void count_work(struct case_check *check, size_t strategy, struct run_cell *cell);

/* visit.c: a round's visit to one case: a sample of each unfinished cell, in shuffled order. */

/* The first round that a cell of the case lacks, or 0 if the case is finished. */
uint32_t next_round_of(const struct run *run, const struct run_case *this_case);

bool visit_case(struct run *run, struct run_case *this_case, uint32_t round, struct error *error);

/* more_rounds.c: after a look, decides which cells go on to the next one. */

/* Cheap cells get this many rounds even when their comparisons are closed, for a narrower interval.
 */
enum { CHEAP_CELL_ROUNDS = 20 };

/* For every case that has just reached a look, as far as the budget allows. */
void give_more_rounds(struct run *run);

/* refine.c: narrows each crossover by adding sizes inside its bracket. */

/* Adds a size for each wide bracket, in the workloads whose cases all have an interval by now. */
void refine_crossovers(struct run *run);

/* For a resumed run: takes up the sizes that had been added. */
void restore_added_sizes(struct run *run);
