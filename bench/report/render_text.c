#include "report/document.h"

#include <string.h>

enum { LINE_WIDTH = 100 };

static const char *const tone_codes[] = {"", "\033[32m", "\033[31m", "\033[2m"};
static const char bold[] = "\033[1m";

static void add_styled(struct text *out, const char *code, const char *string, bool colour)
{
    const bool styled = colour && *code;
    text_add(out, "%s%s%s", styled ? code : "", string, styled ? "\033[0m" : "");
}

static const char *wrapped(struct pool *pool, const char *string, const char *indent)
{
    struct text lines = {.pool = pool};
    size_t column = 0;
    for (char *rest = pool_format(pool, "%s", string), *word = NULL; (word = strsep(&rest, " "));) {
        const bool breaks = column > 0 && column + 1 + display_width(word) > LINE_WIDTH;
        text_add(&lines, "%s%s%s", breaks ? "\n" : column ? " " : "", breaks ? indent : "", word);
        column = (breaks ? strlen(indent) : column + (column > 0)) + display_width(word);
    }
    return text_string(&lines);
}

static void add_table(struct text *out, const struct block *table, bool colour)
{
    const size_t columns = strlen(table->text);
    size_t *const widths = pool_array(out->pool, columns, sizeof *widths);
    for (size_t i = 0, column = 0; i < table->entry_count;
         i++, column = column + 1 < columns ? column + 1 : 0) {
        const size_t width = display_width(table->entries[i].text);
        widths[column] = width > widths[column] ? width : widths[column];
    }
    for (size_t row = 0; row < table->entry_count; row += columns) {
        size_t blanks = 0; /* held back, so that no line ends in spaces */
        for (size_t column = 0; column < columns; column++) {
            const struct entry *const entry = &table->entries[row + column];
            const size_t slack = widths[column] - display_width(entry->text);
            const bool right = table->text[column] == 'r';
            blanks += right ? slack : 0;
            if (*entry->text) {
                text_add(out, "%*s", (int)blanks, "");
                add_styled(out, row ? tone_codes[entry->tone] : bold, entry->text, colour);
                blanks = 0;
            }
            blanks += 2 + (right ? 0 : slack);
        }
        text_add(out, "\n");
    }
}

void render_text(struct text *out, const struct document *document, bool colour)
{
    for (size_t i = 0; i < document->count; i++) {
        const struct block *const block = &document->blocks[i];
        const bool follows_heading = i > 0 && block[-1].kind <= BLOCK_SUBHEADING;
        if (i > 0 && !follows_heading &&
            !(block->kind == BLOCK_ITEM && block[-1].kind == BLOCK_ITEM))
            text_add(out, "\n");
        if (block->kind == BLOCK_TABLE) {
            add_table(out, block, colour);
            continue;
        }
        const char *const lines =
            block->kind == BLOCK_COMMAND
                ? pool_format(out->pool, "    %s", block->text)
                : wrapped(out->pool, block->text, block->kind == BLOCK_ITEM ? "  " : "");
        add_styled(out, block->kind <= BLOCK_SUBHEADING ? bold : tone_codes[block->tone], lines,
                   colour);
        text_add(out, "\n");
    }
}
