#include "load/compiler.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/build.h"
#include "support/files.h"
#include "support/process.h"

enum { COMPILER_SECONDS = 300, MAX_COMPILER_OUTPUT = 1 << 28 };

extern const struct embedded_file library_headers[], bench_headers[];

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

static bool unpack(const struct compiler *compiler, const struct embedded_file *headers,
                   struct error *error)
{
    for (; headers->name; headers++) {
        if (!write_scratch(compiler, headers->name, headers->content, error))
            return false;
    }
    return true;
}

bool compiler_open(struct compiler *compiler, struct error *error)
{
    if (!make_scratch_folder(compiler->pool, &compiler->scratch, error))
        return false;
    if (!unpack(compiler, library_headers, error))
        return false;
    return unpack(compiler, bench_headers, error);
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

static const char *compiler_and_flags(struct pool *pool)
{
    const char *const chosen = getenv("CC");
    return pool_format(pool, "%s %s", chosen && *chosen ? chosen : build.compiler_command,
                       build.flags);
}

/* The file is included from one of ours, which can then point even to a static variable of it. */
static bool write_entry(const struct compiler *compiler, const char *file, const char *ending,
                        struct error *error)
{
    if (!read_file(file, &(struct text){.pool = compiler->pool}, error))
        return false;
    char *const folder = getcwd(NULL, 0);
    if (!folder)
        return fail_on_file(error, "find", "the current folder");
    const char *const path =
        *file == '/' ? file : pool_format(compiler->pool, "%s/%s", folder, file);
    free(folder);
    const char *const source =
        pool_format(compiler->pool, strchr(path, '"') ? "#include <%s>\n%s" : "#include \"%s\"\n%s",
                    path, ending);
    return write_scratch(compiler, "entry.c", source, error);
}

static struct names command_for(const struct compiler *compiler, const char *flags, bool links)
{
    struct pool *const pool = compiler->pool;
    struct names command = {0};
    add_words(pool, &command, compiler_and_flags(pool));
    add_words(pool, &command, flags);
    APPEND(pool, command.at, command.count, pool_format(pool, "-I%s/include", compiler->scratch));
    /* In a problem, a field or a function of the wrong type would only show as a crash. A strategy
     * may be a copy of a built-in one, which needs the private headers. */
    if (compiler->is_for_problem)
        add_words(pool, &command, "-Werror=int-conversion -Werror=incompatible-pointer-types");
    else
        APPEND(pool, command.at, command.count, pool_format(pool, "-I%s", compiler->scratch));
    APPEND(pool, command.at, command.count, scratch_path(compiler, "entry.c"));
    for (size_t i = 0; i < compiler->flags.count; i++)
        APPEND(pool, command.at, command.count, compiler->flags.at[i]);
    if (links) {
        /* -Bsymbolic: a copy of a built-in strategy must reach its own definitions, not ours. */
        add_words(pool, &command, "-fPIC -shared -Wl,-Bsymbolic -lm -o");
        APPEND(pool, command.at, command.count, scratch_path(compiler, "module.so"));
    }
    APPEND(pool, command.at, command.count, NULL);
    return command;
}

static bool run_compiler(const struct compiler *compiler, const char *file, struct names command,
                         struct process_result *result, struct error *error)
{
    const struct process process = {
        .arguments = command.at, .timeout = COMPILER_SECONDS, .max_output = MAX_COMPILER_OUTPUT};
    if (!process_run(&process, compiler->pool, result, error)) {
        if (error->status == EXIT_INTERRUPTED)
            return false;
        return FAIL(error, EXIT_FAILED, "%s; your own code needs a C compiler, which CC may name",
                    error->message);
    }
    if (process_succeeded(result))
        return true;
    (void)fputs(text_string(&result->errors), stderr);
    return FAIL(error, EXIT_USAGE, "%s does not compile", file);
}

bool compiler_preprocess(const struct compiler *compiler, const char *file, struct text *source,
                         struct error *error)
{
    struct process_result result;
    if (!write_entry(compiler, file, "", error))
        return false;
    if (!run_compiler(compiler, file, command_for(compiler, "-E -P -w", false), &result, error))
        return false;
    text_add(source, "%s\n%s", compiler_and_flags(compiler->pool), text_string(&result.output));
    return true;
}

struct names find_definitions(struct pool *pool, const char *source, const char *type)
{
    regex_t pattern;
    regmatch_t match[3];
    struct names names = {0};
    const char *const expression = pool_format(
        pool,
        "struct[[:space:]]+%s([[:space:]]+const)?[[:space:]]+([[:alnum:]_]+)[[:space:]]*=", type);
    if (regcomp(&pattern, expression, REG_EXTENDED) != 0)
        (void)must(NULL);
    for (; regexec(&pattern, source, COUNT_OF(match), match, 0) == 0; source += match[0].rm_eo) {
        const char *const name =
            pool_format(pool, "%.*s", match[2].rm_eo - match[2].rm_so, source + match[2].rm_so);
        APPEND(pool, names.at, names.count, name);
    }
    regfree(&pattern);
    return names;
}

static bool build_once(const struct compiler *compiler, const char *file, const char *flags,
                       int *descriptor, struct error *error)
{
    struct process_result result;
    if (!run_compiler(compiler, file, command_for(compiler, flags, true), &result, error))
        return false;
    (void)fputs(text_string(&result.errors), stderr);
    struct text library = {.pool = compiler->pool};
    if (!read_file(scratch_path(compiler, "module.so"), &library, error))
        return false;
    return module_keep(text_string(&library), library.length, descriptor, error);
}

bool compiler_build(const struct compiler *compiler, const char *file, const char *variable,
                    struct module *module, struct error *error)
{
    const char *const ending = pool_format(
        compiler->pool,
        "__attribute__((visibility(\"default\"))) const void *const " ENTRY_SYMBOL " = &%s;\n",
        variable);
    if (!write_entry(compiler, file, ending, error))
        return false;
    if (!build_once(compiler, file, "-Wall", &module->timed, error))
        return false;
    return build_once(compiler, file, "-fsanitize-coverage=trace-pc -fno-sanitize=all -w",
                      &module->counted, error);
}
