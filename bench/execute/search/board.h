/* A worker's part in a search. */
#pragma once

#include <walkbench/bench.h>

#include "problem/problem.h"

/* pattern.c: a rule for all of a generator's draws. Unlike an input, it has no size, so one that is
 * found at a small size can be tried at a large one (Wei and others, "Singularity", 2018). */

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

/* What the parent and a worker share during one stage of a search, which has one size. It outlives
 * a crash, and then holds the input that caused it. */

enum { MAX_DRAWS = 1 << 17, ELITES = 12, MAX_RIVALS = 32 };

struct draw_list {
    uint64_t at[MAX_DRAWS];
    size_t count;
};

struct elite {
    struct pattern pattern;
    double score; /* its work; or that over the least of the rivals' */
    uint64_t work;
};

/* A strategy, as the search needs it. */
struct searched {
    struct code code;
    /* Its claim, if that is in a variable which the size does not limit, such as a path's area. */
    size_t variable; /* or MAX_VARIABLES */
    enum wb_growth growth;
};

enum stage_kind {
    STAGE_PATTERNS,
    STAGE_CLIMB, /* change single draws of the best pattern's input */
};

struct search_board {
    /* From the parent: */
    enum stage_kind kind;
    uint64_t seed, budget; /* the second in basic blocks, so that no clock decides what is found */
    struct searched target, rivals[MAX_RIVALS];
    size_t rival_count;
    bool is_relative, compares_answers; /* the uses of the rivals */

    /* Both ways; the best comes first: */
    struct elite elites[ELITES];
    size_t elite_count;

    /* From the worker: */
    bool has_too_many_draws;
    bool is_calling; /* a strategy, on `latest` */
    struct pattern latest_pattern;
    struct draw_list latest, best;
};

/* swaps.c: tells the draws of a shuffle from a generator's other draws. A shuffle would destroy any
 * pattern in the values, so a search must be able to undo it. */

/* `bounds` has the bound of each draw of a usual input of size n, or 0 for one of 64 bits. It keeps
 * those of the swaps, and gives every other draw a 0. Returns how many swaps there are. One less
 * than its bound is then the draw that swaps an item with itself. */
size_t keep_swaps(struct draw_list *bounds, uint64_t n);
