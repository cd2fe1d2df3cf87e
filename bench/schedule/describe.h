/* Writes down all that a reader of the samples will need, so that the code is not among it. */
#ifndef SCHEDULE_DESCRIBE_H
#define SCHEDULE_DESCRIBE_H

#include <jansson.h>

#include "plan/plan.h"
#include "support/names.h"

/* The content of run.json. `arguments` are those of the command that repeats the run. */
json_t *describe_run(const struct plan *plan, struct names arguments);

#endif
