/* One run of a program on one input, as a contest's judge would make it. */
#ifndef EXECUTE_ATTEMPT_H
#define EXECUTE_ATTEMPT_H

#include "execute/outputs.h"
#include "execute/stage.h"
#include "results/status.h"

struct attempt {
    struct text input;
    struct text actual,
        expected;       /* `at` is NULL if it made no file, or there is no answer to show */
    struct text errors; /* its standard error, or that of the helper that failed */
    enum cause cause;
    const char *complaint; /* NULL if nothing is known against it */
    bool is_unsanitized;   /* its sanitized build could not finish, and found no fault */
    struct difference difference;
    size_t answer;         /* which of the case's different answers it gave */
    double seconds, cores; /* as in a reply */
    uint64_t peak_bytes;
};

struct attempt_limits {
    double timeout;
    size_t max_output;
    bool measures_memory;
};

/* Judges only how it ended. Its texts, but for the input, are in `pool`. */
struct attempt attempt_run(struct pool *pool, const struct stage *stage, const char *command,
                           const struct text *input, struct attempt_limits limits);

void attempt_complain(struct attempt *attempt, enum cause cause, const char *complaint);

#endif
