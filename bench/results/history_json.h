/* A range of commits, as run.json and history.json hold it. */
#ifndef RESULTS_HISTORY_JSON_H
#define RESULTS_HISTORY_JSON_H

#include <jansson.h>

#include "support/commit_record.h"
#include "support/pool.h"

extern const char *const commit_state_names[COMMIT_STATES];

/* NULL if there are none. */
json_t *commits_write(struct commits commits);

/* There are none if the list is missing or damaged. */
struct commits commits_read(struct pool *pool, json_t *list);

#endif
