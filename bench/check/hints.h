/* Well-known causes of a program's failure. Each is tested before it is named. */
#ifndef CHECK_HINTS_H
#define CHECK_HINTS_H

#include "execute/program_runner.h"

/* A sentence or two, or NULL. `planned` has just the program, which the runner has checked.
 * `has_passed`: it was right on some input before that. */
const char *find_hint(struct program_runner *programs, const struct problem_plan *planned,
                      const struct attempt *failure, bool has_passed);

#endif
