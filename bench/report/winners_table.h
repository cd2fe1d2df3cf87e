/* The map of winners in a few lines: a column for each workload, and a row for each of two sizes.
 */
#ifndef REPORT_WINNERS_TABLE_H
#define REPORT_WINNERS_TABLE_H

#include "analysis/findings.h"
#include "report/document.h"

/* Adds nothing, and returns false, if the rounds are too few, or the workloads are too many or
 * share no size. */
bool add_winners_table(struct document *document, const struct operation_finding *operation);

#endif
