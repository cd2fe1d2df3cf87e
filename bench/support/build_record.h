/* The axis of builds. --against, --against-cc, --tune and a range each make a list of these, and a
 * cell is a strategy in one of them, on one case. */
#ifndef SUPPORT_BUILD_RECORD_H
#define SUPPORT_BUILD_RECORD_H

#include "support/names.h"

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

#endif
