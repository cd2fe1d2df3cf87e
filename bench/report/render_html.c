/* One page that needs no other file and no network. */
#include "report/views.h"

static const char *const tone_classes[] = {
    [TONE_PLAIN] = "",         [TONE_STRONG] = " class=strong", [TONE_GOOD] = " class=good",
    [TONE_BAD] = " class=bad", [TONE_FAINT] = " class=faint",
};

static void add_plain(struct text *out, const char *string)
{
    text_add_escaped(out, string, "&<>\"",
                     (const char *const[]){"&amp;", "&lt;", "&gt;", "&quot;"});
}

static void add_element(struct text *out, const char *tag, const char *attributes,
                        const char *content)
{
    text_add(out, "<%s%s>", tag, attributes);
    add_plain(out, content);
    text_add(out, "</%s>", tag);
}

static void add_table(struct text *out, const struct block *table)
{
    const size_t columns = strlen(table->text);
    text_add(out, "<div class=wide><table class=\"");
    for (size_t column = 0; column < columns; column++) {
        if (table->text[column] == 'r')
            text_add(out, " right%zu", column + 1);
    }
    text_add(out, "\">");
    for (size_t row = 0; row < table->entry_count; row += columns) {
        text_add(out, "\n<tr>");
        for (size_t column = 0; column < columns; column++) {
            const struct entry *const entry = &table->entries[row + column];
            /* A phone shows each entry under its heading, and no columns. */
            struct text attributes = {.pool = out->pool};
            text_add(&attributes, "%s data-heading=\"", tone_classes[entry->tone]);
            add_plain(&attributes, table->entries[column].text);
            text_add(&attributes, "\"");
            add_element(out, row ? "td" : "th", attributes.at, entry->text);
        }
    }
    text_add(out, "</table></div>");
}

/* The picture is part of the page, so that its lines and cells answer to the pointer. gnuplot gives
 * them the same ids in every picture, and so those become classes. */
static void add_figure(struct text *out, const struct block *figure)
{
    const char *const start = strstr(figure->svg, "<svg");
    const char *const svg = replaced(out->pool, start ? start : "", "<g id=", "<g class=");
    text_add(out, "<figure role=img aria-label=\"");
    add_plain(out, figure->text);
    text_add(out, "\">%s</figure>", replaced(out->pool, svg, "<title>Gnuplot</title>", ""));
}

static void add_contents(struct text *out, const struct document *document)
{
    text_add(out, "\n<nav>");
    for (size_t i = 0; i < document->count; i++) {
        const char *const heading = document->blocks[i].text;
        if (document->blocks[i].kind == BLOCK_HEADING)
            add_element(out, "a", pool_format(out->pool, " href=#part%zu", i),
                        pool_format(out->pool, "%.*s", (int)strcspn(heading, ":"), heading));
    }
    text_add(out, "</nav>");
}

static void add_block(struct text *out, const struct document *document, size_t index)
{
    static const char *const tags[] = {
        [BLOCK_TITLE] = "h1",    [BLOCK_HEADING] = "h2", [BLOCK_SUBHEADING] = "h3",
        [BLOCK_PARAGRAPH] = "p", [BLOCK_ITEM] = "li",    [BLOCK_COMMAND] = "pre",
        [BLOCK_FOLD] = "summary"};
    const struct block *const block = &document->blocks[index];
    if (block->kind == BLOCK_TABLE)
        add_table(out, block);
    else if (block->kind == BLOCK_FIGURE)
        add_figure(out, block);
    else if (block->kind == BLOCK_FOLD_END)
        text_add(out, "</details>");
    else if (block->kind == BLOCK_HEADING)
        add_element(out, tags[block->kind], pool_format(out->pool, " id=part%zu", index),
                    block->text);
    else
        add_element(out, tags[block->kind], tone_classes[block->tone], block->text);
    if (block->kind == BLOCK_TITLE)
        add_contents(out, document);
}

void render_html(struct text *out, const struct document *document)
{
    text_add(out,
             "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n<meta name=viewport "
             "content=\"width=device-width, initial-scale=1\">\n"
             "<meta http-equiv=Content-Security-Policy "
             "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
             "<title>walkbench results</title>\n<style>\n%s</style>\n<main>\n<section>\n",
             embedded_content(style_sheets, "page.css"));
    for (size_t i = 0; i < document->count; i++) {
        const struct block *const block = &document->blocks[i];
        const bool follows_item = i > 0 && block[-1].kind == BLOCK_ITEM;
        const bool item_follows = i + 1 < document->count && block[1].kind == BLOCK_ITEM;
        if (block->kind == BLOCK_HEADING)
            text_add(out, "</section>\n<section>\n");
        else if (block->kind == BLOCK_FOLD)
            text_add(out, "<details>");
        else if (block->kind == BLOCK_ITEM && !follows_item)
            text_add(out, "<ul>");
        add_block(out, document, i);
        if (block->kind == BLOCK_ITEM && !item_follows)
            text_add(out, "</ul>");
        text_add(out, "\n");
    }
    text_add(out, "</section>\n</main>\n</html>\n");
}
