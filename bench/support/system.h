/* What Linux says about this machine. */
#ifndef SUPPORT_SYSTEM_H
#define SUPPORT_SYSTEM_H

#include <stdint.h>

#include "support/names.h"

#define CONTROL_GROUPS "/sys/fs/cgroup"

/* The rest of the first line of `path` that starts with `key`, less any colon and blanks before
 * it. Empty if there is none. */
const char *system_field(struct pool *pool, const char *path, const char *key);

/* The folders of our control group and of its ancestors, whose limits all bind. `groups` is where
 * they are mounted. */
struct names system_control_groups(struct pool *pool, const char *groups);

/* Gives the programs that this process starts as large a stack as a judge does. */
void system_allow_large_stack(void);

/* If memory runs out, the kernel is to kill this process or its children, and to dump no core. */
void system_offer_to_be_killed(void);

/* The bytes that count towards RLIMIT_DATA. */
uint64_t system_data_in_use(void);

/* The bytes that we can still take before the kernel would have to refuse or kill. */
uint64_t system_spare_memory(void);

#endif
