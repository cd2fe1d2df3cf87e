#include <ctype.h>

#include "compile/build.h"
#include "support/process.h"

enum { COMPILER_SECONDS = 300 };

/* javac says what the file must be called, and javap which class has a main. */
static const char build_java[] =
    "command -v javac >/dev/null || exit 127; cd {out} && name=$(basename {source}) && "
    "name=${name%.*}.java && cp {source} \"$name\" && "
    "build() { javac -J-Duser.language=en -encoding UTF-8 -d . \"./$name\" 2>log; } && "
    "{ build || { was=$name; name=$(sed -n '1s/.*declared in a file named //p' log) && "
    "[ \"$name\" ] && mv \"./$was\" \"$name\" && build; } || { cat log; false; }; } && "
    "find . -name '*.class' -exec javap {} + | awk '"
    "/ \\{$/ { public = $1 == \"public\"; sub(/.*(class|interface) /, \"\"); sub(/[< ].*/, \"\"); "
    "name = $0 } "
    "/static.* void main\\(/ && (!found || public) { found = name } "
    "END { print found ? found : \"Main\" }' >main";

/* Shell commands, in which {source}, {out} (a new folder) and {flags} are filled in. */
static const struct language {
    const char *extensions, *compile, *run;
} languages[] = {
    {".cc .cpp .cxx .C",
     "${CXX:-c++} -O2 -std=gnu++20 -DONLINE_JUDGE -o {out}/main -x c++ {source} -x none {flags}",
     "{out}/main"},
    {".c", "${CC:-cc} -O2 -DONLINE_JUDGE -o {out}/main {source} {flags} -lm", "{out}/main"},
    {".java", build_java,
     "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -Duser.language=en "
     "-Duser.country=US -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp {out} \"$(cat "
     "{out}/main)\""},
    {".py", "python3 -I -X pycache_prefix={out} -m py_compile {source}", "python3 -B {source}"},
    {".rs", "rustc -O --edition 2021 --crate-name main -o {out}/main {source}", "{out}/main"},
    {".go", "cp {source} {out}/main.go && go build -trimpath -o {out}/main {out}/main.go",
     "{out}/main"},
    {".js .mjs", "node --check {source}", "node --stack-size=500000 {source}"},
};

static const char sanitizer_flags[] =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all "
    "-D_GLIBCXX_SANITIZE_VECTOR -w";
/* A leak is no fault in a contest. */
static const char sanitizer_settings[] =
    "ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1:malloc_context_size=0 "
    "UBSAN_OPTIONS=print_stacktrace=1";

/* In upper case too, where that means nothing else. */
static const struct language *language_of(const char *path)
{
    const char *const extension = strrchr(basename(path), '.');
    char lower[8] = "";
    for (size_t i = 0; extension && extension[i] && i + 1 < sizeof lower; i++)
        lower[i] = (char)tolower((unsigned char)extension[i]);
    FOR_EACH (const struct language, at, languages, COUNT_OF(languages)) {
        if (has_extension(path, at->extensions) ||
            (!same(lower, ".c") && has_extension(lower, at->extensions)))
            return at;
    }
    return NULL;
}

bool is_source_file(const char *path)
{
    return language_of(path);
}

/* Gives a shell's words, less any standard that is for the other language. */
static bool flags_for(const struct runnables *made, const char *file, const char **flags,
                      struct error *error)
{
    struct names words = {0}, quoted = {0};
    for (size_t i = 0; i < made->cflags.count; i++) {
        if (!split_words(made->pool, "--cflags", made->cflags.at[i], &words, error))
            return false;
    }
    words = words_in_checkout(made->pool, words, &(struct checkout){0}, true);
    for (size_t i = 0; i < words.count; i++) {
        if (!starts_with(words.at[i], "-std=") ||
            !strstr(words.at[i], "++") == has_extension(file, ".c"))
            names_add(made->pool, &quoted, shell_word(made->pool, words.at[i]));
    }
    *flags = names_joined(made->pool, quoted, " ");
    return true;
}

static const char *filled_in(struct pool *pool, const char *form, const char *file, const char *out)
{
    return replaced(pool, replaced(pool, form, "{out}", shell_word(pool, out)), "{source}",
                    shell_word(pool, physical_path(pool, file)));
}

