/* What the rest of the program asks of a run. */
#pragma once

#include <jansson.h>

#include "schedule/run.h"

/* rounds.c: takes a whole run: round after round over every case, until no cell needs more. */

/* Adds the samples that `results` lacks. A failed strategy is a result, not an error. */
bool rounds_run(const struct plan *plan, const struct runner *runner,
                const struct observer *observer, struct results *results, struct error *error);

/* A short run that only guides the plan, and writes nothing. The caller frees `results`. */
bool rounds_probe(struct plan plan, uint64_t rounds, const struct runner *runner,
                  struct observer observer, struct results *results, struct error *error);

/* describe.c: writes down all that a reader of the samples will need, so that the code is not among
 * it. */

/* The content of run.json. `arguments` are those of the command that repeats the run. */
json_t *describe_run(const struct plan *plan, struct names arguments);
