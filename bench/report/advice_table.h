/* What to use: a row for each strategy. */
#ifndef REPORT_ADVICE_TABLE_H
#define REPORT_ADVICE_TABLE_H

#include "analysis/findings.h"
#include "report/document.h"

/* With `is_narrow`, a long list of workloads gives way to their number. */
void add_advice_table(struct document *document, const struct operation_finding *operation,
                      bool is_narrow);

/* What the columns and their marks mean, in full and in part of a line. */
const char *advice_table_note(struct pool *pool, const struct operation_finding *operation);
#define ADVICE_TABLE_SHORT_NOTE \
    "At worst: against the fastest, from size 100. +: or more. *: extrapolated."

#endif
