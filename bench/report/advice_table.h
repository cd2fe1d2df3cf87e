/* What to use: a row for each strategy. */
#ifndef REPORT_ADVICE_TABLE_H
#define REPORT_ADVICE_TABLE_H

#include "analysis/findings.h"
#include "report/document.h"

/* With `is_narrow`, a long list of workloads is cut short. */
void add_advice_table(struct document *document, const struct operation_finding *operation,
                      bool is_narrow);

/* What the columns and their marks mean. */
extern const char advice_table_note[], advice_table_short_note[];

#endif
