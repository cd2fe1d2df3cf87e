/* Why one time is longer than another, in words. */
#ifndef REPORT_CAUSES_H
#define REPORT_CAUSES_H

#include "analysis/causes.h"
#include "report/document.h"

/* A sentence for each cause, and the slow side's hot line; empty if there is neither. */
const char *causes_in_words(struct pool *pool, struct spot slow, struct spot fast);

/* The same for a pair whose gap is clear. With `shows_source`, the lines round the hot one follow.
 */
void add_causes(struct document *document, const struct pair_finding *pair, bool shows_source);

/* Up to so many strategies whose times differ greatly between two workloads. */
void add_contrasts(struct document *document, const struct operation_finding *operation,
                   size_t most);

void add_causes_table(struct document *document, const struct operation_finding *operation);

#endif
