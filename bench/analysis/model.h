/* The types of all that a run shows. findings.h computes it once, and renderers only format it. */
#pragma once

#include "analysis/question.h"
#include "analysis/statistics.h"

/* Below this size a few nanoseconds decide, so such cases stay out of the advice and the prose. */
enum { SMALL_SIZE = 100 };

struct cell_finding {
    const struct cell *cell;
    bool timed;       /* it has samples, and did not fail here */
    bool compared;    /* timed, and never wrong anywhere */
    bool fair;        /* compared, and with a time that can be set against another strategy's */
    bool ranked;      /* fair, and neither a yardstick nor automatic */
    bool in_front;    /* the leader, or not clearly slower than the leader */
    bool wins;        /* the winner, and not for want of a rival */
    bool has_memory;  /* timed, and that was measured too */
    bool is_weighed;  /* ranked, with a score and enough rounds to set that against its time */
    bool is_unbeaten; /* weighed, and no other is better in one and no worse in the other */
    double score;     /* NaN if it has none */
    struct estimate time, speedup;
    enum verdict verdict;
    double items;            /* that one call handles; NaN if that is unknown */
    double bytes_per_second; /* NaN if the problem counts no bytes */
};

/* Each index is of a strategy, or NO_INDEX. */
struct case_finding {
    const struct case_record *record;
    struct cell_finding *cells;
    size_t baseline;
    size_t leader; /* the fastest, however narrowly */
    size_t winner; /* the leader, if it is clearly faster than every other that ran */
    size_t ranked_count;
    bool has_noisy_rival;
};

/* `before` is clearly the faster of the two at size_low, and `after` at size_high. */
struct crossover {
    size_t before, after;
    uint64_t size_low, size_high;
};

LIST_TYPE(indices, size_t);

/* Sizes at which no strategy is clearly faster than the holders. */
struct lead {
    struct indices holders; /* several, if they tie at its last size */
    uint64_t first, last;
    bool has_rival; /* another strategy finished one of its sizes */
    bool has_ties;  /* at some planned size within it, no strategy wins */
};

struct growth_finding {
    bool ran;
    bool clear; /* whether `counted` says anything */
    enum wb_growth counted;
    bool exceeds_claim;
    double time_slope; /* on log axes; NaN with too few sizes */
    double work_slope; /* the same; also NaN if the count does not stand for the time */
};

/* What stops a strategy at its reach: the time limit, a size that it declines, the workload's
 * largest size, or the end of the sizes that were timed. */
enum reach_bound { REACH_TIME, REACH_STRATEGY, REACH_WORKLOAD, REACH_GUESS, REACH_BOUNDS };

/* The largest size that a strategy solves within the question's time limit. */
struct reach {
    double size; /* 0: not even the smallest; NaN: it has no times */
    enum reach_bound bound;
};

struct workload_finding {
    const struct operation_finding *operation;
    const struct workload_record *record;
    struct case_finding *cases;
    const struct case_finding *focus; /* the judge's limit, else the largest size timed; or NULL */
    const struct case_finding *tradeoff; /* the largest in which the most are weighed; or NULL */
    struct indices front;                /* its unbeaten, from the worst score to the best */
    struct crossover *crossovers;
    struct lead *leads; /* from the largest sizes down */
    size_t crossover_count, lead_count;
    struct growth_finding *growth; /* by strategy */
    struct reach *reaches;         /* by strategy */
};

/* A case in which both sides of a change were timed. */
struct change_at {
    const struct workload_record *workload; /* NULL: there is no such case */
    uint64_t size;
    struct estimate ratio; /* the present build's time over the other's */
};

/* A case in which a cell keeps them from being compared. */
struct change_gap {
    const struct workload_record *workload; /* NULL: there is no such case */
    uint64_t size;
    const struct cell *cell;
};

/* A case in which the two sides have different scores. */
struct score_change {
    const struct workload_record *workload; /* NULL: there is no such case */
    uint64_t size;
    double before, now;
    double share; /* of the first, by which they differ; may be infinite */
};

/* How a strategy fares against one other: an earlier build of itself, or a gate's baseline. */
struct change {
    size_t present, other;
    double min_effect;
    bool is_same_code; /* so that any difference is noise */
    struct change_at *cases;
    size_t case_count;
    size_t slower, faster, equal;      /* cases in which the present one clearly is */
    struct change_at slowest, fastest; /* of those */
    struct change_at most;             /* the case that shows a difference most */
    enum verdict verdict;              /* on the present one, by that case */
    struct change_gap *missing;        /* cases that lack a time for one or both */
    size_t missing_count;
    struct change_gap dropped;   /* a case that only the other finished */
    struct change_gap differing; /* one in which their answers or inputs could not be matched */
    struct change_gap altered;   /* one in which just one of them fails or has other answers */
    struct change_gap noisy;     /* one in which other processes disturbed either */
    struct score_change worse, better; /* the largest of each, between two builds */
    double time_ratio, work_ratio; /* geometric means of the present over the other; may be NaN */
};

