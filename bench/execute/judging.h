/* Whether a program's output is right: by its tokens, within a tolerance, or by a checker. */
#ifndef EXECUTE_JUDGING_H
#define EXECUTE_JUDGING_H

#include "execute/attempt.h"
#include "problem/problem.h"

/* The different answers that one input has had. */
struct known_answers {
    struct pool *pool;
    struct text *at;
    size_t count;
    bool is_first_right; /* otherwise a vote decides */
};

struct judging {
    struct pool *pool; /* of the attempt */
    const struct problem *problem;
    const char *scratch;
    double timeout; /* of the checker */
};

/* Complains of a wrong output if the right one is known. Otherwise it finds the output among the
 * answers, or adds it. */
void judge_output(const struct judging *judging, struct known_answers *answers,
                  struct attempt *attempt);

#endif
