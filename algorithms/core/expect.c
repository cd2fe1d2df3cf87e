#include "core/expect.h"

#include <inttypes.h>
#include <stdarg.h>

enum { LONGEST_QUOTE = 24 };

enum wb_status wb_refuse(const struct wb_tokens *tokens, const char *format, ...)
{
    struct wb_reading *const reading = tokens->reading;
    reading->line = tokens->token.line;
    if (tokens->token.kind == WB_TOKEN_BINARY) {
        (void)snprintf(reading->cause, sizeof reading->cause,
                       "this is binary data, not text (byte 0x%02X); save it as plain UTF-8 text",
                       tokens->token.text[0]);
        return WB_INVALID;
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reading->cause, sizeof reading->cause, format, arguments);
    va_end(arguments);
    return WB_INVALID;
}

/* The length of the character at `at`, or 0 if it is not printable UTF-8. */
static size_t printable_length(const uint8_t *at)
{
    if (*at < 0x80)
        return *at != 0x7F;
    const size_t length = *at < 0xC2 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : *at < 0xF5 ? 4 : 0;
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
    }
    return at[0] == 0xC2 && at[1] < 0xA0 ? 0 : length;
}

enum wb_status wb_refuse_token(const struct wb_tokens *tokens, const char *complaint)
{
    const struct wb_token *const token = &tokens->token;
    char quote[LONGEST_QUOTE + 8] = "";
    size_t used = 0, at = 0;
    while (at < token->length && used < LONGEST_QUOTE) {
        const uint8_t *const next = token->text + at;
        const size_t length = printable_length(next);
        const size_t room = sizeof quote - used;
        used += (size_t)(length ? snprintf(quote + used, room, "%.*s", (int)length, next)
                                : snprintf(quote + used, room, "\\x%02X", *next));
        at += length ? length : 1;
    }
    return wb_refuse(tokens, "\"%s%s\" %s", quote, at < token->length ? "..." : "", complaint);
}

enum wb_status wb_refuse_number(const struct wb_tokens *tokens, const char *what, uint64_t limit)
{
    const struct wb_token *const token = &tokens->token;
    if (token->length == 0)
        return wb_refuse(tokens, "%s is missing", what);
    char complaint[128];
    if (token->kind == WB_TOKEN_NUMBER)
        (void)snprintf(complaint, sizeof complaint, "is over the limit; %s is at most %" PRIu64,
                       what, limit);
    else if (token->text[0] == '-' || token->text[0] == '+')
        (void)snprintf(complaint, sizeof complaint,
                       "has a sign; %s cannot be negative, and is written in digits alone", what);
    else
        (void)snprintf(complaint, sizeof complaint,
                       "is not a whole number; write %s in digits alone", what);
    return wb_refuse_token(tokens, complaint);
}
