/* Time without the waits for a core, which tell of the machine's other work and not of the code. */
#ifndef SUPPORT_OWN_CLOCK_H
#define SUPPORT_OWN_CLOCK_H

#include <poll.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/types.h>

/* The seconds that a thread has spent on a core, and ready but waiting for one. */
struct core_times {
    double running, waiting;
};

/* Of a process's first thread, even after its exit if it is not yet reaped; or for 0, of the
 * calling thread. A wait shows only once it has ended. It calls no malloc. */
struct core_times core_times_of(pid_t process);

double processor_seconds_in(const struct rusage *usage);

/* Wall time less the calling thread's waits. It is cheap enough to read around every call. */
double clock_own(void);

/* Whether this process has had other threads, or children. It may then wait for a core behind
 * them, which is a part of its time that cannot be told from other waits. */
bool has_started_helpers(void);

/* A limit on the own time of a process and its descendants. Only the first two fields are given. */
struct deadline {
    pid_t process;
    double seconds;
    double spent, looked_at, processor_seconds;
};

/* The first call starts the clock. Call it every `deadline_step` seconds, or more often. */
bool deadline_has_passed(struct deadline *deadline);
double deadline_step(const struct deadline *deadline);

/* Waits for one step at most. False if there was no event. */
bool deadline_poll(const struct deadline *deadline, struct pollfd *watched, nfds_t count);

#endif
