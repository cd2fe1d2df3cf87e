#include "core/title.h"

struct line {
    struct wb_token first;
    bool has_numbers_alone;
    const wchar_t *data, *data_end; /* the first data in it, or NULL */
};

/* Reads the rest of the line that the current token is on. */
static struct line read_line(struct wb_tokens *ahead, wb_data_test *is_data)
{
    struct line line = {.first = ahead->token, .has_numbers_alone = true};
    for (bool is_last = false; !is_last;) {
        const struct wb_token token = ahead->token;
        line.has_numbers_alone &= wb_token_is_numeric(&token);
        wb_tokens_next(ahead);
        is_last = ahead->token.length == 0 || ahead->token.line != token.line;
        const struct wb_token *const second = is_last ? NULL : &ahead->token;
        const bool may_be_data = is_last ? token.text == line.first.text
                                         : !wb_token_is_suffix(&token, ahead->source.window);
        if (!line.data && may_be_data && is_data(&token, second)) {
            line.data = token.text;
            line.data_end = second ? second->text + second->length : token.text + token.length;
        }
    }
    return line;
}

static struct wb_false_title false_title_of(struct line with_data, uint64_t line_after)
{
    struct wb_false_title title = {.data_line = with_data.first.line, .line_after = line_after};
    for (size_t i = 0; i < WB_QUOTED_LENGTH && with_data.data + i < with_data.data_end; i++)
        title.data[i] = with_data.data[i] < ' ' ? L' ' : with_data.data[i];
    return title;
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
    struct line with_data = {0};
    for (bool is_first = true; ahead.token.length > 0; is_first = false) {
        const struct line line = read_line(&ahead, is_data);
        const bool is_cut_short = ahead.token.kind == WB_TOKEN_END && !tokens->source.drained;
        if (!line.has_numbers_alone || is_cut_short) {
            if (!with_data.data)
                with_data = line;
            continue;
        }
        if (with_data.data) {
            tokens->false_title = false_title_of(with_data, line.first.line);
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
