/* Where a call leaves its answer: two numbers, guarded memory for a table, and a stream for text.
 */
#ifndef EXECUTE_WORKER_ANSWER_SPACE_H
#define EXECUTE_WORKER_ANSWER_SPACE_H

#include "execute/runner.h"
#include "support/guarded.h"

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

#endif
