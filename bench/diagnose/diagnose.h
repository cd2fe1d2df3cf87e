/* Why a strategy takes its time. */
#pragma once

#include "execute/runner.h"

/* diagnose.c: the experiments that tell why a strategy takes its time. README.md has the method. */

/* Gives the results a diagnosis for each function that was timed on each workload. An experiment
 * that fails only leaves its figure out, so this fails only if it is interrupted. */
bool diagnose(const struct plan *plan, const struct runner *runner, struct results *results,
              struct error *error);

/* hot_lines.c: turns the stacks of a trace into a line of source, and the name of a library's
 * function. */

struct traced_cell {
    const struct strategy *strategy;
    const struct trace *trace;
    uint32_t count; /* of its stacks */
    struct diagnosis *found;
};

LIST_TYPE(traces, struct traced_cell);

void find_hot_lines(struct pool *pool, struct traces traces);
