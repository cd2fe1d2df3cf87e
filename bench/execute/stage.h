/* Where programs run, and where their files are. */
#ifndef EXECUTE_STAGE_H
#define EXECUTE_STAGE_H

#include "problem/strategy.h"

struct stage {
    const char *scratch;
    const char *files;  /* programs read FILES.in and write FILES.out; NULL: the standard streams */
    const char *folder; /* to run in; NULL: ours */
};

/* With `files`, its folder has links to all that is in the current one, except FILES.in and
 * FILES.out, so relative paths work and the user's own two files are safe. */
bool stage_open(struct pool *pool, struct strategies programs, const char *files,
                struct stage *stage, struct error *error);

#endif
