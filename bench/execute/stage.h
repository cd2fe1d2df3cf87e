/* The folder where programs run that read and write files of fixed names. */
#ifndef EXECUTE_STAGE_H
#define EXECUTE_STAGE_H

#include "problem/strategy.h"

/* Makes it in `scratch`. It has links to all that is in the current folder, except FILES.in and
 * FILES.out, so relative paths work and the user's own two files are safe. */
bool stage_folder(struct pool *pool, const char *scratch, struct strategies programs,
                  const char *files, const char **folder, struct error *error);

#endif
