#include "execute/runner.h"

#define FOUND_EARLIER " (already at size "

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

void reply_found_earlier(struct reply *reply, uint64_t size)
{
    if (!strstr(reply->detail, FOUND_EARLIER))
        reply_set(reply, reply->cause, "%s" FOUND_EARLIER "%" PRIu64 ")", reply->detail, size);
    reply->found_at = reply->found_at ? reply->found_at : size;
}

size_t reply_bytes(uint32_t answers)
{
    return offsetof(struct reply, answers) + answers * sizeof(struct fingerprint);
}
