/* Other processes: starting them, timing them, and leaving none behind. */
#pragma once

#include <poll.h>
#include <sys/resource.h>
#include <sys/types.h>

#include "support/text.h"

/* interrupt.c: Ctrl-C and Ctrl-Z. */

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

/* own_clock.c: time without the waits for a core, which tell of the machine's other work and not of
 * the code. */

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

/* orphans.c: ends what a program started, even if that has left the program's process group. */

LIST_TYPE(children, pid_t);

/* From now on our descendants' orphans become our children. Returns the children that we have
 * already, such as a shell's process substitution: those are not ours to end. */
struct children orphans_adopt(struct pool *pool);

/* Ends and reaps every child but the `spared`. */
void orphans_end(struct pool *pool, const struct children *spared);

/* child.c: calls a function in a forked process, where it may crash or hang without harm. */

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

/* guard.c: starts a program under a guard: a small process between it and us, which ends all that
 * the program has started. It does so when the program exits, when we ask, and when we are killed.
 */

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

/* process.c: runs another program, without a shell, and leaves nothing of it behind. Its input and
 * output are files, as at a judge: Node drops what a pipe has not taken when it exits. */

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SHELL_LINE(line) WORDS("/bin/sh", "-c", (line))

struct process {
    const char *const *arguments;   /* ends in NULL; the first is looked up in PATH */
    const char *const *environment; /* optional: each "NAME=value" sets one, and "NAME" unsets it */
    const struct text *input;       /* optional */
    const char *folder;             /* NULL: ours */
    double timeout;                 /* seconds of its own time */
    size_t max_output;              /* bytes */
    const char *output_file;        /* optional: one that it writes, in place of its output */
    void (*stand_in)(void *state);  /* optional: called in its process, in its place */
    void *state;
};

enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL = 128 }; /* its exit statuses */

enum process_end { PROCESS_EXITED, PROCESS_SIGNALLED, PROCESS_TIMED_OUT, PROCESS_FLOODED };

struct process_result {
    enum process_end end;
    int code;           /* the exit status, or the signal */
    struct text output; /* `at` is NULL if it made no `output_file`; only the start of a flood */
    struct text errors; /* its standard error, less the middle if that is very long */
};

/* False if the program could not be started, or we were interrupted. */
bool process_run(const struct process *process, struct pool *pool, struct process_result *result,
                 struct error *error);

/* For a tool that we can do without, such as one of binutils: its output, or NULL if it fails.
 * `input` is optional. */
char *output_of_tool(struct pool *pool, const char *const *words, const struct text *input);

bool process_succeeded(const struct process_result *result);

/* "Segmentation fault", "it exited with status 3" or "no answer in 10 s". */
const char *process_ending(struct pool *pool, const struct process_result *result, double timeout);
