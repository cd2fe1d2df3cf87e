/* The commits of a range, built as they are needed. */
#ifndef HISTORY_RANGE_H
#define HISTORY_RANGE_H

#include "plan/plan.h"

struct range_of_commits {
    struct plan *plan; /* of one problem. Its one build is the last commit */
    struct commits commits;
    struct strategies chosen; /* as the plan first had them */
    struct strategies *built; /* by commit: those in its build; none before it is built */
};

/* `commits` may have been tried already; those that race are then built again. */
bool range_open(struct plan *plan, struct commits commits, struct range_of_commits *range,
                struct error *error);

/* Builds the commit, and lets it race unless that fails. False only if the run cannot go on. */
bool range_try(struct range_of_commits *range, size_t commit, struct error *error);

/* Gives the plan a build of each strategy for each commit that races, and is `wanted` if that is
 * given. */
void range_plan(const struct range_of_commits *range, const bool *wanted);

#endif
