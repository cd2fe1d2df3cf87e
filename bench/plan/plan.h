/* What a run or a check is to do, and within what limits. It is made once, and then only read. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "compile/build.h"
#include "compile/languages.h"
#include "plan/options.h"
#include "problem/inputs.h"
#include "support/commit_record.h"

struct workload_plan {
    const struct workload *workload;
    uint64_t *sizes; /* ascending */
    size_t size_count;
    bool has_fixed_sizes; /* none is added round a crossover */
};

/* One problem's part of a run. */
struct problem_plan {
    const struct problem *problem;
    /* The first `chosen` are timed, each followed by its other builds. The rest are references,
     * asked only to confirm an answer. */
    struct strategies strategies;
    size_t chosen;
    struct workload_plan *workloads;
    size_t workload_count;
    struct commits commits; /* of a range */
    struct gone *gone;
    size_t gone_count;
    bool variant; /* read inputs as the published solution does */
    bool has_edge_cases;
};

enum purpose { FOR_RUN, FOR_CHECK, FOR_GBENCH };

struct plan {
    struct pool *pool;
    const struct options *options;
    enum purpose purpose;
    struct runnables *runnables;
    struct build *builds; /* the present one first */
    size_t build_count;
    const struct problem *const *all_problems; /* chosen or not; ends in NULL */
    struct problem_plan *problems;
    size_t problem_count;
    struct worsts worsts;  /* a search adds its own, before the plan is first used for a run */
    double budget;         /* seconds for the whole run; 0: as long as it takes */
    bool refine;           /* add sizes around crossovers */
    bool keeps_core;       /* for a whole round, so that one case can be set against another */
    bool has_other_builds; /* and then each strategy is compared only with those */
    struct wb_context context;
};

bool plan_make(struct pool *pool, const struct options *options, enum purpose purpose,
               struct plan *plan, struct error *error);

/* Its first step alone, which sets the builds and `all_problems`. */
bool plan_load_problems(struct pool *pool, const struct options *options, enum purpose purpose,
                        struct plan *plan, struct error *error);

/* The part for one of the chosen strategies alone, with the references. */
struct problem_plan plan_for_one(struct pool *pool, const struct problem_plan *planned,
                                 size_t strategy);

#endif