/* `said` gets the compiler's messages. */
static bool compile(struct pool *pool, const char *file, const char *flags,
                    struct runnable *runnable, struct text *said, struct error *error)
{
    const struct language *const language = language_of(file);
    const char *out = NULL;
    struct text code = {.pool = pool};
    if (!read_file(file, &code, error) || !make_scratch_folder(pool, &out, error))
        return false;
    const char *const line =
        filled_in(pool, replaced(pool, language->compile, "{flags}", flags), file, out);
    const struct process process = {.arguments =
                                        SHELL_LINE(pool_format(pool, "exec >&2; %s", line)),
                                    .environment = WORDS(pool_format(pool, "TMPDIR=%s", out)),
                                    .timeout = COMPILER_SECONDS,
                                    .max_output = MAX_FILE_BYTES};
    struct process_result result;
    if (!process_run(&process, pool, &result, error))
        return false;
    *said = result.errors;
    if (!process_succeeded(&result))
        return FAIL(error, EXIT_USAGE,
                    result.code == SHELL_NOT_FOUND
                        ? "%s needs a compiler or interpreter that is not installed"
                        : "%s does not compile",
                    file);
    runnable->command = pool_format(pool, "exec %s", filled_in(pool, language->run, file, out));
    runnable->digest = digest_of(text_string(&code), code.length) +
                       digest_of_file(pool_format(pool, "%s/main", out));
    return true;
}

static bool add_sanitized(struct pool *pool, const char *file, const char *flags,
                          struct runnable *runnable, struct error *error)
{
    struct runnable sanitized;
    struct text said = {0};
    flags = pool_format(pool, "%s %s", flags, sanitizer_flags);
    /* Linked so, it starts a quarter sooner. Clang does that itself, and refuses these flags. */
    if (compile(pool, file, pool_format(pool, "%s -static-libasan -static-libubsan", flags),
                &sanitized, &said, error) ||
        compile(pool, file, flags, &sanitized, &said, error))
        runnable->sanitized_command =
            pool_format(pool, "%s %s", sanitizer_settings, sanitized.command);
    else if (!interrupted())
        note("%s does not build with the sanitizers, and is checked without them: %s", file,
             first_line(pool, &said));
    return not_interrupted(error);
}

/* Such as ./solve.py, which says itself what is to run it. */
static bool is_script(struct pool *pool, const char *file)
{
    struct text code = {.pool = pool};
    return strchr(file, '/') && access(file, X_OK) == 0 &&
           read_file(file, &code, &(struct error){0}) && starts_with(text_string(&code), "#!");
}

/* The file that a command starts with, as a shell would read its name; or NULL. `*rest` follows it.
 */
static const char *first_file(struct pool *pool, const char *typed, const char **rest)
{
    *rest = "";
    if (path_exists(typed))
        return typed;
    const struct names first =
        names_matching(pool, typed, "^('[^']*'|\"[^\"]*\"|\\\\.|[^ '\"=])+( |$)", 0);
    struct names words = {0};
    if (first.count == 0 || !split_words(pool, "", *first.at, &words, &(struct error){0}) ||
        words.count != 1)
        return NULL;
    *rest = typed + strlen(*first.at);
    return *words.at;
}

bool make_runnable(struct runnables *made, const char *typed, bool sanitizes,
                   struct runnable *runnable, struct error *error)
{
    struct pool *const pool = made->pool;
    const char *rest = NULL, *flags = NULL, *const file = first_file(pool, typed, &rest);
    *runnable = (struct runnable){.command = typed};
    if (!file || !language_of(file) || is_script(pool, file))
        return true;
    if (!flags_for(made, file, &flags, error))
        return false;
    if (!names_have(made->sources, file)) {
        struct text said = {0};
        if (!compile(pool, file, flags, runnable, &said, error)) {
            (void)fputs(text_string(&said), stderr);
            return false;
        }
        size_t count = made->sources.count;
        APPEND(pool, made->at, count, *runnable);
        names_add(pool, &made->sources, file);
    }
    struct runnable *const known = &made->at[names_find(made->sources, file)];
    if (sanitizes && !known->sanitized_command && strstr(language_of(file)->compile, "{flags}") &&
        !add_sanitized(pool, file, flags, known, error))
        return false;
    *runnable =
        (struct runnable){pool_format(pool, "%s %s", known->command, rest), NULL, known->digest};
    if (sanitizes && known->sanitized_command)
        runnable->sanitized_command = pool_format(pool, "%s %s", known->sanitized_command, rest);
    return true;
}
