#include "report/parts.h"
#include "report/phrases.h"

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

static void add_machine(struct document *document, const struct results *results)
{
    json_t *const description = results->description;
    json_t *const machine = json_object_get(description, "machine");
    json_t *const built = json_object_get(description, "build");
    /* These say nothing of code that times itself. */
    json_t *const our_machine = results->operations->times_itself ? NULL : machine;
    json_t *const our_build = results->operations->times_itself ? NULL : built;
    const struct {
        const char *name;
        json_t *value;
    } facts[] = {
        {"started", json_object_get(description, "started")},
        {"processor", json_object_get(machine, "cpu")},
        {"cores", json_object_get(machine, "cores")},
        {"threads, for strategies that use them", json_object_get(our_machine, "threads")},
        {"vector code", json_object_get(our_machine, "vector_code")},
        {"frequency governor", json_object_get(machine, "governor")},
        {"caches", json_object_get(machine, "caches")},
        {"huge pages", json_object_get(machine, "huge_pages")},
        {"walkbench", json_object_get(built, "version")},
        {"walkbench's commit", json_object_get(built, "commit")},
        {"compiler", json_object_get(our_build, "compiler")},
        {"flags", json_object_get(our_build, "flags")},
        {"libraries", json_object_get(our_build, "libraries")},
        {"allocator", json_object_get(our_build, "allocator")},
        {"seed", json_object_get(description, "seed")},
    };
    struct table_rows rows = {0};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        const struct table_row row = {{
            left_column("what", TONE_PLAIN, facts[i].name),
            left_column("value", TONE_PLAIN, show_value(document->pool, facts[i].value)),
        }};
        if (*row.columns[1].entry.text)
            rows_add(document->pool, &rows, row);
    }
    document_table(document, rows);
}

/* Whether any strategy was built in another way than walkbench itself. */
static bool has_own_builds(const struct results *results)
{
    const char *const ours = json_text(json_object_get(results->description, "build"), "compiler");
    for (size_t o = 0; *ours && o < results->operation_count; o++) {
        for (size_t i = 0; i < results->operations[o].strategy_count; i++) {
            const char *const compiler = results->operations[o].strategies[i].made_with.compiler;
            if (compiler && !same(compiler, ours))
                return true;
        }
    }
    return false;
}

static struct table_row build_row(const struct strategy_record *strategy)
{
    const struct made_with *const how = &strategy->made_with;
    return (struct table_row){{
        left_column("strategy", TONE_PLAIN, strategy->name),
        left_column("compiler", TONE_PLAIN, how->compiler ? how->compiler : ""),
        left_column("flags", TONE_PLAIN, how->flags ? how->flags : ""),
        left_column("revision", TONE_PLAIN, how->revision ? how->revision : "the working tree"),
    }};
}

static void add_builds(struct document *document, const struct results *results)
{
    document_add(document, BLOCK_HEADING, "The builds");
    struct table_rows rows = {0};
    for (size_t o = 0; o < results->operation_count; o++) {
        for (size_t i = 0; i < results->operations[o].strategy_count; i++)
            rows_add(document->pool, &rows, build_row(&results->operations[o].strategies[i]));
    }
    document_table(document, rows);
}

void add_appendix(struct document *document, const struct findings *findings)
{
    document_add(document, BLOCK_HEADING, "The machine");
    add_machine(document, findings->results);
    if (has_own_builds(findings->results))
        add_builds(document, findings->results);
    document_add(document, BLOCK_HEADING, "To repeat the run");
    document_add(document, BLOCK_COMMAND, command_for_run(document->pool, findings->results));
}
