/* Calls one strategy on the inputs of one case, in this process. */
#ifndef EXECUTE_WORKER_CALLER_H
#define EXECUTE_WORKER_CALLER_H

#include "execute/worker/answer_space.h"
#include "execute/worker/case_inputs.h"

struct caller {
    const struct case_inputs *inputs;
    struct calls calls;
    struct answer_space space;
    void *ready[MAX_INPUTS +
                1];          /* what the calls get for each input; NULL until it is first needed */
    bool prepares_anew;      /* each time, since a call may change what was prepared */
    uint64_t prepared_bytes; /* the most for one input */
    double prepare_seconds;  /* for the latest */
};

/* The owner sets the callee, and closes the space whatever this returns. */
bool caller_open(struct caller *caller, const struct case_inputs *inputs, struct wb_context context,
                 struct reply *reply);

/* Loads the code if need be. Returns NULL, or why it failed. */
const char *find_callee(const struct problem *problem, const struct code *code, uint32_t round,
                        const void **callee);

/* The basic blocks that the counting build has entered. At the limit, the process exits. */
extern struct block_count {
    uint64_t entered, limit;
} blocks;

/* `reply` starts as all zeros. */
void caller_serve(struct caller *caller, const struct request *request, struct reply *reply);

/* The next call gets this input, and its size. */
void start_at(struct caller *caller, uint32_t input);

/* Before `count` calls from this input on: undoes work in place, and does any set-up. */
void ready_inputs(struct caller *caller, uint32_t first, uint64_t count);

/* Does the set-up for one input in the arena, which then holds all of it. False: it is full. */
bool prepare_in_arena(struct caller *caller, uint32_t input, struct arena *arena);

/* The timed loop: this many calls, on each input in turn. Returns NULL, or why one failed. */
const char *caller_loop(void *caller, uint64_t calls);

/* The seconds of one such call, on any input. It is too coarse for a sample. */
double time_one_call(struct caller *caller, uint32_t input);

/* The three steps of a checked call. Its answer is not released. */
bool clear_answer(struct caller *caller, uint32_t input, struct reply *reply);
enum wb_status call_and_keep(struct caller *caller);
bool read_answer(struct caller *caller, struct fingerprint *answer, struct reply *reply);

/* That of the latest call, as the problem's own functions get it. */
const void *answer_of(const struct caller *caller);

/* NULL for WB_OK. */
const char *call_complaint(enum wb_status status);

#endif
