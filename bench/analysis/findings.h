/* What computes the findings of model.h. The first function calls most of the others. */
#pragma once

#include "analysis/model.h"

/* findings.c: all that a run shows, put together from the other parts of this folder. */

const struct findings *findings_of(struct pool *pool, const struct results *results,
                                   const struct question *question);

/* cases.c: who is ahead in one case. */

struct case_finding find_case(struct pool *pool, const struct operation_finding *operation,
                              const struct case_record *this_case, double min_effect);

/* How `other` fares against `base` in the rounds that they shared. */
enum verdict verdict_between(const struct case_finding *this_case, size_t base, size_t other,
                             double min_effect);

/* The rounds that all of its first `count` cells had. */
uint32_t shared_rounds(const struct case_record *this_case, size_t count);

/* leads.c: who leads at which sizes, and where the lead changes hands. */

void find_leads(struct pool *pool, struct workload_finding *workload, double min_effect);

/* growth.c: how the cost of a call grows with the size. */

struct growth_finding find_growth(const struct workload_finding *workload, size_t strategy);

/* The one that is stated; NaN if there is none. */
double slope_of(const struct growth_finding *growth);

/* reach.c: the largest size that a strategy solves within a time limit. */

extern const char *const reach_bound_names[REACH_BOUNDS];

struct reach find_reach(const struct workload_finding *workload, size_t strategy, double seconds);

/* tradeoff.c: time against a problem's own score. */

/* Marks the unbeaten cells of each case, and sets the workload's `tradeoff` and `front`. */
void find_tradeoff(struct pool *pool, struct workload_finding *workload, double min_effect);

/* advice.c: which strategy to use, and the one comparison that an operation is about. */

void find_advice(struct pool *pool, struct operation_finding *operation, double min_effect);

/* The judge's limit, or else the largest planned size, among the cases where both have times. NULL
 * if there is none. */
const struct case_finding *case_for_pair(const struct workload_finding *workload, size_t one,
                                         size_t other);

/* Whether there was a race, with rounds enough to say who is fastest. */
bool has_ranking(const struct operation_finding *operation);

/* And whether the strategies do one job, so that the fastest is the one to use. */
bool has_advice(const struct operation_finding *operation);

/* overall.c: a strategy's time over many cases at once. */

struct overall {
    struct cell *cells;      /* by strategy; one that is not among the rivals has no samples */
    struct change_at cut_at; /* as in a series */
};

/* Each sample is a geometric mean over the cases that all the rivals finished, in a round that all
 * had. Small sizes count only if there are no others. A rival with no time at all is left out. */
struct overall overall_of(struct pool *pool, const struct operation_finding *operation,
                          struct indices rivals);

/* changes.c: sets one strategy against another, case by case. */

/* The means leave out small sizes, if there are others. With `skips_small` the cases do too. */
struct change find_change(struct pool *pool, const struct operation_finding *operation,
                          size_t present, size_t other, double min_effect, bool skips_small);

struct changed_cases find_changed_cases(struct pool *pool, const struct findings *findings);

/* builds.c: how each strategy fares along the list of builds, whatever their kind. */

/* Any edit moves code about, which alone can change a time by a few percent. */
#define LEAST_STEP 0.05

/* Sets the operation's series, changes and steps. */
void find_builds(struct pool *pool, struct operation_finding *operation, double min_effect);

/* The commits that may hold a step's change, up to the first that has the later code. */
struct build_records candidates_for(const struct operation_record *record,
                                    const struct change *step);

/* limits.c: whether a program keeps within its limits: the one verdict of both a check and a run.
 */

void limits_add(struct limit_finding *finding, struct limits limits, struct usage usage);

bool are_limits_kept(const struct limit_finding *finding);

struct limit_finding find_limits(struct pool *pool, const struct operation_finding *operation,
                                 size_t strategy, struct limits limits);

/* causes.c: which of the causes that were measured explain why one time is longer than another. */

/* A strategy in one case. */
struct spot {
    const struct workload_finding *workload;
    const struct case_finding *where;
    size_t strategy;
};

struct causes {
    bool grows_faster, mispredicts, waits_for_memory, is_in_library;
    bool has_fewer_threads;
    double work_ratio; /* of one strategy's code on both sides, if that is large; or else 0 */
};

const struct diagnosis *diagnosis_of(struct spot side);

struct causes find_causes(struct spot slow, struct spot fast);

/* One strategy at one size, on the two workloads between which its time differs most. */
struct contrast {
    struct spot slow, fast;
    double ratio;
};

LIST_TYPE(contrasts, struct contrast);

/* Those that are great, the greatest first. */
struct contrasts find_contrasts(struct pool *pool, const struct operation_finding *operation);

/* gate.c: the check behind --fail-slower. */

/* Fails if a strategy is anywhere clearly slower by `margin`, such as 0.1, than in a base build if
 * the run has one, and otherwise than the baseline. It also fails where it cannot judge: a gate
 * that passes unseen would be worse than none. */
bool gate_passes(struct pool *pool, const struct findings *findings, double margin,
                 struct error *error);

/* For one that has passed, with what it could not compare. */
const char *gate_pass_in_words(struct pool *pool, const struct findings *findings);

/* stopping.c: which cells need more rounds. */

/* By strategy: whether its cell is one side of an open comparison with the baseline or the leader.
 * A cell with fewer than `rounds` samples has stopped, and its comparisons stay as they are. */
bool *find_open_cells(struct pool *pool, const struct case_finding *this_case,
                      size_t strategy_count, uint32_t rounds, double min_effect);

/* The same for a race between builds, where each strategy is compared only with its other builds.
 * With a gate, a comparison is also open while its interval holds the margin. */
bool *find_open_builds(struct pool *pool, const struct operation_finding *operation,
                       const struct case_finding *this_case, uint32_t rounds, double margin);

/* Of the `open` cells, those that look changed so far. Among hundreds, some always do by chance. */
bool *find_suspect_builds(struct pool *pool, const struct operation_finding *operation,
                          const struct case_finding *this_case, const bool *open, double margin);

/* comparison.c: the one way to say that a strategy is faster than another, wherever that is said.
 */

/* "70x" or "1.3x": the fewest digits that are close, and lie in the interval. */
const char *show_factor(struct pool *pool, struct estimate ratio);

/* "70x faster", or "70x slower" if the speed-up is under 1. */
const char *show_gap(struct pool *pool, struct estimate speedup);

/* "hash is 70x faster than pairwise (62x to 80x)". The interval is left out if it is unknown. */
const char *show_comparison(struct pool *pool, const char *one, const char *other,
                            struct estimate speedup);

/* `on "turns" at 1,000 steps`, or only the size for a problem that has just a generator. */
const char *show_place(struct pool *pool, const struct workload_record *workload, uint64_t size);

/* A ratio that has no interval. */
struct estimate bare(double ratio);

double to_digits(double value, int32_t digits);
