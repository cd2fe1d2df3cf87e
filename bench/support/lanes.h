/* Shares work among the cores, in forked processes. */
#ifndef SUPPORT_LANES_H
#define SUPPORT_LANES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/error.h"

/* Zeroed memory that every lane sees, until lanes_unshare. */
void *lanes_share(size_t bytes);
void lanes_unshare(void *shared, size_t bytes);

/* Calls `work` in each lane and waits for them all. Lane 0 is this process. */
bool lanes_run(uint32_t count, void (*work)(void *state, uint32_t lane), void *state,
               struct error *error);

#endif
