#include "load/compiler.h"

#include <stdlib.h>
#include <string.h>

#include "support/build.h"
#include "support/files.h"
#include "support/names.h"
#include "support/process.h"

enum { COMPILER_SECONDS = 300, MAX_COMPILER_OUTPUT = 1 << 20 };

/* Every header of algorithms/, so that a copy of any built-in strategy compiles anywhere. */
extern const struct embedded_file library_headers[];

static const char *scratch_path(const struct compiler *compiler, const char *name)
{
    return pool_format(compiler->pool, "%s/%s", compiler->scratch, name);
}

static bool write_scratch(const struct compiler *compiler, const char *name, const char *content,
                          struct error *error)
{
    const char *const path = scratch_path(compiler, name);
    const int folder_length = (int)(strrchr(path, '/') - path);
    if (!make_folders(pool_format(compiler->pool, "%.*s", folder_length, path), error))
        return false;
    return replace_file(path, content, strlen(content), error);
}

bool compiler_open(struct compiler *compiler, struct pool *pool, struct error *error)
{
    const char *const chosen = getenv("CC");
    *compiler = (struct compiler){
        .pool = pool,
        .command = pool_format(pool, "%s %s", chosen && *chosen ? chosen : build.compiler_command,
                               build.flags)};
    if (!make_scratch_folder(pool, &compiler->scratch, error))
        return false;
    for (const struct embedded_file *header = library_headers; header->name; header++) {
        if (!write_scratch(compiler, header->name, header->content, error))
            return false;
    }
    return true;
}

void compiler_close(const struct compiler *compiler)
{
    if (compiler->scratch)
        remove_scratch_folder(compiler->scratch);
}

static void add_words(struct pool *pool, struct names *command, const char *words)
{
    char *rest = pool_format(pool, "%s", words);
    while (rest) {
        const char *const word = strsep(&rest, " ");
        if (*word)
            APPEND(pool, command->at, command->count, word);
    }
}

/* Runs the compiler on `file`, and reads what it wrote. */
static bool run_compiler(const struct compiler *compiler, const char *file, const char *flags,
                         struct text *output, struct error *error)
{
    struct pool *const pool = compiler->pool;
    struct names command = {0};
    add_words(pool, &command, compiler->command);
    add_words(pool, &command, flags);
    const char *const rest[] = {"-I",
                                compiler->scratch,
                                "-I",
                                scratch_path(compiler, "include"),
                                "-include",
                                pool_format(pool, "%s%s", *file == '/' ? "" : "./", file),
                                scratch_path(compiler, "ending.c"),
                                "-lm",
                                "-o",
                                scratch_path(compiler, "output"),
                                NULL};
    for (size_t i = 0; i < COUNT_OF(rest); i++)
        APPEND(pool, command.at, command.count, rest[i]);
    const struct process process = {
        .arguments = command.at, .timeout = COMPILER_SECONDS, .max_output = MAX_COMPILER_OUTPUT};
    struct process_result result;
    if (!process_run(&process, pool, &result, error)) {
        if (error->status == EXIT_INTERRUPTED)
            return false;
        return FAIL(error, EXIT_FAILED, "%s; your own code needs a C compiler, which CC may name",
                    error->message);
    }
    (void)fputs(text_string(&result.errors), stderr);
    if (!process_succeeded(&result))
        return FAIL(error, EXIT_USAGE, "%s does not compile", file);
    return read_file(scratch_path(compiler, "output"), output, error);
}

bool compiler_preprocess(const struct compiler *compiler, const char *file, struct text *source,
                         struct error *error)
{
    /* The compiler's own words for a missing file are about its command line. */
    if (!read_file(file, &(struct text){.pool = compiler->pool}, error))
        return false;
    if (!write_scratch(compiler, "ending.c", "", error))
        return false;
    text_add(source, "%s\n", compiler->command);
    return run_compiler(compiler, file, "-E -P -w", source, error);
}

static bool build_once(const struct compiler *compiler, const char *file, const char *flags,
                       int *descriptor, struct error *error)
{
    struct text library = {.pool = compiler->pool};
    /* -Bsymbolic: a copy of a built-in strategy must reach its own definitions, not ours. */
    flags = pool_format(compiler->pool, "%s -fPIC -shared -Wl,-Bsymbolic", flags);
    if (!run_compiler(compiler, file, flags, &library, error))
        return false;
    return module_keep(text_string(&library), library.length, descriptor, error);
}

bool compiler_build(const struct compiler *compiler, const char *file, const char *ending,
                    struct module *module, struct error *error)
{
    if (!write_scratch(compiler, "ending.c", ending, error))
        return false;
    if (!build_once(compiler, file, "-Wall", &module->timed, error))
        return false;
    return build_once(compiler, file, "-fsanitize-coverage=trace-pc -fno-sanitize=all -w",
                      &module->counted, error);
}
