/* Strategies for a built-in problem that are compiled on the spot: a file of --add, or the library.
 */
#include "load/loader.h"

#include <glob.h>
#include <string.h>

#include "load/operation.h"
#include "problems/inputs.h"
#include "support/digest.h"
#include "support/unicode.h"

enum { MAX_TEXT = 4096 };

/* What a child process found in an added module. Its pointers are no use here, so text is copied.
 */
struct description {
    struct error error;
    bool is_past_the_last; /* of a library's list */
    struct wb_info info;
    char name[MAX_TEXT], summary[MAX_TEXT];
    size_t time_variable, space_variable;
};

/* Sets the operation whose strategy the source defines, and returns that variable's name. */
static const char *find_strategy(struct pool *pool, const struct operation *const *operations,
                                 const char *source, struct added *added)
{
    for (; *operations; operations++) {
        const char *const type = (*operations)->extension->strategy_type;
        const struct names found = type ? find_definitions(pool, source, type) : (struct names){0};
        added->operation = *operations;
        if (found.count > 0)
            return found.at[found.count - 1];
    }
    return NULL;
}

static void describe_strategy(const void *state, void *result)
{
    const struct added *const added = state;
    struct description *const description = result;
    const struct wb_info *const info = module_load_strategy(&added->strategy.code, false);
    if (!info) {
        description->is_past_the_last = added->strategy.code.index > 0;
        if (!description->is_past_the_last)
            error_set(&description->error, EXIT_USAGE, "cannot load it: %s", module_failure());
        return;
    }
    if (!validate_strategy(added->operation, info, &description->error))
        return;
    if (strlen(info->name) >= MAX_TEXT || strlen(info->summary) >= MAX_TEXT) {
        error_set(&description->error, EXIT_USAGE, "its .name and .summary must be under %d bytes",
                  MAX_TEXT);
        return;
    }
    description->info = *info;
    memcpy(description->name, info->name, strlen(info->name));
    memcpy(description->summary, info->summary, strlen(info->summary));
    description->time_variable = variable_index(added->operation, info->time.variable);
    description->space_variable = variable_index(added->operation, info->space.variable);
}

static bool describe(const struct loader *loader, const char *file, struct added *added,
                     struct error *error)
{
    struct description *const found = pool_array(loader->compiler.pool, 1, sizeof *found);
    if (!describe_in_child(loader, file, describe_strategy, added, found, sizeof *found, error))
        return false;
    added->strategy.info = NULL;
    if (found->is_past_the_last)
        return true;
    found->info.name = found->name;
    found->info.summary = found->summary;
    found->info.time.variable = added->operation->extension->variables[found->time_variable];
    found->info.space.variable = added->operation->extension->variables[found->space_variable];
    added->strategy.info = &found->info;
    return true;
}

/* An edited copy that kept the built-in name goes by the name of its file. */
static const char *name_for(struct pool *pool, const char *file, const struct added *added)
{
    const char *name = added->strategy.info->name;
    const int stem = (int)strcspn(basename(file), ".#");
    if (stem > 0 && strategies_find(strategies_of(pool, added->operation), name))
        name = pool_format(pool, "%.*s", stem, basename(file));
    return printable(pool, name);
}

static bool compile(const struct compiler *compiler, const char *file,
                    const struct operation *const *operations, struct added *added,
                    struct error *error)
{
    struct text source = {.pool = compiler->pool};
    if (!compiler_preprocess(compiler, file, &source, error))
        return false;
    const char *const variable = find_strategy(compiler->pool, operations, source.at, added);
    if (!variable)
        return FAIL(
            error, EXIT_USAGE,
            "%s defines no strategy, as in \"const struct mower_strategy mine = {...};\"; a "
            "whole program goes with --program, and a problem of your own with --problem",
            file);
    added->strategy.build = compiler_describe(compiler);
    added->strategy.digest = digest_of(source.at, source.length);
    return compiler_build(compiler, file, variable, &added->strategy.code.added, error);
}

bool load_added(struct loader loader, const char *file, const struct operation *const *operations,
                struct module built_in, struct added *added, struct error *error)
{
    added->strategy =
        (struct strategy){.role = ROLE_ADDED, .code.built_in = built_in, .file = file};
    bool done = compiler_open(&loader.compiler, error);
    if (done)
        done = compile(&loader.compiler, file, operations, added, error);
    compiler_close(&loader.compiler);
    if (!done || !describe(&loader, file, added, error))
        return false;
    if (!added->strategy.info)
        return FAIL(error, EXIT_USAGE, "%s defines no strategy", file);
    added->strategy.name = name_for(loader.compiler.pool, file, added);
    return true;
}

/* The shared core and the operation's own folder, less the tests. They follow the user's flags. */
static void add_library_sources(struct compiler *compiler, const char *folder)
{
    struct pool *const pool = compiler->pool;
    struct text root = {.pool = pool};
    text_add_escaped(&root, compiler->library, "\\*?[{",
                     (const char *const[]){"\\\\", "\\*", "\\?", "\\[", "\\{"});
    glob_t found;
    if (glob(pool_format(pool, "%s/{core,%s,%s/*}/*.c", root.at, folder, folder), GLOB_BRACE, NULL,
             &found) != 0)
        return;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (!strstr(found.gl_pathv[i] + strlen(compiler->library), "/tests/"))
            APPEND(pool, compiler->words.at, compiler->words.count,
                   pool_format(pool, "%s", found.gl_pathv[i]));
    }
    globfree(&found);
}

static bool compile_library(struct compiler *compiler, struct added *added, struct error *error)
{
    struct pool *const pool = compiler->pool;
    const struct wb_problem_extension *const extension = added->operation->extension;
    const char *const header =
        pool_format(pool, "%s/include/walkbench/%s.h", compiler->library, extension->folder);
    struct text source = {.pool = pool};
    add_library_sources(compiler, extension->folder);
    if (!compiler_preprocess(compiler, header, &source, error))
        return false;
    added->strategy.build = compiler_describe(compiler);
    added->strategy.digest = digest_of(source.at, source.length);
    return compiler_build(compiler, header, pool_format(pool, "%s_at", extension->strategy_type),
                          &added->strategy.code.added, error);
}

bool load_library(struct loader loader, const struct operation *operation, struct module built_in,
                  struct strategies *strategies, struct error *error)
{
    struct added next = {
        .operation = operation,
        .strategy = {.role = ROLE_ADDED, .code = {.built_in = built_in, .is_in_list = true}}};
    loader.compiler.flags = (struct names){0}; /* those are for the user's own files */
    bool done = compiler_open(&loader.compiler, error);
    if (done)
        done = compile_library(&loader.compiler, &next, error);
    compiler_close(&loader.compiler);
    if (!done && error->status == EXIT_USAGE)
        return FAIL(error, EXIT_USAGE, "the library does not build");
    for (; done; next.strategy.code.index++) {
        done = describe(&loader, "the library", &next, error);
        if (!done || !next.strategy.info)
            break;
        next.strategy.name = next.strategy.info->name;
        APPEND(loader.compiler.pool, strategies->at, strategies->count, next.strategy);
    }
    return done;
}
