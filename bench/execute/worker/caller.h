/* Calls one strategy on the inputs of one case, in this process. */
#ifndef EXECUTE_WORKER_CALLER_H
#define EXECUTE_WORKER_CALLER_H

#include "execute/worker/answer_space.h"
#include "execute/worker/case_inputs.h"

struct caller {
    const struct case_inputs *inputs;
    const struct wb_info *strategy; /* of a built-in problem, or else: */
    wb_function *function;
    struct wb_context context;
    bool counts_malloc; /* as well as what it takes through its context */
    uint32_t first_input;
    struct answer_space space; /* the owner opens and closes it */
};

/* How pin_allocator leaves malloc, in words. */
extern const char pinned_allocator[];

/* Keeps freed memory in the process, so that a call's cost does not depend on the call before. */
void pin_allocator(void);

/* `reply` starts as all zeros. */
void caller_serve(struct caller *caller, const struct request *request, struct reply *reply);

/* The timed loop: this many calls, on each input in turn. Returns NULL, or why one failed. */
const char *caller_loop(void *caller, uint64_t calls);

#endif
