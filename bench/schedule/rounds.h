/* Takes a whole run: round after round over every case, until no cell needs more. */
#ifndef SCHEDULE_ROUNDS_H
#define SCHEDULE_ROUNDS_H

#include "schedule/run.h"

/* Adds the samples that `results` lacks. A failed strategy is a result, not an error. */
bool rounds_run(const struct plan *plan, const struct runner *runner,
                const struct observer *observer, struct results *results, struct error *error);

/* A short run that only guides the plan, and writes nothing. The caller frees `results`. */
bool rounds_probe(struct plan plan, uint64_t rounds, const struct runner *runner,
                  struct observer observer, struct results *results, struct error *error);

#endif
