/* Text above the data is a title, unless it holds data itself. README.md has the rule. */
#ifndef WB_CORE_TITLE_H
#define WB_CORE_TITLE_H

#include "core/tokens.h"

/* Whether two tokens that follow each other on a line are data. `second` is NULL if `first` is
 * alone on its line. */
typedef bool wb_data_test(const struct wb_token *first, const struct wb_token *second);

/* Moves past a title, if there is one, and reads the first token. */
void wb_skip_title(struct wb_tokens *tokens, wb_data_test *is_data);

#endif
