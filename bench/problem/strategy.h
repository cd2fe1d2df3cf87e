/* A strategy as a run knows it: what it says of itself, and where its code is. */
#ifndef PROBLEM_STRATEGY_H
#define PROBLEM_STRATEGY_H

#include <walkbench/core.h>

#include "compile/module.h"
#include "support/about.h"

enum role {
    ROLE_VOTER,     /* one of the problem's own, whose answers help to decide what is right */
    ROLE_GUEST,     /* brought to the problem from outside, as by --add or --program */
    ROLE_YARDSTICK, /* checked, but never the winner */
    ROLE_NO_ANSWER, /* a yardstick with no answer to check */
};

struct strategy {
    const char *name; /* unique within its problem's part of a run */
    struct wb_info info;
    enum role role;
    bool is_automatic; /* it only chooses among the others */
    bool is_hidden;    /* from tables and charts, unless it is named */

    /* A function has these: */
    const void *callee; /* for the problem's `call`, if its code is in this process */
    struct code timed, counted;
    const char *file; /* of --add */
    uint64_t digest;  /* of its source, if it was compiled for this run */
    struct build_record build;
    /* For another build of a strategy in the run: the name of that one, and what follows the "@".
     */
    const char *other_build_of, *label;
    const char *tuned;        /* as in a strategy_record */
    bool has_other_generator; /* its problem file is not today's */

    /* A program has this: */
    const char *command; /* for the shell */
};

LIST_TYPE(strategies, struct strategy);

static inline bool is_yardstick(const struct strategy *strategy)
{
    return strategy->role == ROLE_YARDSTICK || strategy->role == ROLE_NO_ANSWER;
}

static inline const char *name_without_build(const struct strategy *strategy)
{
    if (strategy->tuned)
        return strategy->tuned;
    return strategy->other_build_of ? strategy->other_build_of : strategy->name;
}

static inline bool are_builds_of_one(const struct strategy *one, const struct strategy *other)
{
    return same(name_without_build(one), name_without_build(other));
}

/* NULL if there is none of that name. */
static inline const struct strategy *strategies_find(struct strategies strategies, const char *name)
{
    for (size_t i = 0; i < strategies.count; i++) {
        if (same(strategies.at[i].name, name))
            return &strategies.at[i];
    }
    return NULL;
}

#endif
