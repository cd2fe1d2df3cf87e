/* Calling a strategy, with a file for each kind of call. */
#pragma once

#include "execute/worker/case_inputs.h"

/* answer_space.c: where a call leaves its answer: two numbers, guarded memory for a table, and a
 * stream for text.
 */

/* Timed and checked calls get the same memory and the same stream, so a strategy cannot tell them
 * apart by those. Only the file behind the stream's descriptor changes. */
struct answer_space {
    struct answer *answer;
    struct guarded table;
    const char *overrun; /* what to say of a write outside the table */
    bool has_text;       /* false: the stream is never looked at */
    int descriptor;      /* the stream's */
    int discard, record; /* /dev/null, and a file in memory */
    char buffer[4096];   /* the stream's, so that it is not counted as a strategy's heap */
};

/* Each of these fills in `reply` when it fails. answer_space_close follows, whatever this returns.
 */
bool answer_space_open(struct answer_space *space, struct answer *answer,
                       const struct problem *problem, uint64_t table_bytes, struct reply *reply);

/* Before a checked call: fills the table with junk, and starts to record the text. */
bool answer_space_clear(struct answer_space *space, struct reply *reply);

/* After a checked call, whose table has `table_bytes`. Text is discarded again from here on. */
bool answer_space_read(struct answer_space *space, uint64_t table_bytes,
                       struct fingerprint *fingerprint, struct reply *reply);

void answer_space_close(struct answer_space *space);

/* caller.c: calls one strategy on the inputs of one case, in this process. */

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

/* checked_calls.c: the untimed calls, whose answers and memory are looked at. */

/* Answers as many inputs as the request has time for, and at least one. */
void check_inputs(struct caller *caller, const struct request *request, struct reply *reply);

void match_inputs(const struct caller *caller, const struct request *request, struct reply *reply);

/* Copies as much of the answer as fits over `reply->answers`. */
void show_answer(struct caller *caller, uint32_t input, struct reply *reply);

/* habits.c: experiments that show how a strategy must be timed. A false alarm only makes its
 * samples longer.
 */

/* Sets the reply's mean time and `inputs_for_mean`. `seconds` has one call on each of its inputs.
 */
void measure_spread(struct caller *caller, double *seconds, struct reply *reply);

/* Whether a call writes to the structure of its set-up, on some of the first inputs. */
bool changes_what_was_prepared(struct caller *caller, uint32_t inputs);

/* How many calls on one input it took to show that a few of them add much to the usual time, as
 * when a counter wraps and a table is cleared. 0 if none did. */
uint32_t find_rare_cost(struct caller *caller, double usual_seconds);

/* timed_calls.c: the calls of one sample. */

/* Warms up on other inputs, and then times the request's calls together. */
void take_sample(struct caller *caller, const struct request *request, struct reply *reply);

/* profile.c: finds where a strategy's time goes. Signals interrupt its calls, so nothing else may
 * be made of them. */

/* The share of its time that is spent in shared libraries, such as libc. */
uint64_t percent_elsewhere(struct caller *caller);

/* The stacks on which its calls were found. */
void trace_calls(struct caller *caller, const struct request *request, struct reply *reply);

/* learning.c: finds what a strategy loses to branches that cannot be predicted. */

void learn_inputs(struct caller *caller, struct reply *reply);
