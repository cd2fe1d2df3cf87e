/* The runner of functions. It starts the workers afresh for each round, and passes the requests on.
 */
#pragma once

#include <sched.h>
#include <sys/types.h>

#include "execute/runner.h"

/* Each build of a problem has a worker of its own, and so its own libraries and inputs. */
struct worker {
    int program;
    pid_t guard;
    int socket;
    bool case_is_open, has_lent_inputs;
    uint64_t inputs_digest;
};

struct function_runner {
    struct pool pool;
    struct worker **workers;
    size_t worker_count;
    uint32_t round; /* how many have ended */
    struct case_spec spec;
    uint32_t inputs; /* of the open case, as the present build made them */
    int core;
    uint64_t inputs_digest;
    int loan;           /* a file in memory, for the present build's inputs */
    int printed;        /* another, for what the workers print */
    struct names heard; /* those whose printing has been shown, in any round */
    cpu_set_t all_cores;
};

/* Its `end_round` leaves no process behind, and must come last. */
struct runner function_runner_open(struct function_runner *functions);
