/* Where a workload's inputs come from. The rest of the program asks a source for what it needs. */
#ifndef PROBLEM_SOURCE_H
#define PROBLEM_SOURCE_H

#include <stdio.h>

#include "support/text.h"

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

#endif
