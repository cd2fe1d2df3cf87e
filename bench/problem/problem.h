/* The one model of a problem, built in, from a file or from commands: a source of inputs,
 * strategies, a way to tell a right answer, and optional abilities. What users call an operation is
 * one of these. */
#pragma once

#include <walkbench/bench.h>

#include "problem/abilities.h"
#include "problem/source.h"
#include "problem/strategy.h"

enum { MAX_VARIABLES = 3, MAX_INPUTS = 16384 };

/* What sizes are counted in. Each list of sizes ascends, and ends in 0. */
struct axis {
    const char *name; /* "steps"; also the variable that gives the size of an input file. Empty if
                         its one size means nothing */
    bool is_symbol;   /* written "N = 999" where a unit is written "999 steps" */
    const char *unit; /* "step": the cost of a call is shared among size^unit_power of these */
    uint32_t unit_power;
    uint64_t largest;
    bool odd;
    bool has_fixed_sizes; /* a run adds none of its own, between or below them */
    uint64_t judge_limit; /* 0 if the judge's inputs have another shape */
    const uint64_t *default_sizes;
    const uint64_t *full_sizes;  /* NULL: it has one size, whatever is asked for */
    const uint64_t *check_sizes; /* optional */
    const uint64_t *brief_sizes; /* optional: the default for a workload that is not the headline,
                                    if none is named */
    const uint64_t *wide_sizes;  /* for gbench and --no-limits */
    uint32_t (*inputs)(uint64_t size); /* how many to rotate over: 1 to MAX_INPUTS */
};

