/* Calls strategies on one site's inputs, in this process. */
#ifndef MEASURE_WORKER_H
#define MEASURE_WORKER_H

#include "measure/sampler.h"

struct worker {
    struct site site;
    void *inputs[MAX_INPUTS];
    uint32_t input_count;
    uint64_t answer_bytes, spare_memory;
    struct answer answer;          /* its stream is /dev/null */
    const struct wb_info *current; /* what worker_loop calls */
};

/* How worker_pin_allocator leaves malloc, in words. */
extern const char worker_allocator[];

/* Keeps freed memory in the process, so that a call's cost does not depend on the call before. */
void worker_pin_allocator(void);

/* Makes the inputs and surveys them. worker_close follows, whatever the reply. */
void worker_open(struct worker *worker, const struct site *site, struct reply *survey);

void worker_serve(struct worker *worker, const struct request *request, struct reply *reply);

/* The timed loop: `calls` calls of `worker->current`, on each input in turn. */
const char *worker_loop(void *worker, uint64_t calls);

void worker_close(struct worker *worker);

#endif
