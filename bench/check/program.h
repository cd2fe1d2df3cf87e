/* Runs a user's program on one input, and judges what it printed. */
#ifndef CHECK_PROGRAM_H
#define CHECK_PROGRAM_H

#include "problems/inputs.h"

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
    const char *expected, *actual, *errors;
    double seconds;
};

/* program_close follows, whatever this returns. */
bool program_open(struct pool *pool, struct program *program, struct error *error);

/* False only if the attempt could not be made. */
bool program_try(struct pool *pool, const struct program *program, const char *input,
                 struct attempt *attempt, struct error *error);

/* A shell reports its command's signal as an exit status. Returns that signal, or 0. */
int shell_signal(int code);

/* A zero byte must not end a program's output early, so each becomes a "?". */
void hide_zeros(char *output, size_t length);

/* Compares two outputs token by token. NULL if they are the same. */
const char *first_difference(struct pool *pool, const char *expected, const char *actual);

void program_close(const struct program *program);

#endif
