#include "report/document.h"

enum { LINE_WIDTH = 100 };

static const char *const tone_codes[] = {
    [TONE_PLAIN] = "",       [TONE_STRONG] = "\033[1m", [TONE_GOOD] = "\033[32m",
    [TONE_BAD] = "\033[31m", [TONE_FAINT] = "\033[2m",
};

static void add_styled(struct text *out, const char *code, const char *string, bool colour)
{
    if (colour && *code)
        text_add(out, "%s%s\033[0m", code, string);
    else
        text_add(out, "%s", string);
}

static void add_table(struct text *out, const struct block *table, bool colour)
{
    const size_t columns = strlen(table->text);
    size_t *const widths = pool_array(out->pool, columns, sizeof *widths);
    for (size_t row = 0; row < table->entry_count; row += columns) {
        for (size_t column = 0; column < columns; column++) {
            const size_t width = display_width(table->entries[row + column].text);
            if (width > widths[column])
                widths[column] = width;
        }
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
                add_styled(out, tone_codes[row ? entry->tone : TONE_STRONG], entry->text, colour);
                blanks = 0;
            }
            blanks += 2 + (right ? 0 : slack);
        }
        text_add(out, "\n");
    }
}

static bool is_heading(const struct block *block)
{
    return block->kind <= BLOCK_SUBHEADING;
}

static bool needs_blank_line(const struct block *before, const struct block *block)
{
    const bool within_list =
        before->kind == BLOCK_ITEM && (block->kind == BLOCK_ITEM || block->kind == BLOCK_TABLE);
    const bool is_footnote = before->kind == BLOCK_TABLE && block->tone == TONE_FAINT;
    return !is_heading(before) && !within_list && !is_footnote;
}

static const char *lines_of(struct pool *pool, const struct block *block)
{
    if (block->kind == BLOCK_COMMAND)
        return pool_format(pool, "    %s", block->text);
    return wrapped(pool, block->text, LINE_WIDTH, block->kind == BLOCK_ITEM ? "  " : "");
}

void render_text(struct text *out, const struct document *document, bool colour)
{
    for (size_t i = 0; i < document->count; i++) {
        const struct block *const block = &document->blocks[i];
        if (i > 0 && needs_blank_line(&block[-1], block))
            text_add(out, "\n");
        if (block->kind == BLOCK_TABLE) {
            add_table(out, block, colour);
            continue;
        }
        add_styled(out, tone_codes[is_heading(block) ? TONE_STRONG : block->tone],
                   lines_of(out->pool, block), colour);
        text_add(out, "\n");
    }
}
