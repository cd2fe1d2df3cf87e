/* The inputs of one case, in read-only memory. */
#ifndef MEASURE_WORKER_CASE_INPUTS_H
#define MEASURE_WORKER_CASE_INPUTS_H

#include "measure/sampler.h"

/* What it takes to make them. */
struct case_recipe {
    const struct operation *operation;
    const struct workload *workload;
    uint64_t size, seed;
    bool variant;
};

struct case_inputs {
    const struct operation *operation;
    struct arena arena;
    const void *at[MAX_INPUTS];
    uint32_t count;
    uint64_t answer_bytes; /* enough for any of them */
    uint64_t spare_memory; /* what the machine has left for a call */
};

/* Describes them in `reply`. The caller frees `inputs->arena`, whatever the reply. */
void case_inputs_make(struct case_inputs *inputs, const struct case_recipe *recipe,
                      struct reply *reply);

#endif
