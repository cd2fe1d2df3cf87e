#include "compile/languages.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/digest.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/process.h"

enum { COMPILER_SECONDS = 300 };

/* Shell commands, in which {source}, {out} (a new folder) and {class} are filled in. */
static const struct language {
    const char *extensions, *compile, *run;
} languages[] = {
    {".c", "${CC:-cc} -O2 -DONLINE_JUDGE -o {out}/main {source} -lm", "{out}/main"},
    {".cc .cpp .cxx", "${CXX:-c++} -O2 -std=gnu++20 -DONLINE_JUDGE -o {out}/main {source}",
     "{out}/main"},
    {".java", "cp {source} {out}/{class}.java && javac -encoding UTF-8 -d {out} {out}/{class}.java",
     "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp {out} "
     "{package}{class}"},
    {".py", "python3 -X pycache_prefix={out} -m py_compile {source}", "python3 -B {source}"},
    {".rs", "rustc -O --edition 2021 --crate-name main -o {out}/main {source}", "{out}/main"},
    {".go", "go build -o {out}/main {source}", "{out}/main"},
    {".js .mjs", "node --check {source}", "node --stack-size=65500 {source}"},
};

static const struct language *language_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        if (has_extension(path, languages[i].extensions))
            return &languages[i];
    }
    return NULL;
}

/* Whatever the file is called: the public class at the margin, or else the last before `main`. */
static const char *java_class(struct pool *pool, const char *code)
{
    struct names found =
        names_matching(pool, code, "(^|[\n;])public\\s+(final\\s+)?class\\s+(\\w+)", 3);
    const char *const start = strstr(code, "void main");
    if (found.count == 0 && start)
        found = names_matching(pool, pool_format(pool, "%.*s", (int)(start - code), code),
                               "(^|[\n;])(final\\s+)?class\\s+(\\w+)", 3);
    return found.count > 0 ? found.at[found.count - 1] : "Main";
}

static const char *filled_in(struct pool *pool, const char *form, const char *source,
                             const char *out, const char *code)
{
    const struct names package =
        names_matching(pool, code, "(^|\n)package\\s+([[:alnum:]_.]+)\\s*;", 2);
    form = replaced(pool, form, "{package}",
                    package.count ? pool_format(pool, "%s.", *package.at) : "");
    form = replaced(pool, form, "{class}", java_class(pool, code));
    return replaced(pool, replaced(pool, form, "{out}", shell_word(pool, out)), "{source}",
                    shell_word(pool, source));
}

static bool compile(struct pool *pool, const char *file, struct runnable *runnable,
                    struct error *error)
{
    const struct language *const language = language_of(file);
    const char *const source = physical_path(pool, file), *out = NULL;
    struct text code = {.pool = pool};
    if (!read_file(file, &code, error) || !make_scratch_folder(pool, &out, error))
        return false;
    const char *const line = filled_in(pool, language->compile, source, out, text_string(&code));
    const struct process process = {
        .arguments =
            (const char *const[]){"/bin/sh", "-c", pool_format(pool, "exec >&2; %s", line), NULL},
        .environment = (const char *const[]){pool_format(pool, "TMPDIR=%s", out), NULL},
        .timeout = COMPILER_SECONDS,
        .max_output = MAX_FILE_BYTES};
    struct process_result result;
    if (!process_run(&process, pool, &result, error))
        return false;
    if (!process_succeeded(&result)) {
        (void)fputs(text_string(&result.errors), stderr);
        return FAIL(error, EXIT_USAGE,
                    result.code == SHELL_NOT_FOUND
                        ? "%s needs a compiler or interpreter that is not installed"
                        : "%s does not compile",
                    file);
    }
    runnable->command = pool_format(
        pool, "exec %s", filled_in(pool, language->run, source, out, text_string(&code)));
    runnable->digest = digest_of(text_string(&code), code.length);
    return true;
}

/* Such as ./solve.py, which says itself what is to run it. */
static bool is_script(struct pool *pool, const char *file)
{
    struct text code = {.pool = pool};
    return strchr(file, '/') && access(file, X_OK) == 0 &&
           read_file(file, &code, &(struct error){0}) && strncmp(text_string(&code), "#!", 2) == 0;
}

bool make_runnable(struct runnables *made, const char *typed, struct runnable *runnable,
                   struct error *error)
{
    struct pool *const pool = made->pool;
    const size_t length = path_exists(typed) ? strlen(typed) : strcspn(typed, " ");
    const char *const file = pool_format(pool, "%.*s", (int)length, typed);
    *runnable = (struct runnable){.command = typed};
    if (!language_of(file) || (!path_exists(file) && strpbrk(file, "$~'\"=<>|;")) ||
        is_script(pool, file))
        return true;
    if (names_find(made->sources, file) == SIZE_MAX) {
        size_t count = made->sources.count;
        if (!compile(pool, file, runnable, error))
            return false;
        APPEND(pool, made->at, count, *runnable);
        names_add(pool, &made->sources, file);
    }
    *runnable = made->at[names_find(made->sources, file)];
    runnable->command = pool_format(pool, "%s%s", runnable->command, typed + length);
    return true;
}
