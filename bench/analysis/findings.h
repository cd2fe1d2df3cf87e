/* All that a run shows, put together from the other parts of this folder. */
#ifndef ANALYSIS_FINDINGS_H
#define ANALYSIS_FINDINGS_H

#include "analysis/model.h"

const struct findings *findings_of(struct pool *pool, const struct results *results,
                                   const struct question *question);

#endif
