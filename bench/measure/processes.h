/* The real sampler: it starts a process for each round, and passes the requests on to it. */
#ifndef MEASURE_PROCESSES_H
#define MEASURE_PROCESSES_H

#include <sched.h>
#include <sys/types.h>

#include "measure/sampler.h"

struct processes {
    pid_t round; /* its guard; 0: none is running */
    int socket;
    struct case_spec spec;
    bool case_is_open;
    cpu_set_t all_cores;
};

/* Its `end_round` leaves no process behind, and must come last. */
struct sampler process_sampler(struct processes *processes);

#endif
