#include "measure/sampler.h"

#include <stdarg.h>

bool reply_refuse(struct reply *reply, enum status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reply->detail, sizeof reply->detail, format, arguments);
    va_end(arguments);
    reply->status = status;
    return false;
}

size_t reply_bytes(uint32_t answers)
{
    return offsetof(struct reply, answers) + answers * sizeof(struct fingerprint);
}
