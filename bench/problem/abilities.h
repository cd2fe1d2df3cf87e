/* What a problem may be able to do, beyond being timed. */
#pragma once

#include <walkbench/core.h>

#include "support/records.h"

/* Where a call leaves its answer. Two answers agree when all three parts do. */
struct answer {
    int64_t numbers[2];
    void *memory;
    FILE *stream;
};

/* Inputs and answers as text: for solve, gen, --input and --program. */
struct text_format {
    /* Sets `*input` to one block from the context's heap. */
    enum wb_status (*read)(FILE *in, bool variant, const struct wb_context *context, void **input,
                           struct wb_reading *reading);
    /* NULL if a call prints. The caller checks `out`. */
    void (*print)(const void *input, const struct answer *answer, FILE *out);
    const char *variant, *variant_summary; /* optional: the option for the published answers */
};

/* What it takes to test a program as a contest's judge would. It needs a text format, and a library
 * for the right answers. A function with an index returns NULL past its last input. */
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

struct yardstick {
    const char *name;
    const struct wb_info *info; /* NULL if this build lacks it */
    bool solves;                /* false: it has no answer to check */
    bool is_hidden;
    const char *needs; /* what a build must find in order to have it */
};

/* Strategies of one type from algorithms/, which are compiled apart from the problem. So --add can
 * bring more. Each is known by its `info`, which is its first member. */
struct library {
    const struct wb_info *(*strategy_at)(size_t index); /* NULL past the last */
    const char *type;                                   /* their struct tag */
    const char *folder;                 /* theirs, which is also the name of their header */
    const struct yardstick *yardsticks; /* optional; ends in one with no name */
    const char *automatic;              /* optional: one that only chooses among the others */
    const char *preferred;              /* the one that suits any input */
    const struct problem *solved_by; /* optional: one whose preferred strategy prints it faster */
};