LIST_TYPE(changes, struct change);

/* A strategy's time over that of each case's leader. */
struct standing {
    size_t cases;  /* the planned ones in which it has a time */
    size_t missed; /* in which only others have, or in which it failed */
    struct change_at worst;
    bool is_always_in_front;
    bool has_rival; /* some other ranked strategy shared a case with it */
};

/* Two strategies at one size of one workload. */
struct pair_finding {
    const struct workload_finding *workload; /* NULL: there is no pair */
    bool is_headline;                        /* the pair that the problem itself names */
    const struct case_finding *where;
    size_t slow, fast;
    struct estimate speedup;
    enum verdict verdict;
};

struct advice {
    struct standing *standings; /* by strategy */
    bool skips_small_sizes;
    size_t best, next; /* the strategy to use, and the second choice; each may be NO_INDEX */
    size_t equal;      /* one that is as good a choice as the best, or NO_INDEX */
    size_t unfinished; /* one with a better worst case, which missed more cases or failed; or
                          NO_INDEX */
    struct pair_finding pair;
    struct pair_finding faster_still; /* the faster of the pair, against one that beats it */
};

/* A strategy in one build, over the cases that it shares with its rivals. */
struct level {
    const struct strategy_record *strategy;
    struct estimate ratio; /* of its mean time to that of the reference */
    double work_ratio;     /* may be NaN */
    enum verdict verdict;  /* on it, against the reference */
};

/* One strategy along the list of builds. */
struct series {
    const char *name;
    struct level *levels; /* none if they share no case */
    size_t count;
    size_t reference;        /* the best of a macro's values, or else the first build */
    double nanoseconds;      /* its geometric mean */
    struct change_at cut_at; /* the largest shared case, if any was left out */
};

/* From the best to the worst. */
enum limit_verdict { LIMIT_NONE, LIMIT_KEPT, LIMIT_UNKNOWN, LIMIT_PASSED };

/* What a program took on one input. A figure is 0 if it was not measured. */
struct usage {
    const char *place;
    double seconds;
    uint64_t bytes;
    bool was_stopped, is_noisy;
    bool is_close; /* its times fall on both sides of the limit */
};

/* How a program fares against each limit, on the input that decides it. Starts as all zeros. */
struct limit_finding {
    enum limit_verdict time, memory;
    struct usage slowest, largest;
};

struct operation_finding {
    const struct operation_record
        *record; /* what the question is about; it may have no workloads */
    const struct operation_record *whole;
    bool is_alone;     /* in its run */
    double time_limit; /* of the reaches, in seconds */
    enum per per;
    bool has_set_up, has_noisy_times; /* some strategy has */
    size_t baseline;
    bool *chosen;   /* by strategy: whether the question is about it */
    bool *failed;   /* by strategy: it crashed or hung somewhere in this operation */
    bool *wrong;    /* by strategy: somewhere in this operation, or else in dispute */
    bool *disputed; /* by strategy: it disagreed with another, and none had a majority */
    struct workload_finding *workloads;
    double *startup_ns; /* by strategy: a program's time on the smallest input; otherwise NaN */
    struct limit_finding *limits; /* by strategy; NULL if the run had no limit */
    bool has_small_input;         /* without one, the start-up times are only upper bounds */
    struct series *series;
    size_t series_count;
    struct changes changes; /* of the present side since each base */
    struct changes steps;   /* of a range, from each commit that raced to the next */
    struct advice advice;
};

/* A case in which the present side clearly differs from a base. */
struct changed_case {
    const struct operation_finding *operation;
    const struct change *change;
    struct change_at at;
};

LIST_TYPE(changed_cases, struct changed_case);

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
    struct changed_cases changed; /* the largest change first */
    struct noise noise;
    size_t wrong_cells, failed_cells; /* the second includes the first */
    bool has_other_builds;            /* what another build does wrong is not counted above */
    bool is_unfinished;
    bool generator_changes_globals;
    size_t cells_without_setup; /* because the generator failed */
    size_t timed_cells, unchecked_cells, disputed_cells;
    size_t programs_over_limit; /* or not shown to be within it */
};
