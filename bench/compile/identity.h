/* Tells whether two builds are the same code, by what the linker made and what that loads. */
#ifndef COMPILE_IDENTITY_H
#define COMPILE_IDENTITY_H

#include "compile/unit.h"

/* Follows its link, whose `trace` names the files that went into it. Adds to the unit's digests and
 * to the build's. */
void identify_unit(struct build *build, struct unit *unit, const struct text *trace);

/* Adds a program that was linked elsewhere to the build's digest. */
void identify_program(struct build *build, const char *path);

/* For the build's latest unit: a digest of all that strategy `index` of its problem file and the
 * generators can reach. Where the linker cannot tell, that is the whole unit. */
uint64_t identify_strategy(struct build *build, const struct unit *unit, size_t index);

#endif
