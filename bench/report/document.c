#include "report/document.h"

struct block *document_add(struct document *document, enum block_kind kind, const char *text)
{
    const struct block block = {.kind = kind, .text = text};
    APPEND(document->pool, document->blocks, document->count, block);
    return &document->blocks[document->count - 1];
}

void add_words(struct document *document, enum block_kind kind, enum tone tone, const char *format,
               ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *const text = pool_format_list(document->pool, format, arguments);
    va_end(arguments);
    if (*text)
        document_add(document, kind, text)->tone = tone;
}

void document_entry(struct document *document, enum tone tone, const char *text)
{
    struct block *const table = &document->blocks[document->count - 1];
    const struct entry entry = {.text = text, .tone = tone};
    APPEND(document->pool, table->entries, table->entry_count, entry);
}

struct table_column left_column(const char *heading, enum tone tone, const char *text)
{
    return (struct table_column){.heading = heading, .entry = {.text = text, .tone = tone}};
}

struct table_column right_column(const char *heading, enum tone tone, const char *text)
{
    struct table_column column = left_column(heading, tone, text);
    column.right_aligned = true;
    return column;
}

void document_headings(struct document *document, struct table_row row)
{
    char *const alignment = pool_array(document->pool, MAX_TABLE_COLUMNS + 1, 1);
    document_add(document, BLOCK_TABLE, alignment);
    for (size_t i = 0; i < MAX_TABLE_COLUMNS && row.columns[i].heading; i++) {
        alignment[i] = row.columns[i].right_aligned ? 'r' : 'l';
        document_entry(document, TONE_PLAIN, row.columns[i].heading);
    }
}

void document_row(struct document *document, struct table_row row)
{
    for (size_t i = 0; i < MAX_TABLE_COLUMNS && row.columns[i].heading; i++)
        document_entry(document, row.columns[i].entry.tone, row.columns[i].entry.text);
}

void document_table(struct document *document, struct table_row *rows, size_t count)
{
    size_t kept = 0;
    for (size_t column = 0;
         count > 0 && column < MAX_TABLE_COLUMNS && rows->columns[column].heading; column++) {
        bool is_empty = true;
        for (size_t row = 0; row < count; row++) {
            is_empty &= !*rows[row].columns[column].entry.text;
            rows[row].columns[kept] = rows[row].columns[column];
        }
        kept += !is_empty;
    }
    for (size_t row = 0; row < count; row++) {
        if (kept < MAX_TABLE_COLUMNS)
            rows[row].columns[kept].heading = NULL;
        if (row == 0)
            document_headings(document, rows[row]);
        document_row(document, rows[row]);
    }
}
