/* What is asked of a run: which part of it, and by what standards. */
#pragma once

#include "results/results.h"

#define DEFAULT_MIN_EFFECT 0.03
#define DEFAULT_TIME_LIMIT 1.0

struct size_range {
    uint64_t first, last;
};

LIST_TYPE(size_ranges, struct size_range);

/* Whether it lies within one of them, or there are none. */
bool is_asked_size(struct size_ranges sizes, uint64_t size);

/* What times are divided by. The names are the choices of --per. */
enum per { PER_CALL, PER_ITEM, PER_BYTE, PERS };
extern const char *const per_names[PERS];

/* An empty list stands for all that the run has. */
struct question {
    const char *baseline; /* NULL, or absent from an operation: its first strategy */
    double min_effect;
    double time_limit; /* seconds, for a strategy's reach; 0: the default */
    struct names strategies, workloads;
    struct size_ranges sizes;
    enum per per;
    bool is_for_people; /* hidden yardsticks are then left out, unless they are named */
};

/* By strategy: whether the question is about it. */
bool *choose_strategies(struct pool *pool, const struct operation_record *operation,
                        const struct question *question);

/* A copy with only the workloads and sizes that the question is about. It has none if no strategy
 * is `chosen`. */
const struct operation_record *narrow_operation(struct pool *pool,
                                                const struct operation_record *operation,
                                                const bool *chosen,
                                                const struct question *question);

/* Whether it names strategies or workloads. */
bool is_partial(const struct question *question);
