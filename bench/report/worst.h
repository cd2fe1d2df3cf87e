/* What the search for worst inputs has found, in a sentence for each strategy. */
#ifndef REPORT_WORST_H
#define REPORT_WORST_H

#include "analysis/model.h"
#include "report/document.h"

void add_worst_inputs(struct document *document, const struct operation_finding *operation);

#endif
