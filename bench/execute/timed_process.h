/* Starts a shell command as a judge would, and times it from its start to its end. */
#ifndef EXECUTE_TIMED_PROCESS_H
#define EXECUTE_TIMED_PROCESS_H

#include "support/process.h"

struct timing {
    const char *command;
    bool measures_memory;  /* which adds a little to the time */
    double seconds, cores; /* as in a reply */
    uint64_t peak_bytes;
};

/* As process_run, for a process that has no arguments of its own. */
bool timed_process_run(struct process process, struct timing *timing, struct pool *pool,
                       struct process_result *result, struct error *error);

#endif
