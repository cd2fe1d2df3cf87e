#include "core/title.h"

struct line {
    struct wb_token first;
    bool has_numbers_alone, has_data;
};

/* Reads the rest of the line that the current token is on. */
static struct line read_line(struct wb_tokens *ahead, wb_data_test *is_data)
{
    struct line line = {.first = ahead->token, .has_numbers_alone = true};
    for (;;) {
        const struct wb_token token = ahead->token;
        line.has_numbers_alone &= wb_token_is_numeric(&token);
        wb_tokens_next(ahead);
        if (ahead->token.length == 0 || ahead->token.line != token.line) {
            line.has_data |= token.text == line.first.text && is_data(&token, NULL);
            return line;
        }
        line.has_data |=
            !wb_token_is_suffix(&token, ahead->source.window) && is_data(&token, &ahead->token);
    }
}

static void move_to(struct wb_tokens *tokens, const struct wb_token *token)
{
    tokens->source.next = token->text;
    tokens->line = token->line;
}

/* A title ends at the first line of numbers alone, which must lie within the first window. */
static void find_title(struct wb_tokens *tokens, wb_data_test *is_data)
{
    struct wb_tokens ahead = *tokens;
    ahead.source.drained = true; /* a refill would move the text that we return to */
    wb_tokens_next(&ahead);
    uint64_t data_line = 0;
    for (bool is_first = true; ahead.token.length > 0; is_first = false) {
        const struct line line = read_line(&ahead, is_data);
        const bool is_cut_short = ahead.token.kind == WB_TOKEN_END && !tokens->source.drained;
        if (!line.has_numbers_alone || is_cut_short) {
            if (line.has_data && !data_line)
                data_line = line.first.line;
            continue;
        }
        if (data_line) {
            tokens->false_title = (struct wb_false_title){data_line, line.first.line};
        } else if (!is_first) {
            move_to(tokens, &line.first);
            tokens->reading->title_lines = line.first.line - 1;
        }
        return;
    }
    if (ahead.token.kind == WB_TOKEN_BINARY) /* the cause to name, whatever came before it */
        move_to(tokens, &ahead.token);
}

void wb_skip_title(struct wb_tokens *tokens, wb_data_test *is_data)
{
    find_title(tokens, is_data);
    wb_tokens_next(tokens);
}
