#include "measure/sampler.h"

#include <stdarg.h>
#include <string.h>

bool reply_refuse(struct reply *reply, enum status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reply->detail, sizeof reply->detail, format, arguments);
    va_end(arguments);
    reply->status = status;
    return false;
}

void reply_prefix(struct reply *reply, enum status status, const char *prefix)
{
    char cause[sizeof reply->detail];
    memcpy(cause, reply->detail, sizeof cause);
    reply_refuse(reply, status, "%s%s", prefix, cause);
}

size_t reply_bytes(uint32_t answers)
{
    return offsetof(struct reply, answers) + answers * sizeof(struct fingerprint);
}
