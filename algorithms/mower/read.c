#include <walkbench/mower.h>

#include <string.h>

#include "core/expect.h"
#include "core/title.h"

struct growing_path {
    struct mower_move *moves;
    size_t count, capacity;
};

static bool match_direction(const struct wb_token *token, uint32_t *direction)
{
    static const char *const words[] = {"north", "east", "south", "west"};
    if (token->kind != WB_TOKEN_WORD)
        return false;
    /* Sums instead of branches: the next direction is what a predictor cannot guess. */
    const uint32_t initial = (uint32_t)token->text[0] | 0x20U;
    *direction = (initial == 'e') + 2U * (initial == 's') + 3U * (initial == 'w');
    const char *const word = words[*direction];
    if (token->length != 1 && token->length != strlen(word))
        return false;
    for (size_t i = 0; i < token->length; i++) {
        if ((token->text[i] | 0x20) != word[i])
            return false;
    }
    return true;
}

/* A move, or a direction alone on its line. */
static bool is_data(const struct wb_token *first, const struct wb_token *second)
{
    uint32_t direction = 0;
    return match_direction(first, &direction) && (!second || wb_token_is_numeric(second));
}

static enum wb_status refuse_direction(const struct wb_tokens *tokens, bool is_first, bool counted)
{
    const bool is_number = wb_token_is_numeric(&tokens->token);
    if (is_number && is_first)
        return wb_refuse_token(tokens, "follows the count, where a move should be; a title cannot "
                                       "be a number alone");
    if (is_number)
        return wb_refuse_token(tokens,
                               "is a number with no direction; a file holds one path, and a "
                               "distance has no comma or space in it");
    if (is_first && !counted && !tokens->false_title.data_line)
        return wb_refuse_token(tokens,
                               "is not a direction; use N, E, S or W, or if this is a title, "
                               "put the count of moves on a line below it");
    return wb_refuse_token(tokens, "is not a direction; use N, E, S or W");
}

/* The direction has been read already. */
static enum wb_status read_distance(struct wb_tokens *tokens, struct mower_move *move)
{
    const uint64_t line = tokens->token.line;
    wb_tokens_next(tokens);
    if (tokens->token.kind == WB_TOKEN_WORD && tokens->token.line > line &&
        !wb_token_is_numeric(&tokens->token)) {
        tokens->token.line = line;
        return wb_refuse(tokens, "the distance is missing");
    }
    const enum wb_status status = wb_expect_number(tokens, "the distance", MOWER_MAX_DISTANCE);
    if (status != WB_OK)
        return status;
    move->distance = (uint32_t)tokens->token.value;
    wb_tokens_next(tokens);
    return WB_OK;
}

/* Memory follows the moves that really arrive, not the count that the file announces. */
static bool grow(struct growing_path *path, size_t most, const struct wb_context *context)
{
    const size_t wanted = path->capacity ? path->capacity * 4 : 256;
    path->capacity = wanted < most ? wanted : most;
    struct mower_move *const moves = wb_allocate(context, path->capacity, sizeof *moves);
    if (!moves)
        return false;
    if (path->count)
        memcpy(moves, path->moves, path->count * sizeof *moves);
    wb_release(context, path->moves);
    path->moves = moves;
    return true;
}

/* "N", "1" and "S 1" on three lines are two moves, or else a heading, a count and one move. */
static bool may_start_with_heading(const struct wb_tokens *tokens, uint64_t second_token_line,
                                   const struct growing_path *path)
{
    return path->count > 0 && second_token_line == tokens->false_title.line_after &&
           path->moves[0].distance == path->count - 1;
}

static uint64_t line_of_next_token(struct wb_tokens ahead)
{
    ahead.source.drained = true; /* a refill would move the text that is still to be read */
    wb_tokens_next(&ahead);
    return ahead.token.line;
}

static enum wb_status read_path(struct wb_tokens *tokens, const struct wb_context *context,
                                struct growing_path *path)
{
    if (tokens->token.kind == WB_TOKEN_END)
        return wb_refuse(tokens, "the input is empty; expected a count, then moves such as N 10");
    const bool counted = wb_token_is_numeric(&tokens->token);
    const uint64_t count_line = tokens->token.line;
    const uint64_t second_token_line = line_of_next_token(*tokens);
    size_t most = MOWER_MAX_MOVES;
    if (counted) {
        if (wb_expect_number(tokens, "the count", MOWER_MAX_MOVES) != WB_OK)
            return WB_INVALID;
        most = (size_t)tokens->token.value;
        wb_tokens_next(tokens);
    }
    while (tokens->token.kind != WB_TOKEN_END) {
        const uint64_t line = tokens->token.line;
        struct mower_move move = {0};
        if (!match_direction(&tokens->token, &move.direction))
            return refuse_direction(tokens, path->count == 0, counted);
        if (read_distance(tokens, &move) != WB_OK)
            return WB_INVALID;
        if (path->count == most) {
            tokens->token.line = line;
            return wb_refuse(tokens, "more moves than the %zu %s", most,
                             counted ? "announced" : "that are the limit");
        }
        if (path->count == path->capacity && !grow(path, most, context))
            return WB_OUT_OF_MEMORY;
        path->moves[path->count++] = move;
    }
    if (counted && path->count < most) {
        tokens->token.line = count_line;
        return wb_refuse(tokens, "%zu move%s announced, but %zu found", most, most == 1 ? "" : "s",
                         path->count);
    }
    if (!counted && may_start_with_heading(tokens, second_token_line, path)) {
        tokens->token.line = count_line;
        return wb_refuse(tokens,
                         "this direction could be a heading or the start of a move; delete the "
                         "line, or put its distance beside it");
    }
    return WB_OK;
}

enum wb_status mower_read(FILE *stream, const struct wb_context *context, struct mower_move **moves,
                          size_t *count, struct wb_reading *reading)
{
    struct growing_path path = {0};
    struct wb_tokens tokens;
    enum wb_status status = wb_tokens_open(&tokens, stream, context, reading);
    if (status == WB_OK) {
        wb_skip_title(&tokens, is_data);
        status = read_path(&tokens, context, &path);
    }
    status = wb_tokens_close(&tokens, context, status);
    if (status != WB_OK) {
        wb_release(context, path.moves);
        path = (struct growing_path){0};
    }
    *moves = path.moves;
    *count = path.count;
    return status;
}
