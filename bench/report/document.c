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

void rows_add(struct pool *pool, struct table_rows *rows, struct table_row row)
{
    APPEND(pool, rows->at, rows->count, row);
}

void document_table(struct document *document, struct table_rows rows)
{
    if (rows.count == 0)
        return;
    char *const alignment = pool_array(document->pool, MAX_TABLE_COLUMNS + 1, 1);
    size_t shown[MAX_TABLE_COLUMNS], count = 0;
    document_add(document, BLOCK_TABLE, alignment);
    for (size_t i = 0; i < MAX_TABLE_COLUMNS && rows.at->columns[i].heading; i++) {
        bool is_empty = true;
        FOR_EACH (const struct table_row, row, rows.at, rows.count)
            is_empty &= !*row->columns[i].entry.text;
        if (is_empty)
            continue;
        alignment[count] = rows.at->columns[i].right_aligned ? 'r' : 'l';
        shown[count++] = i;
        document_entry(document, TONE_PLAIN, rows.at->columns[i].heading);
    }
    FOR_EACH (const struct table_row, row, rows.at, rows.count) {
        for (size_t i = 0; i < count; i++)
            document_entry(document, row->columns[shown[i]].entry.tone,
                           row->columns[shown[i]].entry.text);
    }
}
