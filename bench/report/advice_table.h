/* What to use: a row for each strategy. */
#ifndef REPORT_ADVICE_TABLE_H
#define REPORT_ADVICE_TABLE_H

#include "analysis/findings.h"
#include "report/document.h"

/* With `is_narrow`, a long list of workloads gives way to their number. */
void add_advice_table(struct document *document, const struct operation_finding *operation,
                      bool is_narrow);

/* What the columns mean. */
const char *advice_table_note(struct pool *pool, const struct operation_finding *operation);

#endif
