/* The real sampler: a worker in a child process, which may crash or hang without harm. */
#ifndef MEASURE_CHILD_H
#define MEASURE_CHILD_H

#include <sys/types.h>

#include "measure/sampler.h"

struct child {
    pid_t id; /* 0: none is running */
    int socket;
};

struct sampler child_sampler(struct child *child);

#endif
