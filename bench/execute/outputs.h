/* A program's output against the right one. It may hold any bytes, zeros among them. */
#ifndef EXECUTE_OUTPUTS_H
#define EXECUTE_OUTPUTS_H

#include "support/text.h"

struct difference {
    size_t token;                  /* the first that differs, counted from 1; 0: none does */
    size_t expected_at, actual_at; /* where it starts */
    size_t misplaced_token;        /* the first before that which is on the wrong line, or 0 */
};

/* Two numbers are equal if their absolute or relative difference is within a tolerance above 0. */
struct difference compare_outputs(const struct text *answer, const struct text *actual,
                                  double tolerance);

/* "wrong answer: token 3 should be ...", for a difference that has a token. */
const char *show_difference(struct pool *pool, const struct text *answer, const struct text *actual,
                            struct difference difference);

#endif
