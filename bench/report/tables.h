/* Findings as tables for people. */
#ifndef REPORT_TABLES_H
#define REPORT_TABLES_H

#include "analysis/findings.h"
#include "report/document.h"

/* The times of each workload at every size. */
void add_every_size(struct document *document, const struct operation_finding *operation,
                    bool with_tests);

/* One operation at the judge's limit. */
void add_overview(struct document *document, const struct operation_finding *operation);

void add_crossovers_table(struct document *document, const struct findings *findings);

/* How to read the tables of growth. */
const char *growth_note(const struct findings *findings);

void add_growth_table(struct document *document, const struct operation_finding *operation);

void add_reach_tables(struct document *document, const struct operation_finding *operation);

#endif
