/* A strategy as a run knows it: what it says of itself, and where its code is. */
#ifndef PROBLEM_STRATEGY_H
#define PROBLEM_STRATEGY_H

#include "compile/module.h"
#include "problem/problem.h"

enum role {
    ROLE_VOTER,     /* one of the problem's own, whose answers help to decide what is right */
    ROLE_ADDED,     /* a file of --add */
    ROLE_PROGRAM,   /* a whole process, which checks itself against the right output */
    ROLE_YARDSTICK, /* checked, but never the winner */
    ROLE_NO_ANSWER, /* a yardstick with no answer to check */
};

struct strategy {
    const char *name; /* unique within its operation's part of a run */
    /* A built-in strategy can be called through this. Of a user's it is only a description. */
    const struct wb_info *info;
    enum role role;
    struct code timed, counted;
    bool is_hidden;           /* a yardstick that tables and charts leave out, unless it is named */
    bool has_other_generator; /* another build, whose problem file is not today's */
    uint64_t digest;          /* of the user's source, with its headers */
    const char *file;         /* of --add */
    struct build_record build;
    /* For another build of a strategy in the run: the name of that one, and what follows the "@".
     */
    const char *other_build_of, *label;
};

struct strategies {
    struct strategy *at;
    size_t count;
};

/* The program that makes the present build's inputs. */
int worker_of(const struct operation *operation);

/* Whether they are builds of one strategy. */
bool are_builds_of_one(const struct strategy *one, const struct strategy *other);

/* Whether it has answers to compare with those of others. */
bool gives_answers(const struct strategy *strategy);

bool is_yardstick(const struct strategy *strategy);

/* Whether it is the operation's strategy that chooses among the others, or a build of that. */
bool is_automatic(const struct operation *operation, const struct strategy *strategy);

/* The operation's strategies and then its yardsticks, as far as this build has them. */
struct strategies strategies_of(struct pool *pool, const struct operation *operation);

/* NULL if there is none of that name. */
const struct strategy *strategies_find(struct strategies strategies, const char *name);

#endif
