/* Where inputs come from. */
#pragma once

#include <walkbench/bench.h>

#include "support/records.h"

/* source.c: where a workload's inputs come from. The rest of the program asks a source for what it
 * needs. */

struct problem;
struct workload;

/* One input. */
struct input_id {
    const struct workload *workload;
    uint64_t size, seed;
};

/* What a writer knows about the input that it wrote. */
struct written {
    uint64_t size; /* the size that it really made */
    bool answer_known;
    int64_t numbers[2]; /* of the known answer */
};

/* An input for a program. Both texts start with their pool. */
struct fetched {
    struct text text, errors;
    const char *failure; /* NULL if there is none */
    bool has_hung;
};

struct source {
    bool has_one_input; /* whatever the size and the seed */
    bool is_kept;       /* it may never give that input again, so a run keeps a copy */

    /* At most one of these. With neither, the workload's `make` builds an input in memory. */
    struct written (*write)(struct input_id input, FILE *out); /* the caller checks the stream */
    void (*fetch)(struct input_id input, double timeout, struct fetched *fetched);

    /* Tells a user which input it is, and how to get it. */
    const char *(*show)(struct pool *pool, const struct problem *problem, struct input_id input);
    uint64_t (*digest)(const struct workload *workload); /* optional: of a user's file */
};

extern const struct source maker_source, /* `make` */
    writer_source,                       /* `write` */
    text_source,                         /* `text` */
    test_source,                         /* the file at `path` */
    command_source;                      /* what `command` prints */

/* A generator's command, or its summary, for one input. */
const char *generator_line(struct pool *pool, const char *command, uint64_t size, uint64_t seed);

/* Whether it is a command with {n} in it. */
bool takes_size(const struct workload *workload);

/* params.c: what wb_param gives in a worker. */

enum { MAX_PARAMS = 8, PARAM_NAME_BYTES = 64 };

/* It holds no pointer, so it can go to another process. */
struct params {
    struct param {
        char name[PARAM_NAME_BYTES]; /* empty past the last */
        double value;
        bool is_read, must_be_whole; /* set as it is asked for */
    } at[MAX_PARAMS];
};

/* For the rest of this process. */
void params_use(struct params *params);

/* worst.c: the inputs on which a strategy does worst, as the draws that make a generator give them.
 */

enum { MAX_WORST_SIZES = 4 };

LIST_TYPE(draws, const uint64_t);

struct worst {
    const char *problem, *generator; /* the names of a problem and of one of its workloads */
    struct worst_record record;
    uint64_t sizes[MAX_WORST_SIZES + 1]; /* ends in 0 */
    struct draws draws[MAX_WORST_SIZES];
    uint64_t work[MAX_WORST_SIZES];        /* that the search counted */
    const char *patterns[MAX_WORST_SIZES]; /* in words; a results folder does not keep them */
};

LIST_TYPE(worsts, struct worst);

/* None if it has no input of that size. */
struct draws worst_draws(const struct worst *worst, uint64_t size);

/* Gives the draws, and then random numbers. Only the latest such source works. */
struct wb_random replay(struct draws draws);

/* What a source gives as its draw `index`, once the chosen ones have run out. */
uint64_t spare_draw(uint64_t index, uint64_t bound);
