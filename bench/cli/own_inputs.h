/* The files of --input. */
#ifndef CLI_OWN_INPUTS_H
#define CLI_OWN_INPUTS_H

#include "plan/plan.h"

/* Adds the file as a workload of one input, named after it. */
bool add_own_input(struct pool *pool, struct operation_plan *planned, const char *path,
                   struct error *error);

#endif
