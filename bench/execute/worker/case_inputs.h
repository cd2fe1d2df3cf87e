/* The inputs of one case. They are read-only, unless the problem works in place. */
#pragma once

#include "execute/runner.h"
#include "support/memory.h"

/* What it takes to make them. It holds no pointer, so it can go to another process. */
struct case_recipe {
    uint64_t size, seed;
    uint32_t count; /* of inputs; 0: as many as the workload asks for */
    bool variant, is_uneven;
    struct params params;
    int loan; /* a file that case_inputs_lend wrote, whose inputs are taken instead; 0: none */
};

/* A sample times some inputs (t), and warms up on the others (w). A file or a worst input stands
 * alone, so it gets others of the usual kind. Inputs that are all alike get a smaller one (s).
 * Only the first `count` are checked.
 *
 *     generated   t t t t t t t t w w      lone   t | w w w w w      alike   t t t t w | s
 */
struct case_inputs {
    const struct problem *problem;
    size_t size;
    struct arena arena;
    struct arena originals; /* a read-only copy, if the problem works in place */
    void *at[MAX_INPUTS + 1];
    size_t starts[MAX_INPUTS + 2]; /* where the memory of each begins in the arena */
    uint32_t timed, count, total;
    size_t other_size; /* of those after the first `count` */
    bool are_alike;
    uint64_t digest;       /* as in a reply */
    double items, bytes;   /* as in a check's reply */
    uint64_t answer_bytes; /* enough for any of them */
    uint64_t spare_memory; /* what the machine has left for a call */
};

/* Describes them in `reply`. case_inputs_free follows, whatever the reply. `workload` is NULL if
 * this build has none of the name. */
void case_inputs_make(struct case_inputs *inputs, const struct problem *problem,
                      const struct workload *workload, const struct case_recipe *recipe,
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

/* Undoes any work in place on one input, and brings it into the cache. */
void restore_input(const struct case_inputs *inputs, uint32_t input);

void case_inputs_free(struct case_inputs *inputs);
