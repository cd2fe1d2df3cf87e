/* Ends what a program started, even if that has left the program's process group. */
#ifndef SUPPORT_ORPHANS_H
#define SUPPORT_ORPHANS_H

#include <sys/types.h>

#include "support/pool.h"

LIST_TYPE(children, pid_t);

/* From now on our descendants' orphans become our children. Returns the children that we have
 * already, such as a shell's process substitution: those are not ours to end. */
struct children orphans_adopt(struct pool *pool);

/* Ends and reaps every child but the `spared`. */
void orphans_end(struct pool *pool, const struct children *spared);

#endif
