/* The one table of strategies. */
#ifndef REPORT_STRATEGIES_H
#define REPORT_STRATEGIES_H

#include "analysis/findings.h"
#include "report/document.h"

/* Its times are of the pair's case. With `is_narrow`, a long list of workloads is cut short. */
void add_strategies(struct document *document, const struct operation_finding *operation,
                    bool is_narrow);

#endif
