/* Findings as tables for people. */
#ifndef REPORT_TABLES_H
#define REPORT_TABLES_H

#include "analysis/findings.h"
#include "report/document.h"

/* The times of each workload at every size. */
void add_every_size(struct document *document, const struct operation_finding *operation,
                    bool with_tests);

/* It has one strategy, of which nothing else is known. All such share the one table of the next. */
bool has_only_times(const struct operation_finding *operation);
void add_lone_times(struct document *document, const struct findings *findings);

/* The time as the question wants it, or why there is none. */
struct table_column pace_column(struct pool *pool, enum per per, const struct cell_finding *cell,
                                enum tone tone);

struct table_column memory_column(struct pool *pool, const char *heading, enum per per,
                                  const struct cell_finding *cell, uint64_t bytes);

/* Each is blank where it would say nothing. */
struct table_column score_column(struct pool *pool, const struct operation_record *operation,
                                 const struct cell_finding *cell);
struct table_column workload_column(const struct workload_record *workload);
struct table_column size_column(struct pool *pool, const struct workload_record *workload,
                                uint64_t size);
struct table_column interval_column(struct pool *pool, struct estimate ratio);

void add_crossovers_table(struct document *document, const struct findings *findings);

#define GROWTH_NOTE                                                                           \
    "A claim is an upper bound. What is measured is the growth of the counted work over the " \
    "largest "                                                                                \
    "sizes. Where the work is not counted it is that of the time, which cache misses bend."

void add_growth_table(struct document *document, const struct operation_finding *operation);

void add_reach_tables(struct document *document, const struct operation_finding *operation);

#endif
