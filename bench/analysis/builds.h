/* How each strategy fares along the list of builds, whatever their kind. */
#ifndef ANALYSIS_BUILDS_H
#define ANALYSIS_BUILDS_H

#include "analysis/model.h"

/* Any edit moves code about, which alone can change a time by a few percent. */
#define LEAST_STEP 0.05

/* Sets the operation's series, changes and steps. */
void find_builds(struct pool *pool, struct operation_finding *operation, double min_effect);

/* The commits that may hold a step's change, up to the first that has the later code. */
struct build_records candidates_for(const struct operation_record *record,
                                    const struct change *step);

#endif
