/* Which cores a process runs on, and how many threads it should start. Placing a thread only makes
 * times steadier, so a refusal goes unreported. */
#ifndef SUPPORT_CORES_H
#define SUPPORT_CORES_H

#include <stdbool.h>
#include <stdint.h>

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

#endif
