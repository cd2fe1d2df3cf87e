/* The problems of --problem. */
#include "load/loader.h"

#include <string.h>

#include "load/operation.h"
#include "support/digest.h"
#include "support/unicode.h"

enum { MAX_TEXT = 1 << 16 };

/* A copy of the problem that a child process found in the module. */
struct description {
    struct error error;
    struct wb_problem problem;
    char text[MAX_TEXT]; /* its strings, one after another */
};

struct strings {
    const char ***at;
    size_t count;
};

/* Every field that holds a string, in one order for the child and the parent. */
static struct strings strings_of(struct pool *pool, struct wb_problem *problem)
{
    struct strings strings = {0};
    APPEND(pool, strings.at, strings.count, &problem->name);
    APPEND(pool, strings.at, strings.count, &problem->summary);
    for (size_t i = 0; i < WB_LIST_LENGTH; i++) {
        APPEND(pool, strings.at, strings.count, &problem->strategies[i].name);
        APPEND(pool, strings.at, strings.count, &problem->strategies[i].summary);
        APPEND(pool, strings.at, strings.count, &problem->strategies[i].claim);
        APPEND(pool, strings.at, strings.count, &problem->workloads[i].name);
        APPEND(pool, strings.at, strings.count, &problem->workloads[i].summary);
    }
    return strings;
}

static void describe_problem(const void *module, void *result)
{
    struct description *const description = result;
    const struct wb_problem *const problem =
        module_load_problem(*(const struct module *)module, false);
    if (!problem) {
        error_set(&description->error, EXIT_USAGE,
                  "cannot load it: %s; --cflags passes further source files and libraries",
                  module_failure());
        return;
    }
    description->problem = *problem;
    struct pool pool = {0};
    const struct strings strings = strings_of(&pool, &description->problem);
    size_t used = 0;
    for (size_t i = 0; i < strings.count; i++) {
        const char *const string = *strings.at[i];
        const size_t bytes = string ? strlen(string) + 1 : 0;
        if (used + bytes > MAX_TEXT) {
            error_set(&description->error, EXIT_USAGE, "its names and summaries are over %d bytes",
                      MAX_TEXT);
            break;
        }
        if (string)
            memcpy(description->text + used, string, bytes);
        used += bytes;
    }
    pool_free(&pool);
}

static struct operation *read_description(struct pool *pool, struct description *description,
                                          struct error *error)
{
    if (description->problem.extension) {
        error_set(error, EXIT_USAGE, ".extension is only for walkbench's own problems");
        return NULL;
    }
    const struct strings strings = strings_of(pool, &description->problem);
    const char *next = description->text;
    for (size_t i = 0; i < strings.count; i++) {
        if (*strings.at[i]) {
            *strings.at[i] = printable(pool, next);
            next += strlen(next) + 1;
        }
    }
    return operation_load(pool, &description->problem, error);
}

static bool compile(const struct compiler *compiler, struct source *source, struct error *error)
{
    struct text text = {.pool = compiler->pool};
    if (!compiler_preprocess(compiler, source->file, &text, error))
        return false;
    const struct names found = find_definitions(compiler->pool, text.at, "wb_problem");
    if (found.count != 1)
        return FAIL(error, EXIT_USAGE,
                    "%s must define one problem, as in \"const struct wb_problem mine = {...};\", "
                    "but it has %zu",
                    source->file, found.count);
    source->build = compiler_describe(compiler);
    source->digest = digest_of(text.at, text.length);
    return compiler_build(compiler, source->file, found.at[0], &source->module, error);
}

const struct operation *load_problem(struct loader loader, const char *file, struct error *error)
{
    struct pool *const pool = loader.compiler.pool;
    struct source source = {.file = file};
    struct text flags = {.pool = pool};
    loader.compiler.is_for_problem = true;
    for (size_t i = 0; i < loader.compiler.flags.count; i++)
        text_add(&flags, "%s%s", i ? " " : "", loader.compiler.flags.at[i]);
    source.flags = flags.at;
    bool done = compiler_open(&loader.compiler, error);
    if (done)
        done = compile(&loader.compiler, &source, error);
    compiler_close(&loader.compiler);
    struct description *const found = pool_array(pool, 1, sizeof *found);
    if (!done || !describe_in_child(&loader, file, describe_problem, &source.module, found,
                                    sizeof *found, error))
        return NULL;
    struct operation *const operation = read_description(pool, found, error);
    if (!operation) {
        error_set(error, EXIT_USAGE, "%s: %s", file, error->message);
        return NULL;
    }
    operation->source = source;
    return operation;
}
