/* Takes one sample of a checked strategy, and checks the answers that it gives meanwhile. */
#ifndef CHECK_SAMPLE_H
#define CHECK_SAMPLE_H

#include "check/case_check.h"

/* What the check of a strategy has shown about how to time it. */
struct sample_plan {
    const struct strategy *strategy;
    uint32_t inputs;
    const struct fingerprint *answers; /* by input; NULL for a yardstick that has none */
    double prepare_seconds;            /* for one input */
    double call_seconds;               /* the best estimate so far */
    uint64_t inputs_digest;            /* of the inputs that those answers are for */
    bool answers_hold_for_any_inputs;  /* as when they only say that a test passed */
    bool in_place, starts_cold, has_decoys;
    bool needs_same_inputs; /* as in a request */
    uint64_t peak_bytes;
    bool is_threaded;
    uint64_t batch;  /* the calls that each repeat must have to hold a rare cost; or 0 */
    bool is_batched; /* a built-in problem says that its inputs differ widely in cost */
};

/* For a strategy that has passed `check`. The answers are copied into `pool`. */
struct sample_plan sample_plan_for(struct pool *pool, const struct case_check *check,
                                   size_t strategy);

/* Which calls make the sample of this round. Rounds count from 1. */
struct request sample_request(const struct sample_plan *plan, const struct plan *run_plan,
                              uint32_t round);

/* In the case that is open. */
void sample_take(const struct runner *runner, const struct case_spec *spec,
                 const struct sample_plan *plan, const struct request *request,
                 struct reply *reply);

#endif
