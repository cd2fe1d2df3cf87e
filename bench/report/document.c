#include "report/document.h"

#include <string.h>

struct block *document_add(struct document *document, enum block_kind kind, const char *text)
{
    const struct block block = {.kind = kind, .text = text};
    APPEND(document->pool, document->blocks, document->count, block);
    return &document->blocks[document->count - 1];
}

void document_table(struct document *document, const char *alignment, const char *header)
{
    document_add(document, BLOCK_TABLE, alignment);
    for (char *rest = pool_format(document->pool, "%s", header), *name = NULL;
         (name = strsep(&rest, "|"));)
        document_entry(document, TONE_PLAIN, name);
}

void document_entry(struct document *document, enum tone tone, const char *text)
{
    struct block *const table = &document->blocks[document->count - 1];
    const struct entry entry = {text, tone};
    APPEND(document->pool, table->entries, table->entry_count, entry);
}
