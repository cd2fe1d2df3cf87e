/* --find-worst: adds a workload of each strategy's worst inputs to a plan. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "execute/runner.h"

bool find_worst(const struct plan *plan, const struct runner *runner, struct worsts *worsts,
                struct error *error);

/* For --worst-from: warns of each input that its draws no longer make. */
void note_changed_generators(const struct plan *plan, const struct runner *runner);

#endif
