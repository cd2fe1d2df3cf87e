/* Which files a revision compiles, when the options name today's. */
#ifndef COMPILE_LENDING_H
#define COMPILE_LENDING_H

#include "compile/job.h"

/* Sets the job's path. `*is_lent`: the build's sources lack the file, and get today's. */
bool place_file(struct job *job, const char *file, bool *is_lent, struct error *error);

/* The flags name today's files, which may not be all that a revision needs. So it gets back the
 * sources that were deleted since, and is lent the new ones that the present build has read. A new
 * file that may replace a deleted one is never lent, as it would race itself. */
bool add_missing_files(struct job *job, bool *has_added, struct error *error);

/* Whether any source that the job has read is the revision's own. */
bool uses_revision(const struct job *job);

#endif
