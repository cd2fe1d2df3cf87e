/* Takes one sample of a checked strategy, and checks the answers that it gives meanwhile. */
#ifndef CHECK_SAMPLE_H
#define CHECK_SAMPLE_H

#include "check/case_check.h"

/* What decides the calls of a sample. All builds of a strategy share it. */
struct pace {
    uint32_t inputs;        /* that may be timed */
    double call_seconds;    /* the best estimate so far */
    double prepare_seconds; /* for one input */
    struct habits habits;
};

/* What the check of a strategy has shown about how to time it. */
struct sample_plan {
    const struct strategy *strategy;
    struct pace pace;
    double first_seconds;
    uint64_t peak_bytes;
    const struct fingerprint *answers;   /* by input; NULL if there are none to compare */
    uint64_t inputs_digest;              /* of the inputs that those answers are for */
    bool answers_hold_for_any_inputs;    /* as when they only say that a test passed */
    bool needs_same_inputs, is_threaded; /* as in a request */
};

/* For a strategy that has passed `check`. The answers are copied into `pool`. */
struct sample_plan sample_plan_for(struct pool *pool, const struct case_check *check,
                                   size_t strategy);

/* A pace that suits both. */
struct pace pace_for_both(struct pace one, struct pace other);

/* Which calls make the sample of this round. Rounds count from 1. */
struct request sample_request(const struct case_spec *spec, const struct sample_plan *plan,
                              uint32_t round);

/* In the case that is open. */
void sample_take(const struct runner *runner, const struct case_spec *spec,
                 const struct sample_plan *plan, const struct request *request,
                 struct reply *reply);

#endif
