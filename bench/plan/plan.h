/* What a run or a check is to do, and within what limits. Once it is made it is only read: a
 * step that learns more makes a new plan. */
#pragma once

#include "compile/build.h"
#include "plan/options.h"
#include "problem/inputs.h"

/* crossing.c: the lists of --tune and --param, such as "M=2,16,128", and every combination of their
 * values. */

struct dimension {
    const char *name;
    struct names values;
};

LIST_TYPE(dimensions, struct dimension);

/* `option` is for messages. */
bool parse_dimensions(struct pool *pool, const char *option, struct names typed,
                      struct dimensions *dimensions, struct error *error);

size_t count_combinations(struct dimensions dimensions);

/* The last dimension changes from each combination to the next. */
const char *value_in(struct dimensions dimensions, size_t combination, size_t dimension);

/* "NAME=VALUE" for each dimension. */
struct names settings_in(struct pool *pool, struct dimensions dimensions, size_t combination);

/* builds.c: the list of builds that the options ask for. A new kind of build starts here. */

/* Each is compiled when it is needed. All the plans of a run share this. */
struct builder {
    struct build_records records;
    struct dimensions macros; /* of --tune, whose combinations are then the builds */
    struct build *builds;     /* by place */
    struct build *present;    /* that the problems were loaded from */
};

/* The range of --against, or NULL. */
const char *range_of(const struct options *options);

/* Opens none. `is_timed`: they are for a run, and not only for a check. */
bool list_builds(struct pool *pool, const struct options *options, bool is_timed,
                 struct builder *builder, struct error *error);

/* Follows their compiling. The first macro of --tune that changes no code, or NULL. */
const char *find_idle_macro(const struct builder *builder);

struct workload_plan {
    const struct workload *workload;
    uint64_t *sizes; /* ascending */
    size_t size_count;
    bool has_fixed_sizes; /* none is added round a crossover */
};

/* A problem as one build has it. */
struct built {
    const struct problem *problem;      /* NULL if none of its own strategies was needed */
    const struct strategy **strategies; /* by wanted strategy; NULL where it lacks one */
};

/* One problem's part of a run. */
struct problem_plan {
    const struct problem *problem;
    struct strategies wanted; /* as the options chose them, in no particular build */
    struct built *built;      /* by build; like the builder, it is shared and filled in at need */
    /* The first `chosen` are timed: each wanted one in each build that races. The rest are
     * references, asked only to confirm an answer. */
    struct strategies strategies;
    size_t chosen;
    struct workload_plan *workloads;
    size_t workload_count;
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
    struct builder *builder;
    struct dimensions params;
    struct build_records builds;               /* as they stood when the plan was made */
    const struct problem *const *all_problems; /* chosen or not; ends in NULL */
    struct problem_plan *problems;
    size_t problem_count;
    struct worsts worsts;
    double budget;   /* seconds for the whole run; 0: as long as it takes */
    bool refine;     /* add sizes around crossovers */
    bool keeps_core; /* for a whole round, so that one case can be set against another */
    struct wb_context context;
};

bool plan_make(struct pool *pool, const struct options *options, enum purpose purpose,
               struct plan *plan, struct error *error);

/* Its first step alone, which sets the builder and `all_problems`. */
bool plan_load_problems(struct pool *pool, const struct options *options, enum purpose purpose,
                        struct plan *plan, struct error *error);

/* The same with the builds that have been measured since; or with those of them that are `wanted`,
 * by place, and the present one. */
struct plan plan_with_builds(struct plan plan, const bool *wanted);

/* The same with a workload for each of these. */
struct plan plan_with_worsts(struct plan plan, struct worsts worsts);

/* The part for one of the chosen strategies alone, with the references. */
struct problem_plan plan_for_one(struct pool *pool, const struct problem_plan *planned,
                                 size_t strategy);
