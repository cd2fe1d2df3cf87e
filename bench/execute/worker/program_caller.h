/* Runs a whole program on the one input of a case, and checks every output. */
#ifndef EXECUTE_WORKER_PROGRAM_CALLER_H
#define EXECUTE_WORKER_PROGRAM_CALLER_H

#include <limits.h>

#include "execute/worker/sample_process.h"

enum { MAX_COMMAND_BYTES = 8192 };

/* A program as it goes to another process. */
struct packed_program {
    char command[MAX_COMMAND_BYTES]; /* for the shell */
    char folder[PATH_MAX];           /* to run in, with `files` */
    char files[NAME_MAX]; /* it reads FILES.in and writes FILES.out; empty: the standard streams */
};

/* In a sample's process. */
void serve_program(const struct sample_job *job, struct reply *reply);

#endif
