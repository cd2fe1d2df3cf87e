/* Ctrl-C and Ctrl-Z. */
#ifndef SUPPORT_INTERRUPT_H
#define SUPPORT_INTERRUPT_H

#include "support/error.h"

/* The start-up state: Ctrl-C exits at once with status 130, and a closed pipe ends us quietly. */
void interrupt_exits(void);

/* From here on Ctrl-C, SIGTERM, a closed terminal and a closed pipe only set a flag, for a command
 * that has children or files to tidy. */
void interrupt_defers(void);

/* Quietly, as the signal would have. */
void end_if_pipe_was_closed(void);

/* For walkbench's own trouble, such as a full disk, for which no user's code may be blamed. It ends
 * the work as Ctrl-C would, but with that error. */
void interrupt_with(const struct error *trouble);

bool interrupted(void);

/* Fails once we have been interrupted. */
bool not_interrupted(struct error *error);

/* Seconds on a clock that never goes back. */
double clock_now(void);

/* The same, but without the time spent stopped, as by Ctrl-Z. Budgets use this one. A
 * stop also takes away the time since the clock was last read, so read it often. */
double clock_awake(void);

#endif
