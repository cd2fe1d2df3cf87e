/* What a run is to measure, and within what limits. */
#ifndef MEASURE_PLAN_H
#define MEASURE_PLAN_H

#include <jansson.h>

#include "problems/inputs.h"

enum role {
    ROLE_BUILT_IN,  /* its answers help to decide what is right */
    ROLE_ADDED,     /* the user's own */
    ROLE_YARDSTICK, /* checked, but never the winner */
    ROLE_SCALE,     /* a yardstick with no answer to check */
};

struct strategy {
    const char *name; /* unique within its contest */
    const struct wb_info *info;
    const struct wb_info *counted; /* the same code from the counting build, or NULL */
    enum role role;
    uint64_t digest; /* of the user's source file */
};

static inline bool is_yardstick(const struct strategy *entrant)
{
    return entrant->role == ROLE_YARDSTICK || entrant->role == ROLE_SCALE;
}

struct workload_plan {
    const struct workload *workload;
    uint64_t *sizes; /* ascending */
    size_t size_count;
};

/* One operation's part of a run. */
struct operation_plan {
    const struct operation *operation;
    /* The first `chosen` are timed. The rest are witnesses, asked only to confirm an answer. */
    struct strategy *strategies;
    size_t strategy_count, chosen;
    struct workload_plan *workloads;
    size_t workload_count;
};

struct plan {
    struct operation_plan *operations;
    size_t operation_count;
    uint64_t seed;
    uint32_t rounds; /* 0: by the speed of each cell */
    double budget;   /* seconds for the whole run; 0: as long as it takes */
    double max_call; /* seconds; a slower call is skipped */
    double timeout;  /* seconds past its forecast at which a call has hung */
    bool refine;     /* add sizes around crossovers */
    bool variant;    /* read inputs as the published solution does */
    struct wb_context context;
};

/* The operation's built-in strategies and then its yardsticks, as far as this build has them. */
struct strategy *strategies_of(struct pool *pool, const struct operation *operation, size_t *count);

/* Adds one to be timed. A name that is taken gets "#2", then "#3". */
void contest_enter(struct pool *pool, struct operation_plan *contest, struct strategy entrant);

/* Follows the last contest_enter: the built-in strategies that are left become witnesses. */
void contest_call_witnesses(struct pool *pool, struct operation_plan *contest);

/* The content of run.json. `arguments` are those of the command that repeats the run. */
json_t *plan_describe(const struct plan *plan, const char *const *arguments, size_t count);

#endif
