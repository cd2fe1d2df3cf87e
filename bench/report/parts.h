/* The parts that a summary and a report are made of. */
#pragma once

#include "analysis/findings.h"
#include "report/document.h"

/* answer.c: what a reader wants first: how two strategies compare, and which one to use. */

const char *statement_of(const struct operation_record *operation);

/* These sentences are empty if there is nothing to say. */
const char *pair_in_words(struct pool *pool, const struct pair_finding *pair);
const char *advice_in_words(struct pool *pool, const struct operation_finding *operation);

/* The pair. Where the problem names a naive way, it starts from that. */
void add_comparison(struct document *document, const struct operation_finding *operation);

/* What is faster still, and what to use. */
void add_advice(struct document *document, const struct operation_finding *operation);

/* causes.c: why one time is longer than another, in words. */

/* A sentence for each cause, and the slow side's hot line; empty if there is neither. */
const char *causes_in_words(struct pool *pool, struct spot slow, struct spot fast);

/* The same for a pair whose gap is clear. With `shows_source`, the lines round the hot one follow.
 */
void add_causes(struct document *document, const struct pair_finding *pair, bool shows_source);

/* Up to so many strategies whose times differ greatly between two workloads. */
void add_contrasts(struct document *document, const struct operation_finding *operation,
                   size_t most);

void add_causes_table(struct document *document, const struct operation_finding *operation);

/* strategies.c: the one table of strategies. */

/* Its times are of the pair's case. With `is_narrow`, a long list of workloads is cut short. */
void add_strategies(struct document *document, const struct operation_finding *operation,
                    bool is_narrow);

/* tradeoff.c: what a better score costs in time, in words. */

/* "35% lower", "12x higher", or else their difference. */
const char *show_gain(struct pool *pool, double from, double to);

/* "Left out: a (crashed).", or nothing. */
const char *show_unweighed(struct pool *pool, const struct workload_finding *workload);

/* Each step along the workload's front, and who is off it. */
void add_tradeoff(struct document *document, const struct workload_finding *workload);

/* The same for the first few workloads. */
void add_tradeoffs(struct document *document, const struct operation_finding *operation);

/* Where the present build's score has fallen behind most; or else where it has gained most. */
void add_score_change(struct document *document, const struct operation_record *operation,
                      const struct change *change);

/* worst.c: what the search for worst inputs has found, in a sentence for each strategy. */

void add_worst_inputs(struct document *document, const struct operation_finding *operation);

/* changes.c: a race between builds, by what has changed most. */

void add_changes(struct document *document, const struct findings *findings);

/* "CUTOFF=8 or 16 is fastest". */
const char *best_in_words(struct pool *pool, const struct series *series);

/* history.c: the commits of a range that explain a change, and the builds that were stepped over.
 */

void add_history(struct document *document, const struct findings *findings);

void add_stepped_over(struct document *document, struct build_records builds);

/* Nothing without a range. */
void add_history_table(struct document *document, const struct operation_finding *operation);

/* programs.c: what is said of whole programs alone: their limits, and a row for each test. */

/* A sentence for each limit that there is. */
void add_limit_verdicts(struct document *document, const char *name,
                        const struct limit_finding *found, struct limits limits);

/* The same for each program of a run. */
void add_limits(struct document *document, const struct findings *findings);

/* Adds nothing if the operation has no tests. */
void add_tests_table(struct document *document, const struct operation_finding *operation);

/* tables.c: findings as tables for people. */

/* The times of each workload at every size. */
void add_every_size(struct document *document, const struct operation_finding *operation,
                    bool with_tests);

/* It has one strategy, of which nothing else is known. All such share the one table of the next. */
bool has_only_times(const struct operation_finding *operation);
void add_lone_times(struct document *document, const struct findings *findings);

/* The time as the question wants it, or why there is none. */
struct table_column pace_column(struct pool *pool, enum per per, const struct cell_finding *cell,
                                enum tone tone);

struct table_column memory_column(struct pool *pool, const char *heading, enum per per,
                                  const struct cell_finding *cell, uint64_t bytes);

/* Each is blank where it would say nothing. */
struct table_column score_column(struct pool *pool, const struct operation_record *operation,
                                 const struct cell_finding *cell);
struct table_column workload_column(const struct workload_record *workload);
struct table_column size_column(struct pool *pool, const struct workload_record *workload,
                                uint64_t size);
struct table_column interval_column(struct pool *pool, struct estimate ratio);

void add_crossovers_table(struct document *document, const struct findings *findings);

#define GROWTH_NOTE                                                                           \
    "A claim is an upper bound. What is measured is the growth of the counted work over the " \
    "largest "                                                                                \
    "sizes. Where the work is not counted it is that of the time, which cache misses bend."

void add_growth_table(struct document *document, const struct operation_finding *operation);

void add_reach_tables(struct document *document, const struct operation_finding *operation);

/* warnings.c: what went wrong in a run, and how far to trust the rest. */

#define GLOBALS_WARNING                                                                            \
    "Warning: the generator changes a global or static variable from one input to the next. Many " \
    "inputs are made before any is solved, so if the strategies read that variable, they all get " \
    "the last input, and neither the times nor the check can be trusted."

#define YARDSTICK_NOTE "Yardsticks are in brackets; they are timed for scale, and never win."

/* YARDSTICK_NOTE if the question is about one, and otherwise nothing. */
const char *yardstick_note(const struct findings *findings);

/* Each strategy that was wrong, crashed, hung or broke its claim, with its first failure. */
void add_failures(struct document *document, const struct findings *findings);

/* Each strategy whose first call is far slower than those that it is ranked by. */
void add_first_calls(struct document *document, const struct operation_record *operation);

/* What the run lacks, and where noise may have decided a verdict. */
void add_caveats(struct document *document, const struct findings *findings);

/* appendix.c: the end of a report: what went wrong, where it was measured, and how to repeat it. */

void add_appendix(struct document *document, const struct findings *findings);
