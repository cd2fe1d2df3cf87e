/* What only the built-in contest problems need, on top of <walkbench/bench.h>: inputs and answers
 * as text, the library's strategies, yardsticks, drawings and a judge. README.md describes it. */
#ifndef PROBLEM_EXTENSION_H
#define PROBLEM_EXTENSION_H

#include <stdio.h>

#include <walkbench/bench.h>
#include <walkbench/core.h>

#include "support/arena.h"
#include "support/drawing.h"
#include "support/text.h"

enum { MAX_VARIABLES = 3, MAX_INPUTS = 16384, MAX_CORNERS = 400 };

/* What sizes are counted in. */
struct axis {
    const char *name; /* "steps"; also the variable that gives the size of a user's own input */
    bool is_symbol;   /* written "N = 999" where a unit is written "999 steps" */
    const char *unit; /* "step": the cost of a call is shared among size^unit_power of these */
    uint32_t unit_power;
    uint64_t largest;
    bool odd;
    bool has_fixed_sizes; /* a run adds none of its own, between or below them */
    uint64_t judge_limit; /* 0 if the judge's inputs have another shape */
    const uint64_t *default_sizes, *full_sizes; /* ascending, and ending in 0 */
    const uint64_t *wide_sizes;                 /* optional: for gbench and check --no-limits */
    uint32_t (*inputs)(uint64_t size);          /* how many to rotate over: 1 to MAX_INPUTS */
};

/* Where a call leaves its answer. Two answers agree when all three parts do. */
struct answer {
    int64_t numbers[2];
    void *memory; /* the operation's `answer_bytes`, allocated by the caller */
    FILE *stream;
};

/* What a generator knows about the input that it wrote. */
struct generated {
    uint64_t size; /* the size that it really made */
    bool answer_known;
    int64_t numbers[2]; /* of the known answer */
    /* For a known answer that has a table or text: writes those parts. */
    void (*write_answer)(const void *input, struct answer *answer);
};

struct wb_workload_extension {
    const struct axis *axis;
    /* In place of `make`: writes one input in the judge's format. The caller checks the stream. */
    struct generated (*generate)(uint64_t size, struct wb_random *random, FILE *out);
    uint64_t sketch_size; /* a size at which a drawing shows the shape; 0: no drawing */
};

struct yardstick {
    const char *name;
    const struct wb_info *info; /* NULL if this build lacks it */
    bool solves;                /* false: it has no answer to check */
    bool is_hidden;             /* from tables and charts, unless it is named */
    const char *needs;          /* what a build must find in order to have it */
};

struct corner {
    int64_t x, y;
};

/* What it takes to test a program as the problem's judge would. Each function that returns text
 * gives an input in the judge's format. Those with an index return NULL past their last. */
struct judge {
    const uint64_t *sizes;       /* for seeded inputs; ends in 0 */
    const uint64_t *race_sizes;  /* for racing programs; the first shows their start-up time */
    const char *files;           /* optional: the NAME of the judge's NAME.in and NAME.out */
    const char *variant_mistake; /* optional: a sentence on a program that solves the variant */
    const char *(*edge_case)(struct pool *pool, size_t index);
    bool (*allows)(const void *input);
    /* An input that the judge allows, with as much of this one's shape as fits. */
    const char *(*fit)(struct pool *pool, const void *input);
    /* Inputs that are smaller than this one, the boldest first. */
    const char *(*simpler)(struct pool *pool, const void *input, size_t index);
};

struct wb_problem_extension {
    /* In place of `strategies`: the library's, each known by its `info`, which is its first member.
     */
    const struct wb_info *(*strategy_at)(size_t index); /* NULL past the last */
    const char *strategy_type;                          /* their struct tag, for --add */
    const char *folder; /* theirs in algorithms/, which is also the name of their header */
    const struct yardstick *yardsticks; /* optional; ends in one with no name */
    /* What a claim may be stated in. The first is the n that `answer_bytes` is given. */
    const char *variables[MAX_VARIABLES];
    const char *symbols[MAX_VARIABLES]; /* optional: their letters, as the T of O(T) */
    const char *statement; /* optional: the problem in a sentence, which defines those letters */
    const char *example;   /* optional: an input to draw beside the statement */
    const char *preferred; /* the strategy that suits any input */
    const char *automatic; /* optional: a strategy that only chooses among the others */
    const struct wb_problem *solved_by; /* optional: whose preferred strategy `solve` uses */
    const char *variant;                /* optional: the option that gives the published answers */
    const char *variant_summary;
    const char *headline[4]; /* optional: a workload, then the strategies to chart on it */
    bool batched; /* its inputs differ widely in cost, so limits apply to them all together */
    const struct judge *judge; /* optional: edge cases, and `check --program` */

    /* An input is `input_bytes` of zeros that `read` fills and `release` (optional) empties. */
    size_t input_bytes;
    enum wb_status (*read)(FILE *in, bool variant, void *input, struct wb_reading *reading);
    void (*release)(void *input);
    /* For an input that holds pointers: copies it with all that they lead to. NULL: no memory. */
    void *(*copy)(const void *input, struct arena *arena);
    void (*measure)(const void *input, double variables[MAX_VARIABLES]);

    /* The call that is checked and timed. */
    enum wb_status (*call)(const struct wb_info *strategy, const void *input,
                           const struct wb_context *context, struct answer *answer);
    /* Writes an answer in the judge's format; NULL if `call` does so. The caller checks `out`. */
    void (*print)(const void *input, const struct answer *answer, FILE *out);
    /* Optional: up to MAX_CORNERS points of a line that draws the input. Returns how many. */
    size_t (*sketch)(const void *input, struct corner *corners);
    /* Optional: the input and its answer as a picture. False: out of memory. */
    bool (*draw)(struct pool *pool, const void *input, struct drawing *drawing);
};

/* Ends in NULL. `main` loads this list and passes it on. */
extern const struct wb_problem *const built_in_problems[];

#endif
