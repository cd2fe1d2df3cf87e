#include "core/expect.h"

#include <inttypes.h>
#include <stdarg.h>

enum { QUOTE_BYTES = 4 * WB_QUOTED_LENGTH + 1 };

static bool is_text(const struct wb_token *token)
{
    for (size_t i = 0; i < token->length; i++) {
        if (token->text[i] == WB_NO_CHARACTER || token->text[i] > WB_LAST_CHARACTER)
            return false;
    }
    return true;
}

static void explain_false_title(const struct wb_false_title *title, struct wb_reading *reading)
{
    char data[QUOTE_BYTES];
    (void)wb_encode(title->data, wcslen(title->data), data, sizeof data);
    const size_t used = strlen(reading->cause), room = sizeof reading->cause - used;
    const int length = snprintf(reading->cause + used, room,
                                " (line %" PRIu64 " holds data, \"%s\", so it is not a title)",
                                title->data_line, data);
    if ((size_t)length >= room)
        reading->cause[used] = '\0';
}

enum wb_status wb_refuse(const struct wb_tokens *tokens, const char *format, ...)
{
    struct wb_reading *const reading = tokens->reading;
    reading->line = tokens->token.line;
    if (tokens->token.kind == WB_TOKEN_BINARY) {
        (void)snprintf(reading->cause, sizeof reading->cause,
                       "this is binary data, not text (byte 0x%02X); save it as plain UTF-8 text",
                       (unsigned)tokens->token.text[0]);
        return WB_INVALID;
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reading->cause, sizeof reading->cause, format, arguments);
    va_end(arguments);
    if (tokens->token.kind != WB_TOKEN_END && reading->line <= tokens->false_title.line_after)
        explain_false_title(&tokens->false_title, reading);
    return WB_INVALID;
}

enum wb_status wb_refuse_token(const struct wb_tokens *tokens, const char *complaint)
{
    const struct wb_token *const token = &tokens->token;
    if (!is_text(token))
        return wb_refuse(tokens, "this line is in an unknown encoding; save the file as UTF-8");
    wchar_t shown[WB_QUOTED_LENGTH];
    const size_t length = token->length < WB_QUOTED_LENGTH ? token->length : WB_QUOTED_LENGTH;
    for (size_t i = 0; i < length; i++)
        shown[i] = token->text[i] >= 0x7F && token->text[i] < 0xA0 ? L'?' : token->text[i];
    char quote[QUOTE_BYTES];
    (void)wb_encode(shown, length, quote, sizeof quote);
    return wb_refuse(tokens, "\"%s%s\" %s", quote, length < token->length ? "..." : "", complaint);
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
