#include "support/base.h"

void error_set(struct error *error, enum exit_status status, const char *format, ...)
{
    struct error fresh = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    *error = fresh;
}

/* A failed write to standard error has nowhere left to be reported. */
void note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fputs("walkbench: ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
}
