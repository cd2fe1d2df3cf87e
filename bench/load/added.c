#include "load/added.h"

#include <dlfcn.h>
#include <regex.h>
#include <string.h>
#include <unistd.h>

#include "load/compiler.h"
#include "load/validate.h"
#include "problems/inputs.h"
#include "support/child.h"
#include "support/digest.h"
#include "support/interrupt.h"

enum { MAX_TEXT = 4096 };

/* What a child process found in an added module. Its pointers are no use here, so text is copied.
 */
struct description {
    struct error error;
    struct wb_info info;
    char name[MAX_TEXT], summary[MAX_TEXT];
    size_t time_variable, space_variable;
};

/* The name in the last "struct TYPE name =" of `source`, or NULL. */
static const char *find_definition(struct pool *pool, const char *source, const char *type)
{
    regex_t pattern;
    regmatch_t match[3];
    const char *name = NULL;
    const char *const expression = pool_format(
        pool,
        "struct[[:space:]]+%s([[:space:]]+const)?[[:space:]]+([[:alnum:]_]+)[[:space:]]*=", type);
    if (regcomp(&pattern, expression, REG_EXTENDED) != 0)
        return must(NULL);
    for (; regexec(&pattern, source, COUNT_OF(match), match, 0) == 0; source += match[0].rm_eo)
        name = pool_format(pool, "%.*s", match[2].rm_eo - match[2].rm_so, source + match[2].rm_so);
    regfree(&pattern);
    return name;
}

/* Sets the operation whose strategy the source defines, and returns that variable's name. */
static const char *find_strategy(const struct loader *loader, const char *source,
                                 struct added *added)
{
    for (const struct operation *const *at = loader->operations; *at; at++) {
        const char *const type = (*at)->strategy_type;
        const char *const symbol = type ? find_definition(loader->pool, source, type) : NULL;
        added->operation = *at;
        if (symbol)
            return symbol;
    }
    return NULL;
}

static void describe_in_child(const void *state, void *result)
{
    const struct added *const added = state;
    struct description *const description = result;
    (void)dup2(STDERR_FILENO, STDOUT_FILENO); /* what a constructor prints is no result */
    const struct wb_info *const info = code_load(&added->strategy.code, false);
    if (!info) {
        const char *const cause = dlerror();
        const char *const after_path = cause ? strstr(cause, ": ") : NULL;
        error_set(&description->error, EXIT_USAGE, "cannot load it%s",
                  after_path ? after_path : "");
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
    struct description *const found = pool_array(loader->pool, 1, sizeof *found);
    struct child_call call = {.function = describe_in_child,
                              .state = added,
                              .result = found,
                              .result_bytes = sizeof *found,
                              .timeout = loader->timeout};
    const enum child_end end = child_call(&call);
    if (!not_interrupted(error))
        return false;
    if (end != CHILD_RETURNED)
        return FAIL(error, EXIT_USAGE, "%s fails as it is loaded, before any call: %s", file,
                    call.cause);
    if (found->error.status != EXIT_DONE)
        return FAIL(error, EXIT_USAGE, "%s: %s", file, found->error.message);
    found->info.name = found->name;
    found->info.summary = found->summary;
    found->info.time.variable = added->operation->variables[found->time_variable];
    found->info.space.variable = added->operation->variables[found->space_variable];
    added->strategy.info = &found->info;
    return true;
}

/* An edited copy that kept the built-in name goes by the name of its file. */
static const char *name_for(struct pool *pool, const char *file, const struct added *added)
{
    const char *name = added->strategy.info->name;
    const int stem = (int)strcspn(basename(file), ".#");
    if (stem > 0 && strategies_find(built_in_strategies(pool, added->operation), name))
        name = pool_format(pool, "%.*s", stem, basename(file));
    return printable(pool, name);
}

static bool add_file(const struct loader *loader, const struct compiler *compiler, const char *file,
                     struct added *added, struct error *error)
{
    struct text source = {.pool = loader->pool};
    if (!compiler_preprocess(compiler, file, &source, error))
        return false;
    const char *const symbol = find_strategy(loader, text_string(&source), added);
    if (!symbol)
        return FAIL(error, EXIT_USAGE,
                    "%s defines no strategy, as in \"const struct mower_strategy mine = {...};\"; "
                    "to check a whole program, use \"walkbench check --program\"",
                    file);
    added->strategy = (struct strategy){.role = ROLE_ADDED,
                                        .code.built_in = loader->built_in,
                                        .digest = digest_of(source.at, source.length)};
    const char *const ending = pool_format(
        loader->pool, "const struct wb_info *const " ADDED_SYMBOL " = &%s.info;\n", symbol);
    if (!compiler_build(compiler, file, ending, &added->strategy.code.added, error))
        return false;
    if (!describe(loader, file, added, error))
        return false;
    added->strategy.name = name_for(loader->pool, file, added);
    return true;
}

bool load_added(const struct loader *loader, struct names files, struct added *added,
                struct error *error)
{
    if (files.count == 0)
        return true;
    struct compiler compiler;
    bool done = compiler_open(&compiler, loader->pool, error);
    for (size_t i = 0; done && i < files.count; i++)
        done = add_file(loader, &compiler, files.at[i], &added[i], error);
    compiler_close(&compiler);
    return done;
}
