/* Findings as tables for people. */
#ifndef REPORT_TABLES_H
#define REPORT_TABLES_H

#include "report/warnings.h"

/* The times of one workload at every size, or at `only`. */
void add_times_table(struct document *document, const struct workload_finding *workload,
                     const struct case_finding *only);

/* One operation at the judge's limit. */
void add_overview(struct document *document, const struct operation_finding *operation);

void add_crossovers_table(struct document *document, const struct findings *findings);

/* How to read the tables of growth. */
const char *growth_note(const struct findings *findings);

void add_growth_table(struct document *document, const struct operation_finding *operation);

/* What `compare` prints. Unless `all` is set, a large run shows only the judge's limits. */
void add_times_view(struct document *document, const struct findings *findings, bool all);
void add_growth_view(struct document *document, const struct findings *findings);

#endif
