/* A row for each strategy, in a run of several operations: one time, and where it is in front. */
#ifndef REPORT_SHORT_TABLE_H
#define REPORT_SHORT_TABLE_H

#include "analysis/model.h"
#include "report/document.h"

void add_short_table(struct document *document, const struct operation_finding *operation);

#endif
