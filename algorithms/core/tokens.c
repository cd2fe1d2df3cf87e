#include "core/tokens.h"

#include <errno.h>
#include <string.h>

/* A longer token is cut here. Cut or not, it is no direction and no number within any limit. */
enum { LONGEST_TOKEN = 64, LOOKAHEAD = 2 * LONGEST_TOKEN };

enum role { LETTER, SPACE, NEWLINE, QUOTE, CONTROL };

struct character {
    enum role role;
    uint32_t length;
};

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_ascii_letter(uint8_t byte)
{
    return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
}

static enum role unicode_role(uint32_t code)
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

static struct character wide_character_at(const uint8_t *at)
{
    const bool second = (at[1] & 0xC0) == 0x80, third = (at[2] & 0xC0) == 0x80;
    if ((at[0] & 0xE0) == 0xC0 && at[0] >= 0xC2 && second)
        return (struct character){unicode_role((at[0] & 0x1FU) << 6 | (at[1] & 0x3FU)), 2};
    if ((at[0] & 0xF0) == 0xE0 && second && third) {
        const uint32_t code = (at[0] & 0xFU) << 12 | (at[1] & 0x3FU) << 6 | (at[2] & 0x3FU);
        return (struct character){unicode_role(code), 3};
    }
    /* A lone A0 is the no-break space of Windows-1252. */
    return (struct character){at[0] == 0xA0 ? SPACE : LETTER, 1};
}

static inline struct character character_at(const uint8_t *at)
{
    if (*at == ' ')
        return (struct character){SPACE, 1};
    if (*at == '\n' || *at == '\r')
        return (struct character){NEWLINE, at[0] == '\r' && at[1] == '\n' ? 2 : 1};
    if (*at >= 0x80)
        return wide_character_at(at);
    if (*at > ';')
        return (struct character){LETTER, 1};
    /* 1A is the end-of-file mark of DOS. */
    if (*at == ',' || *at == ';' || *at == '\t' || *at == '\v' || *at == '\f' || *at == 0x1A)
        return (struct character){SPACE, 1};
    if (*at == '"' || *at == '\'')
        return (struct character){QUOTE, 1};
    return (struct character){*at < ' ' ? CONTROL : LETTER, 1};
}

static void skip_separators(struct wb_tokens *tokens)
{
    struct wb_source *const source = &tokens->source;
    for (;;) {
        if (source->end - source->next < LOOKAHEAD && !source->drained)
            wb_source_refill(source);
        const struct character next = character_at(source->next);
        if (next.role == LETTER || next.role == CONTROL)
            return;
        tokens->joined = false;
        tokens->line += next.role == NEWLINE;
        tokens->quoted = next.role != NEWLINE && tokens->quoted != (next.role == QUOTE);
        source->next += next.length;
    }
}

/* "1,5" in quotes and 1,001 anywhere are one number in some locale, never two cells. */
static bool comma_joins_digits(const struct wb_tokens *tokens, const uint8_t *at)
{
    return at[0] == ',' && is_digit(at[-1]) && is_digit(at[1]) &&
           (tokens->quoted || (at[1] == '0' && is_digit(at[2])));
}

static const uint8_t *end_of_word(const struct wb_tokens *tokens, const uint8_t *at,
                                  const uint8_t *limit)
{
    while (at < limit) {
        const struct character next = character_at(at);
        if (next.role != LETTER && !comma_joins_digits(tokens, at))
            break;
        at += next.length;
    }
    return at;
}

void wb_tokens_next(struct wb_tokens *tokens)
{
    skip_separators(tokens);
    struct wb_token *const token = &tokens->token;
    const uint8_t *const start = tokens->source.next, *const limit = start + LONGEST_TOKEN;
    const uint8_t *at = start;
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
        const uint8_t *const digits_end = at;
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
        const uint8_t byte = token->text[i];
        const bool signed_here = i == 0 || (token->text[i - 1] | 0x20) == 'e';
        const bool fits = is_digit(byte) || byte == '.' || byte == ',' ||
                          (signed_here && (byte == '-' || byte == '+')) ||
                          (digits > 0 && (byte | 0x20) == 'e');
        if (!fits)
            return false;
        digits += is_digit(byte);
        points += byte == '.';
    }
    return digits > 0 && points < 2 && token->text[token->length - 1] != '.';
}

/* Looks through the first window for a line of numbers alone. Text above it is a title. */
static void skip_title(struct wb_tokens *tokens)
{
    struct wb_tokens scout = *tokens;
    scout.source.drained = true; /* a refill would move the bytes that we return to */
    wb_tokens_next(&scout);
    for (bool first = true; scout.token.length > 0; first = false) {
        const struct wb_token opening = scout.token;
        bool numbers_alone = true;
        for (; scout.token.length > 0 && scout.token.line == opening.line; wb_tokens_next(&scout))
            numbers_alone = numbers_alone && wb_token_is_numeric(&scout.token);
        const bool cut_short = scout.token.kind == WB_TOKEN_END && !tokens->source.drained;
        if (!numbers_alone || cut_short)
            continue;
        if (!first) {
            tokens->source.next = opening.text;
            tokens->line = opening.line;
            tokens->reading->title_lines = opening.line - 1;
        }
        return;
    }
    if (scout.token.kind == WB_TOKEN_BINARY) { /* the cause to name, whatever came before it */
        tokens->source.next = scout.token.text;
        tokens->line = scout.token.line;
    }
}

enum wb_status wb_tokens_open(struct wb_tokens *tokens, FILE *stream,
                              const struct wb_context *context, struct wb_reading *reading)
{
    *reading = (struct wb_reading){0};
    *tokens = (struct wb_tokens){.reading = reading, .line = 1, .token.line = 1};
    if (!wb_source_open(&tokens->source, stream, context))
        return WB_OUT_OF_MEMORY;
    skip_title(tokens);
    wb_tokens_next(tokens);
    return WB_OK;
}

enum wb_status wb_tokens_close(struct wb_tokens *tokens, const struct wb_context *context,
                               enum wb_status status)
{
    struct wb_reading *const reading = tokens->reading;
    const int error = tokens->source.error;
    wb_release(context, tokens->source.window);
    if (!error && status != WB_OUT_OF_MEMORY)
        return status;
    reading->line = tokens->line;
    (void)snprintf(reading->cause, sizeof reading->cause, "%s",
                   error ? strerror(error) : "out of memory");
    errno = error ? error : ENOMEM;
    return error ? WB_IO_ERROR : status;
}
