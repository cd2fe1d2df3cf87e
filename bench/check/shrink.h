/* Makes the input that a program has failed on as simple as it can. */
#ifndef CHECK_SHRINK_H
#define CHECK_SHRINK_H

#include "execute/program_runner.h"

/* `planned` has just that program. Returns false if the time ran out first. */
bool shrink(struct program_runner *programs, const struct problem_plan *planned,
            struct attempt *failure);

#endif