/* For qsort. */
static inline int sizes_ascending(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

struct workload {
    const char *name, *summary;
    const struct axis *axis;
    const struct source *source;
    /* What its source works from: */
    wb_generator *make;
    struct written (*write)(uint64_t size, struct wb_random *random, FILE *out);
    const char *text;
    size_t length;
    const char *path, *answer_path; /* the second is optional */
    const char *command;            /* the summary is the command as it was typed */

    uint64_t sketch_size;        /* a size at which a drawing shows the shape; 0: no drawing */
    const struct params *params; /* if it is one of several that --param has made */
    const char *plain_name;      /* which those share; otherwise NULL */
    const struct worst *worst;   /* if set, its draws take the place of random ones */
};

LIST_TYPE(workloads, struct workload);

/* Where --find-worst looks. */
struct search_space {
    struct workload generator; /* it can make any input */
    const char *usual;         /* the workload to compare with */
};

static inline const char *plain_name_of(const struct workload *workload)
{
    return workload->plain_name ? workload->plain_name : workload->name;
}

/* Whether a case of it is one input, with no others like it. */
static inline bool is_lone(const struct workload *workload)
{
    return workload->source->has_one_input || workload->worst;
}

/* Calls of one strategy on each input in turn, starting at `first` and wrapping round. */
struct calls {
    const void *callee;
    void *const *inputs;
    uint32_t input_count, first;
    size_t n;
    struct wb_context context;
    struct answer answer;
    void (*release)(void *answer, size_t n); /* if set, it follows each call */
};

/* What to say of a strategy's faults, in the terms that its author knows. */
struct wording {
    const char *other_memory; /* the memory of its answer is not right */
    const char *wrote_input, *wrote_outside;
    const char *after_hang, *after_two_answers; /* advice, or nothing */
};

struct build;

struct problem {
    const char *name, *summary;
    const struct workload *workloads; /* ends in one with no name */
    const struct axis *file_axis;     /* for --input; NULL: that of the first workload */
    const struct wording *wording;
    double budget; /* seconds that a default run of it may take */

    /* What a claim may be stated in. The first is the n that `answer_bytes` is given. */
    const char *variables[MAX_VARIABLES];
    /* Optional: their values for one input. Without this, the one variable is the size. */
    void (*measure)(const void *input, double variables[MAX_VARIABLES]);

    /* The loop that is checked and timed. It stops at the first call that fails. NULL if only
     * programs can solve the problem. */
    enum wb_status (*call)(struct calls *calls, uint64_t count);
    bool in_place; /* a call changes its input, which is the answer if there is no `answer_bytes` */
    bool prints;   /* a call writes to the answer's stream */
    size_t (*answer_bytes)(size_t n); /* optional: the room for the answer's memory */
    /* Optional. Without it, an answer is right if a writer knew it, or else by a vote. */
    bool (*is_right)(const void *input, size_t n, const void *answer);
    void (*release)(void *answer, size_t n); /* optional: frees what an answer points to */

    uint64_t (*digest)(const void *input, size_t n,
                       const void *answer); /* optional: stands for it */
    /* Optional, as in a wb_problem: */
    bool (*agree)(const void *input, size_t n, const struct wb_strategy *one,
                  const struct wb_strategy *other);
    bool answers_differ; /* by design, so that none is checked */
    bool times_itself;   /* its strategies report their times and rates, and nothing else */

    wb_reader *read;
    struct wb_score score;

    /* The same for programs, each optional: */
    const char *reference; /* a command that prints a right answer */
    const char *checker;   /* one that tests an output */
    double tolerance;      /* for numbers */

    /* Optional: what a strategy's calls get in place of the input, if that is not NULL. */
    void *(*prepare)(const void *callee, const void *input, size_t n);
    /* Optional: where a strategy's code starts. */
    uintptr_t (*entry_of)(const void *callee);
    /* Optional: what one call handles. */
    size_t (*items)(const void *input, size_t n), (*bytes)(const void *input, size_t n);

    /* Abilities, each NULL if it lacks that: */
    const struct text_format *text;
    const struct judge *judge;
    const struct library *library;
    const struct search_space
        *spaces; /* ends in one with no name; without it, makers are searched */
    /* The input and its answer as a picture. False: out of memory. */
    bool (*draw)(struct pool *pool, const void *input, struct drawing *drawing);

    /* The same problem with another build's strategies, if it has no file and no library. */
    const struct problem *(*in_build)(struct build *build, const struct problem *problem,
                                      struct error *error);

    /* For reports, each optional: */
    const char *statement;              /* the problem in a sentence, which defines the symbols */
    const char *symbols[MAX_VARIABLES]; /* the variables' letters, as the T of O(T) */
    const char *example;                /* an input to draw beside the statement */
    const char *headline[4];            /* a workload, then the strategies to chart on it */

    /* Set as it is loaded: */
    struct strategies strategies; /* the baseline first, and yardsticks last */
    struct code code;             /* the worker that makes its inputs */
    const char *file;             /* that it was compiled from, if any */
};

/* For a problem's `call`. With `call_one` inlined, a strategy is reached as in a plain loop. */
static inline enum wb_status call_in_turn(struct calls *calls, uint64_t count,
                                          enum wb_status (*call_one)(struct calls *, void *input))
{
    for (uint32_t input = calls->first; count > 0; count--) {
        const enum wb_status status = call_one(calls, calls->inputs[input]);
        if (status != WB_OK)
            return status;
        input = input + 1 < calls->input_count ? input + 1 : 0;
    }
    return WB_OK;
}

/* NULL if the problem has none of that name. */
static inline const struct workload *workload_named(const struct problem *problem, const char *name)
{
    const struct workload *workload = problem->workloads;
    while (workload->name && !same(workload->name, name) && !same(plain_name_of(workload), name))
        workload++;
    return workload->name ? workload : NULL;
}

/* The same, but it may also be the generator of a search space. */
static inline const struct workload *generator_named(const struct problem *problem,
                                                     const char *name)
{
    for (const struct search_space *at = problem->spaces; at && at->generator.name; at++) {
        if (same(at->generator.name, name))
            return &at->generator;
    }
    return workload_named(problem, name);
}

/* Ends in NULL. These are not yet loaded. */
extern const struct problem *const built_in_problems[];
