/* The machine's memory and cores. */
#pragma once

#include "support/text.h"

/* system.c: what Linux says about this machine. */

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

/* cores.c: which cores a process runs on, and how many threads it should start. Placing a thread
 * only makes times steadier, so a refusal goes unreported. */

/* With OMP_PROC_BIND set, OpenMP pins the process to one core as it loads. So call the first of
 * these before any library is set up, and the second from main. */
void cores_remember(void);
void cores_restore(void);

/* The cores that we may run on. */
uint32_t cores_allowed(void);

/* The whole cores that a container's CPU quota pays for, at least 1; UINT32_MAX without a quota.
 * `groups` is where the control groups are mounted. */
uint32_t cores_in_quota(const char *groups);

/* OMP_NUM_THREADS if that is set, and otherwise one for each core that we can keep busy. */
uint32_t cores_default_threads(void);

/* Whether other processes leave us fewer cores than this, of those that we started with. Nothing of
 * ours may be running. It takes 20 ms, unless the machine is idle. */
bool cores_are_taken(double wanted);

/* Keeps the calling thread on one core. */
void cores_pin(int core);

/* Moves each of this process's threads to a core of its own, as far as there are cores. Returns
 * how many threads it has. */
uint32_t cores_spread_threads(void);
