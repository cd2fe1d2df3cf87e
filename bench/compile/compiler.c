#include <limits.h>

#include "compile/build.h"
#include "support/process.h"

enum { COMPILER_SECONDS = 300, MAX_COMPILER_OUTPUT = 1 << 28 };

bool compiler_run(const struct compiler *compiler, struct names words, const char *folder,
                  struct text *output, struct text *said, struct error *error)
{
    struct names command = {0};
    names_add_all(compiler->pool, &command, compiler->program);
    names_add_all(compiler->pool, &command, words);
    const struct process process = {
        .arguments = names_ended(compiler->pool, command),
        .environment = WORDS(pool_format(compiler->pool, "TMPDIR=%s", compiler->scratch)),
        .folder = folder,
        .timeout = COMPILER_SECONDS,
        .max_output = MAX_COMPILER_OUTPUT};
    struct process_result result;
    if (!process_run(&process, compiler->pool, &result, error))
        return FAIL(error, error->status, "%s%s", error->message,
                    error->status == EXIT_FAILED
                        ? "; your own code needs a C compiler, which CC may name"
                        : "");
    *output = result.output;
    text_add(said, "%s", text_string(&result.errors));
    return process_succeeded(&result) || FAIL(error, EXIT_USAGE, "%s refused", command.at[0]);
}

/* The file itself, since a link may lead out of a build's own copy. */
static const char *path_from(struct pool *pool, const char *folder, const char *path)
{
    char real[PATH_MAX];
    const char *const whole = *path == '/' ? path : pool_format(pool, "%s/%s", folder, path);
    return pool_format(pool, "%s", realpath(whole, real) ? real : whole);
}

/* `quoted` follows the opening quote of a C string. */
static const char *unquoted(struct pool *pool, const char *quoted)
{
    struct text text = {.pool = pool};
    for (const char *at = quoted; *at && *at != '"'; at++) {
        char byte = *at;
        if (byte == '\\' && strspn(at + 1, "01234567") >= 3) {
            byte = (char)strtol((char[]){at[1], at[2], at[3], 0}, NULL, 8);
            at += 3;
        } else if (byte == '\\' && at[1]) {
            byte = *++at;
        }
        text_add_bytes(&text, &byte, 1);
    }
    return text_string(&text);
}

struct text preprocessed_code(struct pool *pool, const struct text *output, const char *folder,
                              struct names *files)
{
    struct text code = {.pool = pool};
    struct names named = {0};
    for (char *rest = output->at; rest;) {
        const char *const line = strsep(&rest, "\n");
        if (starts_with(line, "# ") && strchr(line, '"')) /* as in: # 12 "file.h" 1 */
            names_add_once(pool, &named, unquoted(pool, strchr(line, '"') + 1));
        else if (line[strspn(line, " \t")])
            text_add(&code, "%s\n", line);
    }
    for (size_t i = 0; i < named.count; i++) {
        if (*named.at[i] != '<' && *basename(named.at[i])) /* not "<built-in>", nor the folder */
            names_add_once(pool, files, path_from(pool, folder, named.at[i]));
    }
    return code;
}

struct names linked_files(struct pool *pool, const struct text *output, const char *folder)
{
    struct names files = {0};
    for (char *rest = output->at; rest;) {
        char *const line = strsep(&rest, "\n");
        char *const member = strstr(line, ".a("); /* as some linkers write it */
        if (member)
            member[2] = '\0';
        const char *const path = path_from(pool, folder, line);
        if (*line && path_exists(path))
            names_add_once(pool, &files, path);
    }
    return files;
}

struct names find_definitions(struct pool *pool, const char *code, const char *type)
{
    return names_matching(pool, code,
                          pool_format(pool, "struct\\s+%s(\\s+const)?\\s+(\\w+)\\s*=", type), 2);
}

/* Builds a tiny program with the flags. */
static bool probe(struct compiler *compiler, const char *flags, struct text *said,
                  struct error *error)
{
    static const char program[] = "#ifdef _OPENMP\n#include <omp.h>\n"
                                  "int main(void) { return omp_get_max_threads(); }\n"
                                  "#else\nint main(void) { return 0; }\n#endif\n";
    struct pool *const pool = compiler->pool;
    const char *const scratch = compiler->scratch;
    struct names words = {0};
    struct text output;
    names_add_words(pool, &words, pool_format(pool, "%s probe.c -lm -Wl,--trace -o probe", flags));
    if (!replace_file(pool_format(pool, "%s/probe.c", scratch), program, strlen(program), error) ||
        !compiler_run(compiler, words, scratch, &output, said, error))
        return false;
    compiler->own_files = linked_files(pool, &output, scratch);
    return true;
}

static bool find_abilities(struct compiler *compiler, struct error *error)
{
    struct pool *const pool = compiler->pool;
    struct text output, said = {.pool = pool};
    if (!compiler_run(compiler, (struct names){(const char *[]){"--version"}, 1}, NULL, &output,
                      &said, error))
        return false;
    compiler->version = printable(pool, first_line(pool, &output));
    compiler->counting = "-fsanitize-coverage=trace-pc";
    if (strstr(compiler->version, "clang")) {
        /* It would skip some blocks, and link a library of its own to count the rest. */
        compiler->counting = "-fsanitize-coverage=trace-pc,no-prune -fno-sanitize-link-runtime";
        names_add(pool, &compiler->program, "-Qunused-arguments"); /* each step gets every flag */
    }
    compiler->openmp = "-fopenmp";
    if (probe(compiler, compiler->openmp, &said, error))
        return true;
    compiler->openmp = "";
    said = (struct text){.pool = pool};
    if (probe(compiler, "", &said, error))
        return true;
    (void)fputs(text_string(&said), stderr);
    return FAIL(error, error->status, "cannot build a C program: %s", error->message);
}

bool compiler_open(struct pool *pool, const char *option, const char *command, const char *scratch,
                   struct compiler *compiler, struct error *error)
{
    struct names words = {0};
    *compiler = (struct compiler){.pool = pool, .scratch = scratch};
    if (!split_words(pool, option, command, &words, error))
        return false;
    for (size_t i = 0; i < words.count; i++) {
        const char *const word = words.at[i];
        if (*word == '-' || compiler->flags.count > 0)
            names_add(pool, &compiler->flags, word);
        else if (strchr(word, '/') && path_exists(word)) /* it will run in other folders */
            names_add(pool, &compiler->program, physical_path(pool, word));
        else
            names_add(pool, &compiler->program, word);
    }
    if (compiler->program.count == 0)
        return FAIL(error, EXIT_USAGE, "%s starts with a compiler, as in 'gcc -O0'", option);
    return find_abilities(compiler, error);
}
