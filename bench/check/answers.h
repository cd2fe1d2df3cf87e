/* What the right answer is, where the generator does not know it: the strategies vote. */
#ifndef CHECK_ANSWERS_H
#define CHECK_ANSWERS_H

#include "support/text.h"

/* What an answer's first number is before the call. */
#define NO_NUMBER INT64_MIN

/* An answer in a few bytes. */
struct fingerprint {
    int64_t numbers[2];
    uint64_t table, text; /* digests */
};

/* In place of an answer that a test has judged. */
static const struct fingerprint accepted_answer = {{NO_NUMBER}, .table = 1},
                                rejected_answer = {{NO_NUMBER}, .table = 2};

/* The answer of a call that has written nothing. */
static const struct fingerprint no_answer = {.numbers = {NO_NUMBER}};

struct voter {
    const struct fingerprint *answers; /* by input */
    uint32_t inputs;                   /* that it has answered */
    const char *name;
    size_t strategy;
    const char *tuned; /* as in a strategy */
};

LIST_TYPE(voters, struct voter);

bool answers_agree(const struct fingerprint *a, const struct fingerprint *b);

/* Whether there are two or more, and no input has two answers. */
bool voters_agree(struct voters voters);

/* How many have answered that input. */
size_t turnout(struct voters voters, uint32_t input);

/* How many give the same answer to that input as `voter`. */
size_t votes_for(struct voters voters, uint32_t input, const struct voter *voter);

/* One whose answer has over half the votes, or NULL. Other builds help to choose among the answers
 * of the `present` one, but cannot overrule them all. Tuned builds of one strategy share their
 * bugs, so those that agree have one vote. */
const struct voter *vote(struct voters present, struct voters others, uint32_t input);

/* One that answers that input otherwise than `own`, and was not outvoted on an earlier one; or
 * NULL. */
const struct voter *objector(struct voters voters, uint32_t input, const struct voter *own);

/* "it answered 4, not 2," or "its table is wrong", to be followed by where. */
const char *show_mistake(struct pool *pool, const struct fingerprint *given,
                         const struct fingerprint *right, const char *other_memory);

#endif
