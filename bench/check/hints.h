/* Well-known causes of a program's failure. Each is tested before it is named. */
#ifndef CHECK_HINTS_H
#define CHECK_HINTS_H

#include "check/program_check.h"

/* For a check that has failed. Sets `*hint` to a sentence or two, or to NULL. */
bool find_hint(struct pool *pool, const struct program_check *check, const char **hint,
               struct error *error);

#endif
