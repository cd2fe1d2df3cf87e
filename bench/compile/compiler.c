#include "compile/compiler.h"

#include <fcntl.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wordexp.h>

#include "support/about.h"
#include "support/files.h"
#include "support/process.h"
#include "support/unicode.h"

enum { COMPILER_SECONDS = 300, MAX_COMPILER_OUTPUT = 1 << 28 };

extern const struct embedded_file library_files[], bench_headers[];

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

bool checkout_has_library(struct pool *pool, const struct checkout *checkout)
{
    return access(pool_format(pool, "%s/algorithms/include/walkbench/core.h", checkout->root),
                  F_OK) == 0;
}

/* An absolute path into the working tree must lead into the checkout's state as well. */
static const char *in_checkout(const struct compiler *compiler, const char *word)
{
    const struct checkout *const checkout = compiler->checkout;
    const char *const found = checkout ? strstr(word, checkout->top) : NULL;
    const char *const rest = found ? found + strlen(checkout->top) : NULL;
    if (!rest || (*rest && *rest != '/'))
        return pool_format(compiler->pool, "%s", word);
    return pool_format(compiler->pool, "%.*s%s%s", (int)(found - word), word, checkout->root, rest);
}

/* As a shell would split them, with quotes and wildcards, but running no command. */
static bool split_flags(struct compiler *compiler, struct error *error)
{
    for (size_t f = 0; f < compiler->flags.count; f++) {
        wordexp_t expanded;
        if (wordexp(compiler->flags.at[f], &expanded, WRDE_NOCMD) != 0)
            return FAIL(
                error, EXIT_USAGE,
                "--cflags \"%s\" has an unclosed quote, a command, or one of | & ; < > ( ) { } "
                "outside quotes",
                printable(compiler->pool, compiler->flags.at[f]));
        for (size_t i = 0; i < expanded.we_wordc; i++)
            APPEND(compiler->pool, compiler->words.at, compiler->words.count,
                   in_checkout(compiler, expanded.we_wordv[i]));
        wordfree(&expanded);
    }
    return true;
}

/* A wildcard must match the files of the checkout's state. */
static bool split_flags_in_folder(struct compiler *compiler, struct error *error)
{
    if (!compiler->folder)
        return split_flags(compiler, error);
    if (!make_folders(compiler->folder, error))
        return false;
    const int here = open(".", O_PATH | O_CLOEXEC);
    bool done = here >= 0 && chdir(compiler->folder) == 0;
    if (done)
        done = split_flags(compiler, error);
    else
        (void)fail_on_file(error, "enter", compiler->folder);
    if (here >= 0 && fchdir(here) != 0)
        done = fail_on_file(error, "return to", "the current folder");
    (void)close(here);
    return done;
}

bool compiler_open(struct compiler *compiler, struct error *error)
{
    struct pool *const pool = compiler->pool;
    const struct checkout *const checkout = compiler->checkout;
    if (!compiler->command)
        compiler->command = getenv("CC");
    if (!compiler->command || !compiler->command[strspn(compiler->command, " ")])
        compiler->command = about.compiler_command;
    if (!make_scratch_folder(pool, &compiler->scratch, error))
        return false;
    compiler->folder = checkout ? checkout_path(pool, checkout, ".") : NULL;
    compiler->library = compiler->scratch;
    if (checkout && checkout_has_library(pool, checkout))
        compiler->library = pool_format(pool, "%s/algorithms", checkout->root);
    if (!unpack(compiler, library_files, error) || !unpack(compiler, bench_headers, error))
        return false;
    return split_flags_in_folder(compiler, error);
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

/* The length of the command's first part, such as the "ccache gcc" of "ccache gcc -O0". */
static int program_length(const char *command)
{
    const char *const flags = strstr(command, " -");
    return (int)(flags ? (size_t)(flags - command) : strlen(command));
}

/* The last -O on a command line wins, so the user's flags follow ours. */
static const char *flags_of(const struct compiler *compiler)
{
    return pool_format(compiler->pool, "%s%s", about.flags,
                       compiler->command + program_length(compiler->command));
}

static struct names program_of(const struct compiler *compiler)
{
    struct names command = {0};
    add_words(
        compiler->pool, &command,
        pool_format(compiler->pool, "%.*s", program_length(compiler->command), compiler->command));
    return command;
}

struct build_record compiler_describe(const struct compiler *compiler)
{
    struct pool *const pool = compiler->pool;
    struct names command = program_of(compiler);
    add_words(pool, &command, "--version");
    APPEND(pool, command.at, command.count, NULL);
    const struct process process = {
        .arguments = command.at, .timeout = COMPILER_SECONDS, .max_output = MAX_COMPILER_OUTPUT};
    struct process_result result;
    const char *version = command.at[0];
    if (process_run(&process, pool, &result, &(struct error){0}) && result.output.length > 0)
        version = pool_format(pool, "%.*s", (int)strcspn(result.output.at, "\n"), result.output.at);
    struct text flags = {.pool = pool};
    text_add(&flags, "%s", flags_of(compiler));
    for (size_t i = 0; i < compiler->flags.count; i++)
        text_add(&flags, " %s", compiler->flags.at[i]);
    return (struct build_record){.compiler = printable(pool, version),
                                 .flags = printable(pool, flags.at),
                                 .revision =
                                     compiler->checkout ? compiler->checkout->revision : NULL};
}

/* The file is included from one of ours, which can then point even to a static variable of it. */
static bool write_entry(const struct compiler *compiler, const char *file, const char *ending,
                        struct error *error)
{
    struct pool *const pool = compiler->pool;
    if (!read_file(file, &(struct text){.pool = pool}, error))
        return false;
    char *const folder = getcwd(NULL, 0);
    if (!folder)
        return fail_on_file(error, "find", "the current folder");
    const char *const path = *file == '/' ? file : pool_format(pool, "%s/%s", folder, file);
    free(folder);
    const char *const source = pool_format(
        pool, strchr(path, '"') ? "#include <%s>\n%s" : "#include \"%s\"\n%s", path, ending);
    return write_scratch(compiler, "entry.c", source, error);
}

static struct names command_for(const struct compiler *compiler, const char *flags, bool links)
{
    struct pool *const pool = compiler->pool;
    struct names command = program_of(compiler);
    add_words(pool, &command, flags_of(compiler));
    add_words(pool, &command, flags);
    /* In a problem, a field or a function of the wrong type would only show as a crash. A strategy
     * may be a copy of a built-in one, which needs the private headers. */
    if (compiler->is_for_problem) {
        add_words(pool, &command, "-Werror=int-conversion -Werror=incompatible-pointer-types");
        APPEND(pool, command.at, command.count,
               pool_format(pool, "-I%s/include", compiler->scratch));
    } else {
        APPEND(pool, command.at, command.count,
               pool_format(pool, "-I%s/include", compiler->library));
        APPEND(pool, command.at, command.count, pool_format(pool, "-I%s", compiler->library));
    }
    APPEND(pool, command.at, command.count, scratch_path(compiler, "entry.c"));
    for (size_t i = 0; i < compiler->words.count; i++)
        APPEND(pool, command.at, command.count, compiler->words.at[i]);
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
    const struct process process = {.arguments = command.at,
                                    .folder = compiler->folder,
                                    .timeout = COMPILER_SECONDS,
                                    .max_output = MAX_COMPILER_OUTPUT};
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
    text_add(source, "%s\n%s", compiler->command, text_string(&result.output));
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
