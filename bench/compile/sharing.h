/* Finds what two builds share by mistake, so that no code races itself unseen. */
#ifndef COMPILE_SHARING_H
#define COMPILE_SHARING_H

#include "compile/build.h"

/* Once both are compiled: fails if a race with the present build would not show what has changed
 * since this one's revision. */
bool build_shows_changes(struct build *build, struct error *error);

#endif
