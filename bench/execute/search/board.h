/* What the parent and a worker share during one stage of a search, which has one size. It outlives
 * a crash, and then holds the input that caused it. */
#ifndef EXECUTE_SEARCH_BOARD_H
#define EXECUTE_SEARCH_BOARD_H

#include "execute/search/pattern.h"
#include "problem/problem.h"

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

#endif
