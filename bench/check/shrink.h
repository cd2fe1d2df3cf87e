/* Makes the input that a strategy has failed on as small as it can. */
#ifndef CHECK_SHRINK_H
#define CHECK_SHRINK_H

#include "check/problem_check.h"

enum shrinking { SHRUNK_NOT, SHRUNK_FULLY, SHRUNK_IN_TIME };

/* Replaces the failure by any smaller one with the same cause. The checker has this strategy alone
 * to check. Ctrl-C ends it as the time would. */
enum shrinking shrink(struct checker checker, size_t strategy, struct check_result *result);

#endif
