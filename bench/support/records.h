/* The records that every layer shares. */
#pragma once

#include <walkbench/core.h>

#include "support/text.h"

/* How this program was built. CMake writes the definitions. */

struct about {
    const char *version, *commit;
    const char *compiler;         /* its name and version */
    const char *compiler_command; /* as CC would give it, without a folder */
    const char *flags; /* that the built-in strategies are compiled with, less OpenMP's */
    const char *openmp_flag, *sanitizer_flags; /* each is empty, or starts with a space */
    const char *benchmark, *boost, *fmt;       /* versions; empty if the library was not found */
};

extern const struct about about;

/* How one strategy was compiled. */
struct made_with {
    const char *compiler, *flags; /* NULL for a whole program */
    const char *revision;         /* NULL: the files as they are */
};

/* The axis of builds. --against, --against-cc, --tune and a range each make a list of these, and a
 * cell is a strategy in one of them, on one case. */

enum build_kind {
    BUILD_PLAIN, /* the working tree, as $CC compiles it */
    BUILD_REVISION,
    BUILD_COMPILER,
    BUILD_SETTING, /* of a macro */
    BUILD_COMMIT,  /* of a range */
    BUILD_READY_MADE,
    BUILD_KINDS,
};

enum side {
    SIDE_PRESENT, /* the code that is being judged, so that its faults fail the run */
    SIDE_BASE,    /* what a gate sets that against */
    SIDE_BETWEEN, /* it only explains a difference between those two */
    SIDES,
};

enum build_state {
    BUILD_UNTRIED,
    BUILD_MEASURED,      /* it races */
    BUILD_PASSED,        /* it was built, but another stands for it, or nothing changes near it */
    BUILD_BROKEN,        /* it does not compile */
    BUILD_OTHER_ANSWERS, /* than the present build's; or it crashes */
    BUILD_BEFORE_BASE,   /* a commit that a branch made before it merged the base */
    BUILD_STATES,
};

struct build_record {
    enum build_kind kind;
    enum side side;
    enum build_state state;
    size_t place;        /* in its list */
    const char *label;   /* follows the "@" in its strategies' names */
    const char *value;   /* a commit's full hash, a command or a macro's value */
    const char *subject; /* a commit's first line, or the macro */
    const char *code;    /* a digest of what was built; empty if that is unknown */
};

/* In the order that a chart shows them: the older or the smaller first. */
LIST_TYPE(build_records, struct build_record);

static inline void add_build_record(struct pool *pool, struct build_records *builds,
                                    struct build_record added)
{
    added.place = builds->count;
    added.value = added.value ? added.value : "";
    added.subject = added.subject ? added.subject : "";
    added.code = added.code ? added.code : "";
    APPEND(pool, builds->at, builds->count, added);
}

/* A range and a tuning have builds of no other kind. */
static inline bool are_of_kind(struct build_records builds, enum build_kind kind)
{
    return builds.count > 0 && builds.at->kind == kind;
}

/* `build` is NULL for a strategy that has just one. */
static inline bool is_other_build(const struct build_record *build)
{
    return build && build->side != SIDE_PRESENT;
}

/* If so, each strategy is compared only with its own other builds. */
static inline bool has_base(struct build_records builds)
{
    for (size_t i = 0; i < builds.count; i++) {
        if (builds.at[i].side == SIDE_BASE)
            return true;
    }
    return false;
}

static inline bool are_same_code(const struct build_record *one, const struct build_record *other)
{
    return *one->code && same(one->code, other->code);
}

/* What the search for a strategy's worst input has found. */

enum worst_outcome {
    WORST_NOTHING,
    WORST_NOT_SEARCHED, /* its work is not counted */
    WORST_FOUND,
    WORST_STOPPED, /* by an input on which something failed, or would not end */
    WORST_REUSED,  /* from an earlier run, whose findings may no longer hold */
    WORST_OUTCOMES,
};

struct worst_record {
    const char *strategy; /* NULL: the workload is not from a search */
    enum worst_outcome outcome;
    const char *pattern; /* in words */
    const char *rival; /* the ratios are over this strategy's; NULL: over its own on usual inputs */
    uint64_t size;
    double work_ratio, time_ratio;
    uint64_t digest; /* of the input at its first size; 0: unknown */
    double slope;    /* of its work on log axes; 0 if it has one size */
};

/* A picture of one input on its grid, as a problem describes it and a chart draws it. */

struct point {
    double x, y;
};

LIST_TYPE(polyline, struct point);

enum label_kind {
    LABEL_CELL,        /* text in a cell */
    LABEL_MARKED_CELL, /* the same, on a coloured ground */
    LABEL_POINT,       /* a dot, with text beside it */
    LABEL_MARKED_POINT,
    LABEL_KINDS,
};

struct label {
    struct point at;
    const char *text;
    enum label_kind kind;
};

/* Whole coordinates are the middles of cells, and y points up. */
struct drawing {
    const char *caption; /* NULL: there is no drawing */
    struct polyline path, marked;
    struct label *labels;
    size_t label_count;
};

/* growth.c: the growth classes as names and as functions. */

enum { GROWTH_CLASSES = WB_EXPONENTIAL + 1 };

/* In place of a class, for a strategy that claims none. Its name is empty. */
#define NO_CLAIM ((enum wb_growth)GROWTH_CLASSES)

extern const char *const growth_names[GROWTH_CLASSES + 1];

/* At least 1. NO_CLAIM is taken for quadratic. */
double growth_at(enum wb_growth growth, double n);
