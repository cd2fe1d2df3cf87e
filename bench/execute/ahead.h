/* Runs a generator for a check's next input on another core, while the programs have this one. */
#ifndef EXECUTE_AHEAD_H
#define EXECUTE_AHEAD_H

#include <sys/types.h>

#include "execute/runner.h"

/* Starts as all zeros. */
struct ahead {
    pid_t child;
    int pipe; /* that closes as it ends */
};

/* The input is left in the folder `kept`. If that fails, the caller just makes it again. */
void ahead_start(struct ahead *ahead, const struct case_spec *spec, const char *kept);

/* So that no generator runs beside a copy of itself. */
void ahead_end(struct ahead *ahead, bool is_wanted);

#endif
