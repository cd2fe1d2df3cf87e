/* A run's list of builds, as run.json and history.json hold it. */
#ifndef RESULTS_BUILDS_JSON_H
#define RESULTS_BUILDS_JSON_H

#include "results/results.h"

extern const char *build_state_names[BUILD_STATES];

/* NULL unless there are several. */
json_t *builds_write(struct build_records builds);

/* There are none if the list is missing or damaged. */
struct build_records builds_read(struct pool *pool, json_t *list);

/* For a folder with no such list. Its operation, whose JSON that is, may have builds in the form of
 * the formats up to 4. */
void builds_read_old(struct pool *pool, json_t *value, struct operation_record *operation);

#endif
