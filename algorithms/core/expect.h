/* Says, in a reader's words, why a token is not what the format asks for. */
#ifndef WB_CORE_EXPECT_H
#define WB_CORE_EXPECT_H

#include "core/tokens.h"

/* Records the cause at the current token's line, and returns WB_INVALID. */
__attribute__((format(printf, 2, 3))) enum wb_status wb_refuse(const struct wb_tokens *tokens,
                                                               const char *format, ...);

/* The same, with the current token quoted before `complaint`. */
enum wb_status wb_refuse_token(const struct wb_tokens *tokens, const char *complaint);

/* Explains why the current token is no whole number up to `limit`. `what` names the number. */
enum wb_status wb_refuse_number(const struct wb_tokens *tokens, const char *what, uint64_t limit);

static inline enum wb_status wb_expect_number(const struct wb_tokens *tokens, const char *what,
                                              uint64_t limit)
{
    const bool fits = tokens->token.kind == WB_TOKEN_NUMBER && tokens->token.value <= limit;
    return fits ? WB_OK : wb_refuse_number(tokens, what, limit);
}

#endif
