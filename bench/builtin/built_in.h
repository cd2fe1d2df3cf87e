/* What the built-in problems share. */
#pragma once

#include "problem/problem.h"

enum { BUILT_IN_BUDGET = 21 }; /* seconds, for one of them or for all */

extern const struct wording table_wording;
