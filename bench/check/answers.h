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

struct voter {
    const struct fingerprint *answers; /* by input */
    bool breaks_ties;
};

struct voters {
    struct voter *at;
    size_t count;
};

bool answers_agree(const struct fingerprint *a, const struct fingerprint *b);

/* Whether there are two or more, and they give one answer to every input. */
bool voters_agree(struct voters voters, uint32_t inputs);

/* The answer with the most votes. NULL if there is a tie that no voter breaks. */
const struct fingerprint *vote(struct voters voters, uint32_t input);

/* "it answered 4, not 2," or "its table is wrong", to be followed by where. */
const char *show_mistake(struct pool *pool, const struct fingerprint *given,
                         const struct fingerprint *right);

#endif
