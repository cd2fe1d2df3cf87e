#include "execute/runner.h"

#include <stdarg.h>
#include <string.h>

bool reply_set(struct reply *reply, enum cause cause, const char *format, ...)
{
    char detail[sizeof reply->detail] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    memcpy(reply->detail, detail, sizeof detail);
    reply->cause = cause;
    reply->status = status_of(cause);
    return false;
}

size_t reply_bytes(uint32_t answers)
{
    return offsetof(struct reply, answers) + answers * sizeof(struct fingerprint);
}
