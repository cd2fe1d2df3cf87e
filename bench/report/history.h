/* The commits of a range that explain a change, and the builds that were stepped over. */
#ifndef REPORT_HISTORY_H
#define REPORT_HISTORY_H

#include "analysis/model.h"
#include "report/document.h"

void add_history(struct document *document, const struct findings *findings);

void add_stepped_over(struct document *document, struct build_records builds);

/* Nothing without a range. */
void add_history_table(struct document *document, const struct operation_finding *operation);

#endif
