/* A strategy in one build: what it says of itself, and where its code is. */
#pragma once

#include <walkbench/core.h>

#include "compile/module.h"
#include "support/records.h"

enum role {
    ROLE_VOTER,     /* one of the problem's own, whose answers help to decide what is right */
    ROLE_GUEST,     /* brought to the problem from outside, as by --add or --program */
    ROLE_YARDSTICK, /* checked, but never the winner */
    ROLE_NO_ANSWER, /* a yardstick with no answer to check */
};

struct strategy {
    const char *name;       /* unique within its problem's part of a run, as "hash@main" */
    const char *plain_name; /* which all its builds share; set by the plan */
    const struct build_record *build; /* NULL if the run has only one of it */
    struct wb_info info;
    enum role role;
    bool is_automatic; /* it only chooses among the others */
    bool is_hidden;    /* from tables and charts, unless it is named */

    /* A function has these: */
    const void *callee; /* for the problem's `call`, if its code is in this process */
    struct code timed, counted;
    const char *file;     /* of --add */
    uint64_t digest;      /* of its source, if it was compiled for this run */
    uint64_t code_digest; /* of the machine code that it can reach, if its run has several builds */
    struct made_with made_with;
    bool has_other_generator; /* its problem file is not today's */

    /* A program has these, for the shell: */
    const char *command;
    const char *sanitized_command; /* optional */

    const struct suite *suite; /* a family of benchmarks has this */
};

LIST_TYPE(strategies, struct strategy);

static inline bool is_yardstick(const struct strategy *strategy)
{
    return strategy->role == ROLE_YARDSTICK || strategy->role == ROLE_NO_ANSWER;
}

static inline bool are_builds_of_one(const struct strategy *one, const struct strategy *other)
{
    return same(one->plain_name, other->plain_name);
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
