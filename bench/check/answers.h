/* What the right answer is, where the generator does not know it: the strategies vote. */
#ifndef CHECK_ANSWERS_H
#define CHECK_ANSWERS_H

#include "execute/fingerprint.h"
#include "support/text.h"

struct voter {
    const struct fingerprint *answers; /* by input */
    uint32_t inputs;                   /* that it has answered */
    const char *name;
    size_t strategy;
    const char *plain_name; /* as in a strategy; NULL on any side but the present */
};

LIST_TYPE(voters, struct voter);

/* Whether there are two or more, and no input has two answers. */
bool voters_agree(struct voters voters);

/* How many have answered that input. */
size_t turnout(struct voters voters, uint32_t input);

/* How many give the same answer to that input as `voter`. */
size_t votes_for(struct voters voters, uint32_t input, const struct voter *voter);

/* One whose answer has over half the votes, or NULL. Other builds help to choose among the answers
 * of the `present` one, but cannot overrule them all. Builds of one strategy share their
 * bugs, so those that agree have one vote. */
const struct voter *vote(struct voters present, struct voters others, uint32_t input);

/* One that answers that input otherwise than `own`, and was not outvoted on an earlier one; or
 * NULL. */
const struct voter *objector(struct voters voters, uint32_t input, const struct voter *own);

/* "it answered 4, not 2," or "its table is wrong", to be followed by where. */
const char *show_mistake(struct pool *pool, const struct fingerprint *given,
                         const struct fingerprint *right, const char *other_memory);

#endif
