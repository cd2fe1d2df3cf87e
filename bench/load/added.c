#include "load/added.h"

#include <dlfcn.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "support/build.h"
#include "support/digest.h"
#include "support/files.h"
#include "support/growth.h"
#include "support/process.h"

enum { COMPILER_SECONDS = 300, MAX_COMPILER_OUTPUT = 1 << 20 };

/* Every header of algorithms/, so that a copy of any built-in strategy compiles anywhere. */
extern const struct embedded_file library_headers[];

struct loader {
    struct pool *pool;
    const char *scratch, *file;
    size_t libraries;
    struct error *error;
};

static bool unpack_headers(const struct loader *loader)
{
    for (const struct embedded_file *header = library_headers; header->name; header++) {
        const char *const path = pool_format(loader->pool, "%s/%s", loader->scratch, header->name);
        if (!make_folders(pool_format(loader->pool, "%.*s", (int)(strrchr(path, '/') - path), path),
                          loader->error) ||
            !replace_file(path, header->content, strlen(header->content), loader->error))
            return false;
    }
    return true;
}

/* The name in the last "struct TYPE name =" of `source`, or NULL. */
static const char *find_definition(struct pool *pool, const char *source, const char *type)
{
    regex_t pattern;
    regmatch_t match[3];
    const char *name = NULL;
    const char *const expression = pool_format(
        pool,
        "struct[[:space:]]+%s([[:space:]]+const)?[[:space:]]+([[:alnum:]_]+)[[:space:]]*=", type);
    (void)must(regcomp(&pattern, expression, REG_EXTENDED) == 0 ? &pattern : NULL);
    for (; regexec(&pattern, source, COUNT_OF(match), match, 0) == 0; source += match[0].rm_eo)
        name = pool_format(pool, "%.*s", match[2].rm_eo - match[2].rm_so, source + match[2].rm_so);
    regfree(&pattern);
    return name;
}

static void add_words(struct pool *pool, struct names *command, const char *words)
{
    for (char *rest = pool_format(pool, "%s", words), *word = NULL; (word = strsep(&rest, " "));) {
        if (*word)
            APPEND(pool, command->at, command->count, word);
    }
}

static bool compile(const struct loader *loader, const char *glue, const char *library,
                    bool counting)
{
    struct pool *const pool = loader->pool;
    const char *const chosen = getenv("CC");
    struct names command = {0};
    add_words(pool, &command, chosen && *chosen ? chosen : build.compiler_command);
    add_words(pool, &command, build.flags);
    add_words(pool, &command,
              counting ? "-fsanitize-coverage=trace-pc -fno-sanitize=all -w" : "-Wall");
    /* -Bsymbolic: a copy of a built-in strategy must reach its own definitions, not ours. */
    add_words(pool, &command,
              "-fPIC -shared "
              "-Wl,-Bsymbolic,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--"
              "wrap=free");
    const char *const rest[] = {
        "-I",       loader->scratch,
        "-I",       pool_format(pool, "%s/include", loader->scratch),
        "-include", pool_format(pool, "%s%s", *loader->file == '/' ? "" : "./", loader->file),
        glue,       "-lm",
        "-o",       library,
        NULL};
    for (size_t i = 0; i < COUNT_OF(rest); i++)
        APPEND(pool, command.at, command.count, rest[i]);
    struct process_result result;
    if (!process_run(&(struct process){.arguments = command.at,
                                       .timeout = COMPILER_SECONDS,
                                       .max_output = MAX_COMPILER_OUTPUT},
                     pool, &result, loader->error))
        return loader->error->status != EXIT_INTERRUPTED &&
               FAIL(loader->error, EXIT_FAILED, "%s; --add needs a C compiler, which CC may name",
                    loader->error->message);
    (void)fputs(text_string(&result.errors), stderr);
    return process_succeeded(&result) ||
           FAIL(loader->error, EXIT_USAGE, "%s does not compile", loader->file);
}

