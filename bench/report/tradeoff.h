/* What a better score costs in time, in words. */
#ifndef REPORT_TRADEOFF_H
#define REPORT_TRADEOFF_H

#include "analysis/model.h"
#include "report/document.h"

/* "35% lower", "12x higher", or else their difference. */
const char *show_gain(struct pool *pool, double from, double to);

/* "Left out: a (crashed).", or nothing. */
const char *show_unweighed(struct pool *pool, const struct workload_finding *workload);

/* Each step along the workload's front, and who is off it. */
void add_tradeoff(struct document *document, const struct workload_finding *workload);

/* The same for the first few workloads. */
void add_tradeoffs(struct document *document, const struct operation_finding *operation);

/* Where the present build's score has fallen behind most; or else where it has gained most. */
void add_score_change(struct document *document, const struct operation_record *operation,
                      const struct change *change);

#endif
