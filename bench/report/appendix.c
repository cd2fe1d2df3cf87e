#include "report/appendix.h"

static const char *show_scalar(struct pool *pool, const json_t *value)
{
    if (json_is_integer(value))
        return pool_format(pool, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    return printable(pool, json_is_string(value) ? json_string_value(value) : "");
}

static const char *show_value(struct pool *pool, json_t *value)
{
    struct text list = {.pool = pool};
    const char *key = NULL;
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach (value, i, item) {
        text_add(&list, "%s%s", i ? ", " : "", show_scalar(pool, item));
    }
    json_object_foreach (value, key, item) {
        if (*show_scalar(pool, item))
            text_add(&list, "%s%s %s", list.length ? ", " : "", printable(pool, key),
                     show_scalar(pool, item));
    }
    return list.length ? list.at : show_scalar(pool, value);
}

static void add_machine(struct document *document, json_t *description)
{
    static const char *const facts[][3] = {{"started", NULL, "started"},
                                           {"processor", "machine", "cpu"},
                                           {"cores", "machine", "cores"},
                                           {"caches", "machine", "caches"},
                                           {"huge pages", "machine", "huge_pages"},
                                           {"walkbench", "build", "version"},
                                           {"commit", "build", "commit"},
                                           {"compiler", "build", "compiler"},
                                           {"flags", "build", "flags"},
                                           {"libraries", "build", "libraries"},
                                           {"allocator", "build", "allocator"},
                                           {"seed", NULL, "seed"}};
    document_table(document, "ll", "what|value");
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        json_t *const parent =
            facts[i][1] ? json_object_get(description, facts[i][1]) : description;
        document_entry(document, TONE_PLAIN, facts[i][0]);
        document_entry(document, TONE_PLAIN,
                       show_value(document->pool, json_object_get(parent, facts[i][2])));
    }
}

void add_appendix(struct document *document, const struct findings *findings)
{
    struct pool *const pool = document->pool;
    document_add(document, BLOCK_HEADING, "Failures");
    add_failures(document, findings);
    if (!findings->failed_cells)
        document_add(document, BLOCK_PARAGRAPH, "No strategy was wrong, crashed or hung.");
    document_add(document, BLOCK_HEADING, "The machine");
    add_machine(document, findings->results->description);

    struct text command = {.pool = pool};
    json_t *word = NULL;
    size_t i = 0;
    text_add(&command, "walkbench");
    json_array_foreach (json_object_get(findings->results->description, "arguments"), i, word) {
        text_add(&command, " %s", shell_word(pool, show_scalar(pool, word)));
    }
    document_add(document, BLOCK_HEADING, "To repeat the run");
    document_add(document, BLOCK_COMMAND, command.at);
}
