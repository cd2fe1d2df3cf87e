/* Turns the stacks of a trace into a line of source, and the name of a library's function. */
#ifndef DIAGNOSE_HOT_LINES_H
#define DIAGNOSE_HOT_LINES_H

#include "execute/runner.h"

struct traced_cell {
    const struct strategy *strategy;
    const struct trace *trace;
    uint32_t count; /* of its stacks */
    struct diagnosis *found;
};

LIST_TYPE(traces, struct traced_cell);

void find_hot_lines(struct pool *pool, struct traces traces);

#endif
