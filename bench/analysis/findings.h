/* All that a run shows, computed once. Renderers only format it. */
#ifndef ANALYSIS_FINDINGS_H
#define ANALYSIS_FINDINGS_H

#include "analysis/statistics.h"

#define DEFAULT_MIN_EFFECT 0.03

enum { SMALL_SIZE = 100 };

struct question {
    const char *baseline; /* NULL, or absent from an operation: its first strategy */
    double min_effect;
    const char *const *only; /* if any, the strategies to consider */
    size_t only_count;
};

struct cell_finding {
    const struct cell *cell;
    bool timed;    /* it has samples, and did not fail here */
    bool compared; /* timed, and never wrong anywhere */
    bool ranked;   /* compared, and neither a yardstick nor automatic */
    bool in_front; /* the leader, or not clearly slower than the leader */
    bool wins;     /* the winner, and not for want of a rival */
    struct estimate time, speedup;
    enum verdict verdict;
};

/* Each index is of a strategy, or NO_INDEX. */
struct case_finding {
    const struct case_record *record;
    struct cell_finding *cells;
    size_t baseline;
    size_t leader; /* the fastest, however narrowly */
    size_t winner; /* the leader, if it is clearly faster than every other that ran */
    size_t ranked_count;
};

/* `before` is clearly the faster of the two at size_low, and `after` at size_high. */
struct crossover {
    size_t before, after;
    uint64_t size_low, size_high;
};

/* Sizes at both ends of which one strategy wins, and between which none is clearly faster. */
struct lead {
    size_t strategy;
    uint64_t first, last;
    bool has_ties;
};

struct growth_finding {
    bool ran;
    bool clear; /* whether `counted` says anything */
    enum wb_growth counted;
    bool exceeds_claim;
    double time_slope; /* NaN with too few sizes */
};

/* The geometric mean of the speed-ups at the planned sizes where the baseline ran as well. */
struct summary {
    double speedup;
    size_t sizes;
};

struct workload_finding {
    const struct operation_finding *operation;
    const struct workload_record *record;
    struct case_finding *cases;
    const struct case_finding *focus; /* the judge's limit, else the largest size timed; or NULL */
    struct crossover *crossovers;
    struct lead *leads;
    size_t crossover_count, lead_count;
    struct growth_finding *growth; /* by strategy */
    struct summary *summaries;     /* by strategy */
};

/* A case in which a strategy and its other build were both timed. */
struct change_at {
    const struct workload_record *workload; /* NULL: there is no such case */
    uint64_t size;
    struct estimate ratio; /* the present build's time over the other's */
};

/* How a strategy fares against one other build of itself. */
struct change {
    size_t present, other;
    struct change_at *cases;
    size_t case_count;
    size_t slower, faster, equal;      /* cases in which the present build clearly is */
    struct change_at slowest, fastest; /* of those */
    struct change_at declined;         /* the first case that only the present build declined */
    double time_ratio, work_ratio; /* geometric means of the present over the other; may be NaN */
};

/* An automatic strategy's time over that of each case's leader. */
struct closeness {
    size_t strategy;
    size_t cases;           /* 0: there is nothing to say */
    bool skips_small_sizes; /* those below SMALL_SIZE, where a few nanoseconds would decide */
    double mean;            /* geometric */
    struct change_at worst;
};

struct operation_finding {
    const struct operation_record *record;
    size_t baseline;
    bool *chosen; /* by strategy: whether the question is about it */
    bool *wrong;  /* by strategy: somewhere in this operation */
    struct workload_finding *workloads;
    double *startup_ns; /* by strategy: a program's time on the smallest input; otherwise NaN */
    struct change *changes;
    size_t change_count;
    struct closeness closeness;
};

/* How the controls fared. */
struct noise {
    size_t cells, different;
    double typical_margin; /* half the width of the median interval, such as 0.02 */
    bool too_noisy;
};

struct findings {
    const struct results *results;
    struct question question;
    struct operation_finding *operations;
    struct noise noise;
    size_t wrong_cells, failed_cells;    /* the second includes the first */
    bool has_programs, has_other_builds; /* what another build does wrong is not counted above */
    bool generator_changes_globals;
    size_t cells_without_input; /* because the generator failed */
    size_t unfinished_cells, unchecked_cells;
};

const struct findings *findings_of(struct pool *pool, const struct results *results,
                                   const struct question *question);

/* How `other` fares against `base` in the rounds that they shared. */
enum verdict verdict_between(const struct case_finding *this_case, size_t base, size_t other,
                             double min_effect);

/* The parts of findings_of. */
void find_leads(struct pool *pool, struct workload_finding *workload, double min_effect);
void find_changes(struct pool *pool, struct operation_finding *operation, double min_effect);
struct closeness find_closeness(const struct operation_finding *operation);
struct growth_finding find_growth(const struct workload_finding *workload, size_t strategy);

#endif
