/* Findings as tables for people. */
#ifndef REPORT_TABLES_H
#define REPORT_TABLES_H

#include "analysis/findings.h"
#include "report/document.h"

/* The times of each workload at every size. */
void add_every_size(struct document *document, const struct operation_finding *operation,
                    bool with_tests);

/* The time as the question wants it, or why there is none. */
struct table_column pace_column(struct pool *pool, enum per per, const struct cell_finding *cell,
                                enum tone tone);

struct table_column memory_column(struct pool *pool, const char *heading, enum per per,
                                  const struct cell_finding *cell, uint64_t bytes);

void add_crossovers_table(struct document *document, const struct findings *findings);

#define GROWTH_NOTE                                                                           \
    "A claim is an upper bound. What is measured is the growth of the counted work over the " \
    "largest "                                                                                \
    "sizes. Where the work is not counted it is that of the time, which cache misses bend."

void add_growth_table(struct document *document, const struct operation_finding *operation);

void add_reach_tables(struct document *document, const struct operation_finding *operation);

#endif
