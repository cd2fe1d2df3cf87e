#include "report/document.h"

#include <ctype.h>
#include <string.h>

static void add_plain(struct text *out, const char *string)
{
    /* What would open a heading or a list is special only at the start. */
    if (*string && strchr("#-+=", *string) && string[1])
        text_add(out, "\\");
    struct text escaped = {.pool = out->pool};
    text_add_escaped(&escaped, string, "\\`*_[]|~$&<>",
                     (const char *const[]){"\\\\", "\\`", "\\*", "\\_", "\\[", "\\]", "\\|", "\\~",
                                           "\\$", "&amp;", "&lt;", "&gt;"});
    /* A code host would turn "@name" or "#12" into a link, and notify someone. */
    for (const char *at = text_string(&escaped); *at; at++) {
        const bool starts_link = strchr("@#", *at) && isalnum((uint8_t)at[1]) &&
                                 (at == escaped.at || !isalnum((uint8_t)at[-1]));
        text_add_bytes(out, at, 1);
        if (starts_link)
            text_add(out, "<!---->");
    }
}

static void add_toned(struct text *out, const char *string, enum tone tone)
{
    const char *const mark = *string && (tone == TONE_GOOD || tone == TONE_BAD) ? "**" : "";
    text_add(out, "%s", mark);
    add_plain(out, string);
    text_add(out, "%s", mark);
}

static void add_alignment_row(struct text *out, const char *alignment)
{
    for (; *alignment; alignment++)
        text_add(out, *alignment == 'r' ? "|--:" : "|---");
    text_add(out, "|\n");
}

static void add_table(struct text *out, const struct block *table)
{
    const size_t columns = strlen(table->text);
    for (size_t row = 0; row < table->entry_count; row += columns) {
        for (size_t column = 0; column < columns; column++) {
            text_add(out, "| ");
            add_toned(out, table->entries[row + column].text, table->entries[row + column].tone);
            text_add(out, " ");
        }
        text_add(out, "|\n");
        if (row == 0)
            add_alignment_row(out, table->text);
    }
}

static void add_block(struct text *out, const struct block *block)
{
    static const char *const openings[] = {
        [BLOCK_TITLE] = "# ",   [BLOCK_HEADING] = "## ", [BLOCK_SUBHEADING] = "### ",
        [BLOCK_PARAGRAPH] = "", [BLOCK_ITEM] = "- ",     [BLOCK_FIGURE] = "!["};
    if (block->kind == BLOCK_TABLE) {
        add_table(out, block);
    } else if (block->kind == BLOCK_FOLD_END) {
        text_add(out, "</details>\n");
    } else if (block->kind == BLOCK_FOLD) {
        text_add(out, "<details><summary>");
        text_add_escaped(out, block->text, "&<>", (const char *const[]){"&amp;", "&lt;", "&gt;"});
        text_add(out, "</summary>\n");
    } else if (block->kind == BLOCK_COMMAND) {
        text_add(out, "    %s\n", block->text);
    } else {
        text_add(out, "%s", openings[block->kind]);
        add_toned(out, block->text, block->tone);
        if (block->kind == BLOCK_FIGURE)
            text_add(out, "](%s)", block->path);
        text_add(out, "\n");
    }
}

static bool needs_blank_line(enum block_kind before, enum block_kind kind)
{
    if (before == kind)
        return kind != BLOCK_ITEM && kind != BLOCK_FIGURE;
    return before != BLOCK_FOLD_END || kind != BLOCK_FOLD;
}

void render_markdown(struct text *out, const struct document *document)
{
    for (size_t i = 0; i < document->count; i++) {
        const struct block *const block = &document->blocks[i];
        if (i > 0 && needs_blank_line(block[-1].kind, block->kind))
            text_add(out, "\n");
        add_block(out, block);
    }
}
