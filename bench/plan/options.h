/* What the user has asked for, as values. A command has only some of these; the rest keep their
 * defaults. An empty list, a NULL or a zero stands for an option that was not given. */
#pragma once

#include "analysis/question.h"

struct program_option {
    const char *command, *name; /* the name may be NULL */
};

LIST_TYPE(program_options, struct program_option);

struct options {
    struct names words; /* what is no option, such as operations or a folder */

    /* What races, and on what: */
    struct names strategies, workloads, problems, added, inputs, params;
    struct names variants; /* the options for the published answers */
    struct size_ranges sizes;
    uint64_t seed;

    struct names suites;
    struct program_options programs;
    const char *files;
    struct names generators, tests;
    const char *reference, *checker;
    double tolerance;
    const char *worst_from;
    double search_seconds;

    /* How it is built and called: */
    struct names cflags, revisions, compilers, tunes;
    const char *build;
    struct build_records commits; /* of a range that is resumed, as far as they were tried */
    uint64_t threads;

    /* For how long, in rounds and seconds: */
    uint64_t rounds;
    double timeout, max_call;
    double budget; /* negative: not given */

    /* For gen and solve, which take one of each: */
    const char *strategy, *workload;
    uint64_t size;

    /* What is made of the results: */
    const char *out, *resume, *baseline;
    size_t view, format, per;        /* places in the command's lists of choices */
    double min_effect, fail_slower;  /* in percent; no gate if the second is negative */
    double time_limit, memory_limit; /* seconds and MiB */

    const char *chart, *picture_format, *title, *dimensions;
    double font_size;

    /* Those that take no value: */
    bool help, full, no_refine, no_limits, no_simd, no_sanitize, all, find_worst;
};

static inline struct limits limits_of(const struct options *options)
{
    return (struct limits){options->time_limit, options->memory_limit};
}

static const struct options default_options = {.seed = 1,
                                               .timeout = 10,
                                               .max_call = 2,
                                               .budget = -1,
                                               .search_seconds = 10,
                                               .min_effect = 100 * DEFAULT_MIN_EFFECT,
                                               .fail_slower = -1};
