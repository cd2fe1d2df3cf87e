/* A failure travels up as a message and an exit status, and is printed in one place. */
#ifndef SUPPORT_ERROR_H
#define SUPPORT_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2, EXIT_INTERRUPTED = 130 };

struct error {
    enum exit_status status;
    char message[2048];
};

/* Fills `error`. The old message may be one of the arguments, which is how it gains context. */
PRINTF_LIKE(3)
void error_set(struct error *error, enum exit_status status, const char *format, ...);

/* For `return FAIL(...)` in a function that returns success. */
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false)

/* A line on standard error, for what the user should know but that stops nothing. */
PRINTF_LIKE(1) void note(const char *format, ...);

#endif
