/* A strategy's time over many cases at once. */
#ifndef ANALYSIS_OVERALL_H
#define ANALYSIS_OVERALL_H

#include "analysis/model.h"

/* By strategy of the list: a cell whose samples are geometric means over the cases that all of them
 * finished, in the rounds that all had. Small sizes count only if there are no others. */
const struct cell *overall_cells(struct pool *pool, const struct operation_finding *operation,
                                 const size_t *strategies, size_t count);

#endif
