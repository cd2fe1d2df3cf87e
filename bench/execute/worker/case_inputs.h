/* The inputs of one case. They are read-only, unless the problem works in place. */
#ifndef EXECUTE_WORKER_CASE_INPUTS_H
#define EXECUTE_WORKER_CASE_INPUTS_H

#include "execute/runner.h"
#include "support/arena.h"

/* What it takes to make them. */
struct case_recipe {
    const struct problem *problem;
    const struct workload *workload; /* NULL: this build has none of that name */
    uint64_t size, seed;
    bool variant, is_uneven;
    uint32_t count; /* of inputs; 0: as many as the workload asks for */
    int loan; /* a file that case_inputs_lend wrote, whose inputs are taken instead; 0: none */
};

struct case_inputs {
    const struct problem *problem;
    size_t size;
    struct arena arena;
    struct arena originals; /* a read-only copy, if the problem works in place */
    void *at[MAX_INPUTS];
    size_t starts[MAX_INPUTS + 1]; /* where the memory of each begins in the arena */
    uint32_t count;
    uint32_t decoy_count;  /* they follow the inputs */
    uint64_t digest;       /* as in a reply */
    uint64_t answer_bytes; /* enough for any of them */
    uint64_t spare_memory; /* what the machine has left for a call */
};

/* Describes them in `reply`. case_inputs_free follows, whatever the reply. */
void case_inputs_make(struct case_inputs *inputs, const struct case_recipe *recipe,
                      struct reply *reply);

/* Writes them to the file, for another build of the problem. */
void case_inputs_lend(const struct case_inputs *inputs, int loan, struct reply *reply);

/* For a search: makes the one input anew, in arenas that the caller has opened. False: no room. */
bool case_inputs_remake(struct case_inputs *inputs, const struct workload *generator,
                        struct wb_random *random);

/* Whether the strategies' answer is what they have made of the input. */
bool input_is_answer(const struct case_inputs *inputs);

/* One input as it was made, whatever a call has done to it since. */
const void *original_input(const struct case_inputs *inputs, uint32_t input);

/* Undoes the work in place on the inputs of the next `count` calls. */
void restore_inputs(const struct case_inputs *inputs, const struct calls *calls, uint64_t count);

void case_inputs_free(struct case_inputs *inputs);

#endif
