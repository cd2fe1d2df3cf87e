/* Which commits of a range changed the time. */
#ifndef REPORT_HISTORY_H
#define REPORT_HISTORY_H

#include "analysis/model.h"
#include "report/document.h"

/* A sentence for each change, and for each commit that was stepped over. */
void add_history(struct document *document, const struct operation_finding *operation);

/* A row for each strategy and measured commit. */
void add_history_table(struct document *document, const struct operation_finding *operation);

#endif