/* The library stays loaded for good, and every child inherits it. */
static bool load(struct loader *loader, const char *symbol, bool counting,
                 const struct wb_info **info)
{
    struct pool *const pool = loader->pool;
    const char *const glue = pool_format(pool, "%s/glue.c", loader->scratch);
    const char *const source =
        pool_format(pool, "const struct wb_info *const walkbench_added = &%s.info;\n", symbol);
    const char *const library =
        pool_format(pool, "%s/%zu.so", loader->scratch, loader->libraries++);
    if (!replace_file(glue, source, strlen(source), loader->error) ||
        !compile(loader, glue, library, counting))
        return false;
    void *const handle = dlopen(library, RTLD_NOW);
    const struct wb_info *const *const found = handle ? dlsym(handle, "walkbench_added") : NULL;
    *info = found ? *found : NULL;
    return *info || FAIL(loader->error, EXIT_USAGE, "cannot load %s: %s", loader->file, dlerror());
}

static bool claim_is_valid(const struct operation *operation, struct wb_claim claim)
{
    return (uint32_t)claim.growth < GROWTH_CLASSES && claim.variable &&
           variable_index(operation, claim.variable) < MAX_VARIABLES;
}

static bool validate(const struct loader *loader, const struct operation *operation,
                     const struct wb_info *info)
{
    if (!info->name || !*info->name || strchr(info->name, '#') || !info->summary)
        return FAIL(loader->error, EXIT_USAGE,
                    "%s: its .info needs a .name without \"#\", and a .summary", loader->file);
    struct text variables = {.pool = loader->pool};
    for (size_t i = 0; i < MAX_VARIABLES && operation->variables[i]; i++)
        text_add(&variables, "%s\"%s\"", i ? " or " : "", operation->variables[i]);
    return (claim_is_valid(operation, info->time) && claim_is_valid(operation, info->space)) ||
           FAIL(loader->error, EXIT_USAGE,
                "%s: .time and .space each need a class, such as WB_LINEAR, and the variable %s",
                loader->file, text_string(&variables));
}

/* An edited copy that kept the built-in name goes by the name of its file. */
static const char *name_for(const struct loader *loader, const struct addition *addition)
{
    size_t count = 0;
    const struct strategy *const taken = strategies_of(loader->pool, addition->operation, &count);
    const char *const file = basename(loader->file);
    const int stem = (int)strcspn(file, ".#");
    for (size_t i = 0; i < count; i++) {
        if (stem > 0 && same(taken[i].name, addition->entrant.info->name))
            return printable(loader->pool, pool_format(loader->pool, "%.*s", stem, file));
    }
    return printable(loader->pool, addition->entrant.info->name);
}

static bool add_file(struct loader *loader, struct addition *addition)
{
    struct text source = {.pool = loader->pool};
    if (!read_file(loader->file, &source, loader->error))
        return false;
    const char *symbol = NULL;
    const char *example = NULL;
    for (size_t i = 0; !symbol && (addition->operation = operations[i]); i++) {
        const char *const type = operations[i]->strategy_type;
        symbol = type ? find_definition(loader->pool, text_string(&source), type) : NULL;
        example = example ? example : type;
    }
    if (!symbol)
        return FAIL(loader->error, EXIT_USAGE,
                    "%s defines no strategy, as in \"const struct %s mine = {...};\"; to check a "
                    "whole program, use \"walkbench check --program\"",
                    loader->file, example ? example : "TYPE");
    struct strategy *const entrant = &addition->entrant;
    *entrant = (struct strategy){.role = ROLE_ADDED, .digest = digest_of(source.at, source.length)};
    if (!load(loader, symbol, false, &entrant->info) ||
        !validate(loader, addition->operation, entrant->info))
        return false;
    entrant->name = name_for(loader, addition);
    return load(loader, symbol, true, &entrant->counted);
}

bool load_additions(struct pool *pool, struct names files, struct additions *additions,
                    struct error *error)
{
    struct loader loader = {.pool = pool, .error = error};
    *additions =
        (struct additions){pool_array(pool, files.count, sizeof *additions->at), files.count};
    if (!files.count || !make_scratch_folder(pool, &loader.scratch, error))
        return !files.count;
    bool done = unpack_headers(&loader);
    for (size_t i = 0; done && i < files.count; i++) {
        loader.file = files.at[i];
        done = add_file(&loader, &additions->at[i]);
    }
    remove_scratch_folder(loader.scratch);
    return done;
}
