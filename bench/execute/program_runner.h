/* Runs a user's program on one input, and judges what it printed. */
#ifndef EXECUTE_PROGRAM_RUNNER_H
#define EXECUTE_PROGRAM_RUNNER_H

#include "execute/outputs.h"
#include "problem/inputs.h"

enum { SPARE_OUTPUT = 1 << 20 }; /* bytes that a program may write beyond twice the answer */

struct program {
    const struct operation *operation;
    const char *command; /* for the shell */
    const char *files;   /* it reads FILES.in and writes FILES.out; NULL: the standard streams */
    double timeout;
    bool variant;
    const char *scratch, *folder; /* set by program_open */
};

enum fault { FAULT_NONE, FAULT_WRONG, FAULT_CRASH, FAULT_HANG, FAULT_FLOOD };

struct attempt {
    const char *input;
    enum fault fault;
    const char *complaint;
    const char *expected;
    struct text actual, errors;
    bool has_output; /* false if it never made its output file */
    struct difference difference;
    double seconds;
};

bool program_open(struct pool *pool, struct program *program, struct error *error);

/* False only if the attempt could not be made. */
bool program_try(struct pool *pool, const struct program *program, const char *input,
                 struct attempt *attempt, struct error *error);

/* A shell reports its command's signal as an exit status. Returns that signal, or 0. */
int shell_signal(int code);

/* Gives this process, and the programs that it starts, as large a stack as a judge does. */
void allow_large_stack(void);

#endif
