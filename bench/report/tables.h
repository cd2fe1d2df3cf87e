/* Findings as tables for people. */
#ifndef REPORT_TABLES_H
#define REPORT_TABLES_H

#include "report/words.h"

/* The times of one workload at every size, or at `only`. */
void add_times_table(struct document *document, const struct workload_finding *workload,
                     const struct case_finding *only);

/* One operation at the judge's limit. */
void add_overview(struct document *document, const struct operation_finding *operation);

void add_crossovers_table(struct document *document, const struct findings *findings);

#define GROWTH_NOTE                                                                                \
    "A claim is an upper bound. \"counted\" is the class of the basic blocks that a call enters, " \
    "over the largest sizes; it misses work inside libc, such as memset and printf. The time "     \
    "slope is on log axes, where linear is 1; cache misses bend it."

void add_growth_table(struct document *document, const struct operation_finding *operation);

/* What `compare` prints. Unless `all` is set, a large run shows only the judge's limits. */
void add_times_view(struct document *document, const struct findings *findings, bool all);
void add_growth_view(struct document *document, const struct findings *findings);

#endif
