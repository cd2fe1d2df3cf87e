#include "core/tokens.h"

#include <errno.h>
#include <string.h>

/* A longer token is cut here. Cut or not, it is no direction and no number within any limit. */
enum { LONGEST_TOKEN = 64, LOOKAHEAD = 2 * LONGEST_TOKEN };

enum role { LETTER, SPACE, NEWLINE, QUOTE, CONTROL };

static bool is_digit(wchar_t character)
{
    return character >= '0' && character <= '9';
}

static bool is_ascii_letter(wchar_t character)
{
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static enum role unicode_role(wchar_t code)
{
    if (code == 0x85 || code == 0x2028 || code == 0x2029)
        return NEWLINE;
    if (code >= 0x2018 && code <= 0x201E)
        return QUOTE;
    const bool blank = code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200F) ||
                       code == 0x202F || code == 0x205F || code == 0x2060 || code == 0x3000 ||
                       code == 0xFEFF;
    return blank ? SPACE : LETTER;
}

static inline enum role role_of(wchar_t character)
{
    if (character == ' ')
        return SPACE;
    if (character == '\n' || character == '\r')
        return NEWLINE;
    if (character >= 0x80)
        return unicode_role(character);
    if (character > ';')
        return LETTER;
    /* 1A is the end-of-file mark of DOS. */
    if (character == ',' || character == ';' || character == '\t' || character == '\v' ||
        character == '\f' || character == 0x1A)
        return SPACE;
    if (character == '"' || character == '\'')
        return QUOTE;
    return character < ' ' ? CONTROL : LETTER;
}

static void skip_separators(struct wb_tokens *tokens)
{
    struct wb_source *const source = &tokens->source;
    /* The usual gap between two tokens, which is worth taking without the loop. */
    if (*source->next == ' ' || *source->next == '\n') {
        tokens->joined = false;
        tokens->line += *source->next == '\n';
        tokens->quoted &= *source->next == ' ';
        source->next++;
    }
    for (;;) {
        if (source->end - source->next < LOOKAHEAD && !source->drained)
            wb_source_refill(source);
        const enum role role = role_of(*source->next);
        if (role == LETTER || role == CONTROL)
            return;
        tokens->joined = false;
        tokens->line += role == NEWLINE;
        tokens->quoted = role != NEWLINE && tokens->quoted != (role == QUOTE);
        source->next += source->next[0] == '\r' && source->next[1] == '\n' ? 2 : 1;
    }
}

/* "1,5" in quotes and 1,001 anywhere are one number in some locale, never two cells. */
static bool comma_joins_digits(const struct wb_tokens *tokens, const wchar_t *at)
{
    return at[0] == ',' && is_digit(at[-1]) && is_digit(at[1]) &&
           (tokens->quoted || (at[1] == '0' && is_digit(at[2])));
}

static inline const wchar_t *end_of_word(const struct wb_tokens *tokens, const wchar_t *at,
                                         const wchar_t *limit)
{
    if (*at <= ' ') /* as it nearly always is */
        return at;
    while (at < limit && (role_of(*at) == LETTER || comma_joins_digits(tokens, at)))
        at++;
    return at;
}

void wb_tokens_next(struct wb_tokens *tokens)
{
    skip_separators(tokens);
    struct wb_token *const token = &tokens->token;
    const wchar_t *const start = tokens->source.next, *const limit = start + LONGEST_TOKEN;
    const wchar_t *at = start;
    token->text = start;
    token->length = 0;
    if (start == tokens->source.end) {
        token->kind = WB_TOKEN_END; /* keeps the line of the last token, where something lacks */
        return;
    }
    token->line = tokens->line;
    token->kind = *start < ' ' ? WB_TOKEN_BINARY : WB_TOKEN_WORD;
    if (token->kind == WB_TOKEN_BINARY)
        return;

    if (is_digit(*at)) {
        uint64_t value = 0;
        for (; is_digit(*at) && at < limit; at++) {
            if (__builtin_mul_overflow(value, 10, &value) ||
                __builtin_add_overflow(value, *at - '0', &value))
                value = UINT64_MAX;
        }
        token->value = at < limit ? value : UINT64_MAX;
        /* N10E2 is two moves, but a bare 10E2 may mean 1000, so it stays one word. */
        const wchar_t *const digits_end = at;
        if (!(tokens->joined && is_ascii_letter(*at)))
            at = end_of_word(tokens, at, limit);
        if (at == digits_end)
            token->kind = WB_TOKEN_NUMBER;
    } else {
        while (is_ascii_letter(*at) && at < limit)
            at++;
        tokens->joined = at > start && (is_digit(*at) || *at == '-' || *at == '+');
        if (!tokens->joined)
            at = end_of_word(tokens, at, limit);
    }
    token->length = (size_t)(at - start);
    tokens->source.next = at;
}

bool wb_token_is_numeric(const struct wb_token *token)
{
    size_t digits = 0, points = 0;
    for (size_t i = 0; i < token->length; i++) {
        const wchar_t character = token->text[i];
        const bool signed_here = i == 0 || (token->text[i - 1] | 0x20) == 'e';
        const bool fits = is_digit(character) || character == '.' || character == ',' ||
                          (signed_here && (character == '-' || character == '+')) ||
                          (digits > 0 && (character | 0x20) == 'e');
        if (!fits)
            return false;
        digits += is_digit(character);
        points += character == '.';
    }
    return digits > 0 && points < 2 && token->text[token->length - 1] != '.';
}

bool wb_token_is_suffix(const struct wb_token *token, const wchar_t *start)
{
    const wchar_t *const at = token->text;
    return at - start >= 2 && role_of(at[-1]) == QUOTE && role_of(at[-2]) == LETTER;
}

enum wb_status wb_tokens_open(struct wb_tokens *tokens, FILE *stream,
                              const struct wb_context *context, struct wb_reading *reading)
{
    *reading = (struct wb_reading){0};
    *tokens = (struct wb_tokens){.reading = reading, .line = 1, .token.line = 1};
    return wb_source_open(&tokens->source, stream, context);
}

enum wb_status wb_tokens_close(struct wb_tokens *tokens, const struct wb_context *context,
                               enum wb_status status)
{
    struct wb_reading *const reading = tokens->reading;
    const int error = tokens->source.error;
    wb_source_close(&tokens->source, context);
    if (!error && status != WB_OUT_OF_MEMORY)
        return status;
    reading->line = tokens->line;
    (void)snprintf(reading->cause, sizeof reading->cause, "%s",
                   error ? strerror(error) : "out of memory");
    errno = error ? error : ENOMEM;
    return error ? WB_IO_ERROR : status;
}
