/* Who is ahead in one case. */
#ifndef ANALYSIS_CASES_H
#define ANALYSIS_CASES_H

#include "analysis/model.h"

struct case_finding find_case(struct pool *pool, const struct operation_finding *operation,
                              const struct case_record *this_case, double min_effect);

/* How `other` fares against `base` in the rounds that they shared. */
enum verdict verdict_between(const struct case_finding *this_case, size_t base, size_t other,
                             double min_effect);

/* The rounds that all of its first `count` cells had. */
uint32_t shared_rounds(const struct case_record *this_case, size_t count);

#endif
