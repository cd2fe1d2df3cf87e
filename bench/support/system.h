/* What Linux says about this machine. */
#ifndef SUPPORT_SYSTEM_H
#define SUPPORT_SYSTEM_H

#include <stdint.h>

#include "support/pool.h"

/* The rest of the first line of `path` that starts with `key`, less any colon and blanks before
 * it. Empty if there is none. */
const char *system_field(struct pool *pool, const char *path, const char *key);

/* The bytes that we can still take before the kernel would have to refuse or kill. */
uint64_t system_spare_memory(void);

/* Keeps this process on one core. It is only for steadier times, so a refusal goes unreported. */
void system_pin_to_core(int core);

/* Deals this process's other threads out to the cores after the caller's. It too is only a hint. */
void system_spread_threads(void);

/* The cores that we may run on. */
uint32_t system_cores(void);

#endif
