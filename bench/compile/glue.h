/* The code that follows a user's file, and points walkbench to what it defines. */
#ifndef COMPILE_GLUE_H
#define COMPILE_GLUE_H

#include "compile/job.h"

/* With a strategy's number, a function that refers to that strategy and to no other. */
#define ROOT_PREFIX "walkbench_root_"

/* Each is a job's `write_entry`. */
const char *write_main(struct job *job, const char *code, struct error *error);
const char *write_strategy_entry(struct job *job, const char *code, struct error *error);
const char *write_library_entry(struct job *job, const char *code, struct error *error);

#endif
