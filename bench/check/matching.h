/* For answers that only their own == can compare. Each strategy has answered alone first, so a
 * fault in making an answer is its own. Two that have passed are then called in one process. */
#ifndef CHECK_MATCHING_H
#define CHECK_MATCHING_H

#include "check/case_check.h"

/* Gives each of its answers the fingerprint of an equal one that was matched before, if any. */
void match_answers(struct case_check *check, size_t strategy);

/* Whether == can be called on the answers of both. */
bool share_a_process(const struct case_check *check, size_t one, size_t other);

/* Whether nothing else can compare its answers. */
bool is_opaque(const struct reply *reply);

#endif
