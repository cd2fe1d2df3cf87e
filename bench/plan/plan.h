/* What a run is to measure, and within what limits. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "problem/inputs.h"
#include "problem/strategy.h"
#include "results/results.h"

struct workload_plan {
    const struct workload *workload;
    uint64_t *sizes; /* ascending */
    size_t size_count;
};

/* One operation's part of a run. */
struct operation_plan {
    const struct operation *operation;
    /* The first `chosen` are timed. The rest are references, asked only to confirm an answer. */
    struct strategies strategies;
    size_t chosen;
    struct workload_plan *workloads;
    size_t workload_count;
    struct gone *gone;
    size_t gone_count;
};

struct plan {
    const struct operation *const *all_operations; /* chosen or not; ends in NULL */
    struct build *builds;                          /* the present one first */
    size_t build_count;
    struct operation_plan *operations;
    size_t operation_count;
    uint64_t seed;
    uint32_t rounds;       /* 0: until the comparisons are closed */
    double budget;         /* seconds for the whole run; 0: as long as it takes */
    double max_call;       /* seconds; a slower call is skipped */
    double timeout;        /* seconds past its forecast at which a call has hung */
    bool refine;           /* add sizes around crossovers */
    bool variant;          /* read inputs as the published solution does */
    bool has_programs;     /* and nothing else, since like races like */
    bool has_other_builds; /* and then each strategy is compared only with those */
    double margin;         /* of the gate, such as 0.05; negative if there is none */
    struct wb_context context;
    bool has_named_strategies;
    bool has_default_threads; /* no option chose those of the context */
};

/* Adds a strategy to be timed. A name that is taken gets "#2", then "#3". */
void plan_add_strategy(struct pool *pool, struct operation_plan *operation,
                       struct strategy strategy);

/* Follows the last plan_add_strategy: the built-in strategies that are left become references. */
void plan_add_references(struct pool *pool, struct operation_plan *operation);

#endif
