/* Says how two answers differ, where nothing tells which is right. */
#ifndef CHECK_DISAGREEMENT_H
#define CHECK_DISAGREEMENT_H

#include "check/case_check.h"

/* "a has 3 and b has 4, as 32-bit integers at byte 8 of the answer". It may call both again. */
const char *show_disagreement(struct case_check *check, const struct voter *one,
                              const struct voter *other, uint32_t input);

#endif
