/* A rule for all of a generator's draws. Unlike an input, it has no size, so one that is found at a
 * small size can be tried at a large one (Wei and others, "Singularity", 2018). */
#ifndef EXECUTE_SEARCH_PATTERN_H
#define EXECUTE_SEARCH_PATTERN_H

#include <stdint.h>
#include <walkbench/bench.h>

#include "support/pool.h"

enum { MAX_FIELDS = 4 };

enum shape {
    SHAPE_CONSTANT,
    SHAPE_RISING,
    SHAPE_FALLING,
    SHAPE_PEAK,
    SHAPE_VALLEY,
    SHAPE_ZIGZAG,
    SHAPE_SPIKE,
    SHAPE_RANDOM,
    SHAPES
};

/* Draws are dealt to the fields in turn. Each field goes through its shape in laps. */
struct field {
    enum shape shape;
    bool is_stepped; /* its values are base + stride * level; otherwise they span each draw's range
                      */
    uint64_t base, stride;
    uint64_t base_per_n, stride_per_n; /* so many times n is added to each */
    uint32_t laps, period;             /* how many laps; or if `period` is set, the length of one */
    uint32_t phase;                    /* where the first lap starts, in 64ths */
};

struct pattern {
    struct field fields[MAX_FIELDS];
    uint32_t count;
    bool undoes_shuffle; /* the fields get only the draws that are not swaps */
};

/* Draw `index` of about `total`, for an input of size n. `bound` is as for a wb_random's choose. */
uint64_t pattern_draw(const struct pattern *pattern, uint64_t index, uint64_t total, uint64_t n,
                      uint64_t bound);

struct pattern pattern_new(struct wb_random *random);

/* A little changed, perhaps with a part of `other`. */
struct pattern pattern_changed(struct pattern pattern, const struct pattern *other,
                               struct wb_random *random);

enum { SIMPLIFICATIONS = 4 }; /* for each field */

/* With one part of one field made plain. */
struct pattern pattern_simpler(struct pattern pattern, uint32_t simplification);

/* "draws that rise in steps of 2^20". */
const char *pattern_in_words(struct pool *pool, const struct pattern *pattern, uint64_t n);

#endif
