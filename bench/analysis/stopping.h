/* Which cells need more rounds. */
#ifndef ANALYSIS_STOPPING_H
#define ANALYSIS_STOPPING_H

#include "analysis/model.h"

/* By strategy: whether its cell is one side of an open comparison with the baseline or the leader.
 * A cell with fewer than `rounds` samples has stopped, and its comparisons stay as they are. */
bool *find_open_cells(struct pool *pool, const struct case_finding *this_case,
                      size_t strategy_count, uint32_t rounds, double min_effect);

/* The same for a race between builds, where each strategy is compared only with its other builds.
 * With a gate, a comparison is also open while its interval holds the margin. */
bool *find_open_builds(struct pool *pool, const struct operation_finding *operation,
                       const struct case_finding *this_case, uint32_t rounds, double margin);

/* Of the `open` cells, those that look changed so far. Among hundreds, some always do by chance. */
bool *find_suspect_builds(struct pool *pool, const struct operation_finding *operation,
                          const struct case_finding *this_case, const bool *open, double margin);

#endif
