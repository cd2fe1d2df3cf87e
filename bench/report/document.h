/* A page as a list of blocks, written once and shown as text, Markdown or HTML. */
#pragma once

#include "support/text.h"

enum tone { TONE_PLAIN, TONE_STRONG, TONE_GOOD, TONE_BAD, TONE_FAINT };

struct entry {
    const char *text;
    enum tone tone;
};

enum { MAX_TABLE_COLUMNS = 9 };

/* One column of a table, and what one row has in it. */
struct table_column {
    const char *heading;
    bool right_aligned;
    struct entry entry;
};

/* It ends at the first column with no heading. */
struct table_row {
    struct table_column columns[MAX_TABLE_COLUMNS];
};

LIST_TYPE(table_rows, struct table_row);

void rows_add(struct pool *pool, struct table_rows *rows, struct table_row row);

enum block_kind {
    BLOCK_TITLE,
    BLOCK_HEADING,
    BLOCK_SUBHEADING,
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,
    BLOCK_COMMAND,
    BLOCK_TABLE,  /* its text has an "l" or an "r" for each column */
    BLOCK_FIGURE, /* its text describes the picture */
    BLOCK_FOLD,   /* hides what follows until it is opened */
    BLOCK_FOLD_END,
};

struct block {
    enum block_kind kind;
    const char *text;
    enum tone tone;
    struct entry *entries; /* of a table, row by row, the header first */
    size_t entry_count;
    const char *path, *svg; /* of a figure */
};

struct document {
    struct pool *pool;
    struct block *blocks;
    size_t count;
};

/* The result is good until the next block is added. */
struct block *document_add(struct document *document, enum block_kind kind, const char *text);

/* Adds a block of words, unless there are none. */
PRINTF_LIKE(4)
void add_words(struct document *document, enum block_kind kind, enum tone tone, const char *format,
               ...);

#define add_item(document, ...) add_words(document, BLOCK_ITEM, __VA_ARGS__)
#define add_paragraph(document, ...) add_words(document, BLOCK_PARAGRAPH, __VA_ARGS__)

/* Adds the next cell to the table that was started last. */
void document_entry(struct document *document, enum tone tone, const char *text);

struct table_column left_column(const char *heading, enum tone tone, const char *text);
struct table_column right_column(const char *heading, enum tone tone, const char *text);

/* A whole table, less the columns that are empty in every row. Nothing if it has no rows. */
void document_table(struct document *document, struct table_rows rows);

void render_text(struct text *out, const struct document *document, bool colour);
void render_markdown(struct text *out, const struct document *document);

/* Markdown for a pull request, within GitHub's limit. It leaves in view the opening, up to its
 * first table, and every warning. */
void render_comment(struct text *out, const struct document *document);

void render_html(struct text *out, const struct document *document);
