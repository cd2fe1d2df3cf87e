/* Says how two answers differ, where nothing tells which is right. */
#ifndef CHECK_DISAGREEMENT_H
#define CHECK_DISAGREEMENT_H

#include "check/case_check.h"
#include "execute/program_runner.h"

/* "a has 3 and b has 4, as 32-bit integers at byte 8 of the answer". NULL if their bytes cannot
 * show it. It may call both again. */
const char *show_values(struct case_check *check, const struct voter *one,
                        const struct voter *other, uint32_t input);

/* The attempt of a program that has failed the check, with any verdict of the vote. It lasts as
 * long as the plan. */
const struct attempt *explain_attempt(struct program_runner *programs,
                                      const struct case_check *check, size_t program);

#endif
