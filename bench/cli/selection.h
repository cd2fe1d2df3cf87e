/* Turns the names and sizes on a command line into a plan. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli/command.h"
#include "measure/plan.h"

#define SELECTION_OPTIONS                                                         \
    {"strategy", "A,B", "only these strategies, in this order"},                  \
        {"workload", "A,B", "only these workloads"},                              \
        {"size", "SIZES", "a list such as 1000,4000; 16..65536 doubles from 16"}, \
    {                                                                             \
        "seed", "N", "the seed of the inputs (default 1)"                         \
    }

#define CONTEXT_OPTIONS                                                                 \
    {"threads", "N", "threads for the strategies that use them (default: one a core)"}, \
    {                                                                                   \
        "no-simd", NULL, "use the portable code even where the processor has AVX2"      \
    }

bool select_operation(struct pool *pool, const char *name, const struct operation **operation,
                      struct error *error);

/* The first word, which the command needs. */
bool select_first_operation(const struct arguments *arguments, const struct operation **operation,
                            struct error *error);

/* Fails for a name that is not among the operation's strategies and yardsticks. */
bool select_entrant(struct pool *pool, const struct operation *operation, const char *name,
                    struct entrant *entrant, struct error *error);

bool select_seed(const struct arguments *arguments, uint64_t *seed, struct error *error);

bool select_context(const struct arguments *arguments, struct wb_context *context,
                    struct error *error);

/* Whether the operation's variant is asked for. Fails if only another operation's is. */
bool select_variant(const struct arguments *arguments, const struct operation *operation,
                    bool *variant, struct error *error);

/* The sizes that an axis gets when --size is absent, ending in 0. */
typedef const uint64_t *default_sizes(const struct axis *axis);

/* Fills in the plan's contests, seed, limits and context. */
bool select_plan(const struct arguments *arguments, default_sizes *sizes_of, struct plan *plan,
                 struct error *error);

#endif
