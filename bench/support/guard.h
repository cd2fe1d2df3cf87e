/* Starts a program under a guard: a small process between it and us, which ends all that the
 * program has started. It does so when the program exits, when we ask, and when we are killed. */
#ifndef SUPPORT_GUARD_H
#define SUPPORT_GUARD_H

#include <sys/types.h>

enum { MAX_LAUNCH_DESCRIPTORS = 5 };

struct launch {
    const char *program; /* looked up in PATH */
    const char *const *arguments;
    const char *const *environment; /* optional: each "NAME=value" sets one, and "NAME" unsets it */
    const char *folder;             /* NULL: ours */
    int descriptors[MAX_LAUNCH_DESCRIPTORS]; /* ours that become its 0, 1, 2 and so on */
    int descriptor_count;
    void (*stand_in)(void *state); /* optional: called in place of the program; it never returns */
    void *state;
};

/* Returns an errno, or 0, and then guard_stop follows. The guard exits as the program did. Each has
 * a process group of its own, out of the reach of Ctrl-C and Ctrl-Z. */
int guard_start(const struct launch *launch, pid_t *guard);

/* Kills the program if it is still running. Returns the status of waitpid. */
int guard_stop(pid_t guard);

#endif
