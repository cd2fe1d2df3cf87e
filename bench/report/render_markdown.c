#include <ctype.h>

#include "report/document.h"

enum { COMMENT_BYTES = 65000 }; /* GitHub refuses one of over 65,536 characters */

/* A code host turns "@name", "#12" and "GH-12" into links, and notifies someone. */
static bool starts_link(const char *start, const char *at)
{
    if (*at == '@')
        return isalnum((uint8_t)at[1]) && (at == start || !isalnum((uint8_t)at[-1]));
    const bool follows_gh = *at == '-' && at - start >= 2 && strncasecmp(at - 2, "GH", 2) == 0;
    return (*at == '#' || follows_gh) && isdigit((uint8_t)at[1]);
}

static void add_plain(struct text *out, const char *string)
{
    /* What would open a heading or a list is special only at the start. */
    if (*string && strchr("#-+=", *string) && string[1])
        text_add(out, "\\");
    struct text escaped = {.pool = out->pool};
    text_add_escaped(&escaped, string, "\\`*_[]|~$&<>",
                     (const char *const[]){"\\\\", "\\`", "\\*", "\\_", "\\[", "\\]", "\\|", "\\~",
                                           "\\$", "&amp;", "&lt;", "&gt;"});
    for (const char *at = text_string(&escaped); *at; at++) {
        text_add_bytes(out, at, 1);
        if (starts_link(escaped.at, at))
            text_add(out, "<!---->");
    }
}

static void add_toned(struct text *out, const char *string, enum tone tone)
{
    const char *const mark = *string && tone != TONE_PLAIN && tone != TONE_FAINT ? "**" : "";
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
        struct text fence = text_of_string(out->pool, "```");
        while (strstr(block->text, fence.at))
            text_add(&fence, "`");
        text_add(out, "%s\n%s\n%s\n", fence.at, block->text, fence.at);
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

/* Leaves out a block that would pass the limit, and returns whether it fitted. */
static bool keep_block(struct document *comment, const struct block *block, size_t *bytes)
{
    struct text rendered = {.pool = comment->pool};
    add_block(&rendered, block);
    if (*bytes + rendered.length >= COMMENT_BYTES)
        return false;
    *bytes += rendered.length + 1;
    APPEND(comment->pool, comment->blocks, comment->count, *block);
    return true;
}

void render_comment(struct text *out, const struct document *document)
{
    const struct block *const blocks = document->blocks;
    size_t end = 0, bytes = 0;
    while (end < document->count && blocks[end].kind != BLOCK_TABLE &&
           blocks[end].kind != BLOCK_PARAGRAPH)
        end++;
    end += end < document->count && (end == 0 || blocks[end].kind == BLOCK_TABLE);
    struct document comment = {.pool = document->pool}, details = comment;
    bool is_whole = true;
    for (size_t i = 0; i < document->count; i++) {
        if (i < end || blocks[i].tone == TONE_BAD)
            is_whole &= keep_block(&comment, &blocks[i], &bytes);
        else
            APPEND(details.pool, details.blocks, details.count, blocks[i]);
    }
    if (details.count > 0) {
        document_add(&comment, BLOCK_FOLD, "Details");
        for (size_t i = 0; is_whole && i < details.count; i++)
            is_whole = keep_block(&comment, &details.blocks[i], &bytes);
        document_add(&comment, BLOCK_FOLD_END, "");
    }
    if (!is_whole)
        add_paragraph(&comment, TONE_BAD,
                      "This was cut short to fit a comment. \"walkbench compare\" prints it all.");
    render_markdown(out, &comment);
}
