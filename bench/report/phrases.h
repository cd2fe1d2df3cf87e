/* Names, sizes and ratios as they stand in sentences, tables and charts. */
#ifndef REPORT_PHRASES_H
#define REPORT_PHRASES_H

#include "analysis/findings.h"

/* The sizes that the advice counts. */
#define FROM_SMALL_SIZE "from size 100 up"
_Static_assert(SMALL_SIZE == 100, "the words must follow the number");

/* "from 1,000 steps" or "up to N = 130", with `hedge`, such as "about ", before the size. */
const char *show_lead(struct pool *pool, const struct workload_record *workload,
                      const struct lead *lead, const char *hedge);

/* Its summary, unless that only repeats its name. */
const char *idea_of(const struct strategy_record *strategy);

/* "mower, turns". */
const char *show_workload(struct pool *pool, const struct workload_finding *workload);

/* "name: summary", or just the name if the summary is empty. */
const char *with_summary(struct pool *pool, const char *name, const char *summary);

/* "29x to 33x", or nothing without an interval. */
const char *show_interval(struct pool *pool, struct estimate ratio);

/* "70" or "1.3": one digit if that is close and lies in the interval, and otherwise two. */
const char *show_factor(struct pool *pool, struct estimate ratio);

/* To one digit, or to two below 3, 30, 300 and so on. */
uint64_t round_size(double size);

/* "50,000", or "at least 50,000" if it may be more. */
const char *show_reach(struct pool *pool, struct reach reach);

/* The letter for an axis, such as the T for "steps"; or else its name. */
const char *symbol_of(const struct operation_record *operation, const char *axis);

/* "O(T²)", or nothing for NO_CLAIM. */
const char *show_class(struct pool *pool, enum wb_growth growth, const char *variable);

/* The class that a strategy claims and keeps, or else the largest that was counted; or nothing. */
const char *show_growth(struct pool *pool, const struct operation_finding *operation,
                        size_t strategy);

#endif
