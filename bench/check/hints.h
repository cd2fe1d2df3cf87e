/* Well-known causes of a program's failure. Each is tested before it is named. */
#ifndef CHECK_HINTS_H
#define CHECK_HINTS_H

#include "check/problem_check.h"

/* A sentence or two, or NULL. The checker is as for shrink. `has_passed`: it passed some input
 * first. */
const char *find_hint(const struct checker *checker, size_t program, const struct attempt *failure,
                      bool has_passed);

#endif
