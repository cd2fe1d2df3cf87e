/* Runs another program, without a shell, and leaves nothing of it behind. Its input and output
 * are files, as at a judge: Node drops what a pipe has not taken when it exits. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include "support/text.h"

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

bool process_succeeded(const struct process_result *result);

/* "Segmentation fault", "it exited with status 3" or "no answer in 10 s". */
const char *process_ending(struct pool *pool, const struct process_result *result, double timeout);

#endif
