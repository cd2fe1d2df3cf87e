/* The commits of a range. */
#ifndef COMPILE_COMMITS_H
#define COMPILE_COMMITS_H

#include "support/build_record.h"

/* For A..B: the merge base, and then the commits of B's first-parent line that A lacks. */
bool list_commits(struct pool *pool, const char *range, struct build_records *commits,
                  struct error *error);

#endif
