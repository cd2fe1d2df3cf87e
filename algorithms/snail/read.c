#include <walkbench/snail.h>

#include <inttypes.h>

#include "core/expect.h"
#include "core/title.h"
#include "snail/geometry.h"

/* A valid N and M. */
static bool is_data(const struct wb_token *first, const struct wb_token *second)
{
    if (!second || first->kind != WB_TOKEN_NUMBER || second->kind != WB_TOKEN_NUMBER ||
        first->value > SNAIL_MAX_SIDE)
        return false;
    return snail_is_valid(&(struct snail_query){(uint32_t)first->value, second->value},
                          SNAIL_MAX_SIDE);
}

static enum wb_status read_query(struct wb_tokens *tokens, uint32_t max_side,
                                 struct snail_query *query)
{
    const struct wb_token *const token = &tokens->token;
    if (token->kind == WB_TOKEN_END)
        return wb_refuse(tokens, "the input is empty; expected N and M");
    if (wb_expect_number(tokens, "N", SNAIL_MAX_SIDE) != WB_OK)
        return WB_INVALID;
    if (token->value > max_side)
        return wb_refuse(tokens,
                         "N = %" PRIu64 " is over the limit of %" PRIu32
                         " for a table; snail-locate gives the position alone",
                         token->value, max_side);
    if (token->value % 2 == 0)
        return wb_refuse(tokens, "N must be odd, and %" PRIu64 " is even", token->value);
    query->side = (uint32_t)token->value;

    wb_tokens_next(tokens);
    const uint64_t cells = (uint64_t)query->side * query->side;
    if (wb_expect_number(tokens, "M", UINT64_MAX) != WB_OK)
        return WB_INVALID;
    if (token->value < 1 || token->value > cells)
        return wb_refuse(tokens, "M must lie between 1 and %" PRIu64 ", which is N * N", cells);
    query->target = token->value;

    wb_tokens_next(tokens);
    if (token->kind != WB_TOKEN_END)
        return wb_refuse_token(tokens, "follows N and M; the input is those two numbers alone");
    return WB_OK;
}

enum wb_status snail_read(FILE *stream, const struct wb_context *context, uint32_t max_side,
                          struct snail_query *query, struct wb_reading *reading)
{
    struct wb_tokens tokens;
    enum wb_status status = wb_tokens_open(&tokens, stream, context, reading);
    if (status == WB_OK) {
        wb_skip_title(&tokens, is_data);
        status = read_query(&tokens, max_side, query);
    }
    return wb_tokens_close(&tokens, context, status);
}
