/* The one tokenizer behind both readers. README.md lists what it accepts. */
#ifndef WB_CORE_TOKENS_H
#define WB_CORE_TOKENS_H

#include "core/source.h"

enum wb_token_kind {
    WB_TOKEN_END,
    WB_TOKEN_NUMBER, /* digits only */
    WB_TOKEN_WORD,
    WB_TOKEN_BINARY, /* a control character: the input is not text */
};

enum { WB_QUOTED_LENGTH = 24 }; /* the most characters that a message repeats */

struct wb_token {
    enum wb_token_kind kind;
    uint64_t line;
    uint64_t value;      /* of a number; UINT64_MAX if it is that or more */
    const wchar_t *text; /* valid until the next token is read */
    size_t length;
};

/* Text at the top that would be a title, were it not for the data in it. All zeros: none. */
struct wb_false_title {
    uint64_t data_line;
    wchar_t data[WB_QUOTED_LENGTH + 1]; /* the first of it */
    uint64_t line_after;                /* which holds numbers alone */
};

struct wb_tokens {
    struct wb_source source;
    struct wb_token token;
    struct wb_reading *reading;
    struct wb_false_title false_title;
    uint64_t line;
    bool quoted; /* inside a quoted cell */
    bool joined; /* inside a word such as N10E2 */
};

/* There is no current token yet. Call wb_tokens_close whatever it returns. */
enum wb_status wb_tokens_open(struct wb_tokens *tokens, FILE *stream,
                              const struct wb_context *context, struct wb_reading *reading);

/* Returns `status`, unless a read failed: that explains whatever followed from it. */
enum wb_status wb_tokens_close(struct wb_tokens *tokens, const struct wb_context *context,
                               enum wb_status status);

void wb_tokens_next(struct wb_tokens *tokens);

/* Whether the token is the s of a word such as "John's". `start` is where the text begins. */
bool wb_token_is_suffix(const struct wb_token *token, const wchar_t *start);

/* Whether the token is a number in any spelling, such as -1 or 2.5. */
bool wb_token_is_numeric(const struct wb_token *token);

#endif
