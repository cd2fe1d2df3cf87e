/* Links a project's program at several places, for the reason in module.h. Only its own build can
 * link it. So the program is deleted and that is run again, with a linker that puts padding first.
 */
#ifndef COMPILE_RELINK_H
#define COMPILE_RELINK_H

#include "compile/build.h"

/* Returns a file for each placement, of which the first is the program as it was. */
struct names relink(struct build *build, const char *program);

/* Puts one of those in the program's place. */
bool use_placement(const char *placed, const char *program, struct error *error);

#endif
