/* Serves one request in a process of its own, which is the only place where a strategy runs. */
#ifndef EXECUTE_WORKER_SAMPLE_PROCESS_H
#define EXECUTE_WORKER_SAMPLE_PROCESS_H

#include <sched.h>

#include "execute/worker/case_inputs.h"
#include "execute/worker/messages.h"

struct sample_job {

    const struct case_inputs *inputs;
    const struct workload *workload;
    struct wb_context context;
    cpu_set_t all_cores; /* the calling process is pinned to one of them */
    struct request_message message;
};

/* The program of a C++ file calls this just before it aborts. */
void walkbench_threw(const char *message);

/* A crash or a hang is a reply like any other. */
void sample_process_run(const struct sample_job *job, struct reply *reply);

#endif
