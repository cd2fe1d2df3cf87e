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
    json_t *const machine = json_object_get(description, "machine");
    json_t *const build = json_object_get(description, "build");
    const struct {
        const char *name;
        json_t *value;
    } facts[] = {
        {"started", json_object_get(description, "started")},
        {"processor", json_object_get(machine, "cpu")},
        {"cores", json_object_get(machine, "cores")},
        {"caches", json_object_get(machine, "caches")},
        {"huge pages", json_object_get(machine, "huge_pages")},
        {"walkbench", json_object_get(build, "version")},
        {"commit", json_object_get(build, "commit")},
        {"compiler", json_object_get(build, "compiler")},
        {"flags", json_object_get(build, "flags")},
        {"libraries", json_object_get(build, "libraries")},
        {"allocator", json_object_get(build, "allocator")},
        {"seed", json_object_get(description, "seed")},
    };
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        const struct table_row row = {{
            left_column("what", TONE_PLAIN, facts[i].name),
            left_column("value", TONE_PLAIN, show_value(document->pool, facts[i].value)),
        }};
        if (i == 0)
            document_headings(document, row);
        document_row(document, row);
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
