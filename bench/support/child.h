/* Calls a function in a forked process, where it may crash or hang without harm. */
#ifndef SUPPORT_CHILD_H
#define SUPPORT_CHILD_H

#include <sys/types.h>

#include "support/pool.h"

enum child_end { CHILD_RETURNED, CHILD_DIED, CHILD_TIMED_OUT };

struct child_call {
    void (*function)(const void *state, void *result);
    const void *state;
    void *result; /* zeros for the function; afterwards, what it had written when it ended */
    size_t result_bytes;
    double timeout;  /* seconds of its own time; a later one is kept no more finely than this */
    char cause[128]; /* set unless the function returned */
};

/* Whatever the function started has ended too when this returns. Ctrl-C counts as a timeout. */
enum child_end child_call(struct child_call *call);

/* For the function: it has this long from now. Outside a child this does nothing. */
void child_restart_timeout(double seconds);

/* As fork, but the child is killed when its parent ends. */
pid_t fork_dependent(void);

/* Ends this process as a status of waitpid says that another one ended. */
_Noreturn void exit_as(int status);

/* "Segmentation fault" or "it exited with status 3", from a status of waitpid. */
void describe_exit(int status, char *cause, size_t size);

#endif
