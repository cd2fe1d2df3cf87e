#include <glob.h>
#include <wordexp.h>

#include "compile/build.h"

/* wordexp would expand wildcards in the working tree, so it is given other bytes in their place. */
static const char wildcards[] = "*?[", stand_ins[] = "\1\2\3";

static char *translated(struct pool *pool, const char *text, const char *from, const char *to)
{
    char *const copy = pool_format(pool, "%s", text);
    for (char *at = strpbrk(copy, from); at; at = strpbrk(at + 1, from))
        *at = to[strchr(from, *at) - from];
    return copy;
}

bool split_words(struct pool *pool, const char *option, const char *text, struct names *words,
                 struct error *error)
{
    char *const hidden = translated(pool, text, wildcards, stand_ins);
    for (char *at = strstr(hidden, "\\\n"); at; at = strstr(at, "\\\n"))
        *at = ' ';
    wordexp_t expanded;
    if (wordexp(translated(pool, hidden, "\r\n", "  "), &expanded, WRDE_NOCMD) != 0)
        return FAIL(error, EXIT_USAGE,
                    "%s \"%s\" has an unclosed quote, a command, or one of | & ; < > ( ) { } "
                    "outside quotes",
                    option, printable(pool, text));
    for (size_t i = 0; i < expanded.we_wordc; i++)
        names_add(pool, words, translated(pool, expanded.we_wordv[i], stand_ins, wildcards));
    wordfree(&expanded);
    return true;
}

bool is_compiled_file(const char *path)
{
    return has_extension(path, ".c .cc .cpp .cxx .s .S");
}

bool is_cpp_file(const char *path)
{
    return has_extension(path, ".cc .cpp .cxx");
}

bool is_source_word(struct names words, size_t index)
{
    if (index > 0 && same(words.at[index - 1], "-include"))
        return false;
    return *words.at[index] != '-' && is_compiled_file(words.at[index]);
}

static bool is_linked_file(const char *word)
{
    return *word != '-' && (has_extension(word, ".a .o .so") || strstr(basename(word), ".so."));
}

struct names words_for_one_source(struct pool *pool, struct names words, size_t index)
{
    struct names kept = {0};
    for (size_t i = 0; i < words.count; i++) {
        if (starts_with(words.at[i], "-std=") &&
            (strstr(words.at[i], "++") != NULL) != is_cpp_file(words.at[index]))
            continue;
        if (same(words.at[i], "-Xlinker"))
            i++;
        else if (i == index || !(is_source_word(words, i) || is_linked_file(words.at[i])))
            names_add(pool, &kept, words.at[i]);
    }
    return kept;
}

struct placing {
    struct pool *pool;
    const struct checkout *checkout;
    bool shares_libraries;
    struct names words;
};

/* A shared library that was found here must also be the one that is loaded. */
static void add_run_path(struct placing *placing, const char *folder)
{
    names_add_words(placing->pool, &placing->words, "-Xlinker -rpath -Xlinker");
    names_add(placing->pool, &placing->words, folder);
}

static void add_placed_file(struct placing *placing, const char *path)
{
    if (strstr(basename(path), ".so"))
        add_run_path(placing, folder_of(placing->pool, path));
    names_add(placing->pool, &placing->words, path);
}

static bool add_matches(struct placing *placing, const char *pattern)
{
    glob_t found;
    if (!strpbrk(pattern, wildcards) || glob(pattern, 0, NULL, &found) != 0)
        return false;
    for (size_t i = 0; i < found.gl_pathc; i++)
        add_placed_file(placing, pool_format(placing->pool, "%s", found.gl_pathv[i]));
    globfree(&found);
    return true;
}

static void add_file(struct placing *placing, const char *word)
{
    const char *const today = physical_path(placing->pool, word);
    const char *const placed = checkout_path(placing->pool, placing->checkout, today);
    if (path_exists(placed)) {
        add_placed_file(placing, placed);
        return;
    }
    if (add_matches(placing, placed))
        return;
    if (placing->checkout->revision && is_compiled_file(word))
        return;
    if (placing->shares_libraries && add_matches(placing, today))
        return;
    if (!path_exists(today))
        names_add(placing->pool, &placing->words, word); /* it may be an option's value */
    else if (placing->shares_libraries && !has_extension(word, ".h"))
        add_placed_file(placing, today);
    else
        add_placed_file(placing, placed);
}

static void add_folder(struct placing *placing, const char *option, const char *folder)
{
    struct pool *const pool = placing->pool;
    const char *const today = physical_path(pool, folder);
    const char *const placed = checkout_path(pool, placing->checkout, today);
    names_add(pool, &placing->words, pool_format(pool, "%s%s", option, placed));
    if (!same(option, "-L"))
        return;
    add_run_path(placing, placed);
    if (placing->shares_libraries && !same(placed, today)) {
        names_add(pool, &placing->words, pool_format(pool, "-L%s", today));
        add_run_path(placing, today);
    }
}

/* The option that the word starts with, or NULL. */
static const char *option_of(const char *word, const char *const *options)
{
    while (*options && !starts_with(word, *options))
        options++;
    return *options;
}

struct names words_in_checkout(struct pool *pool, struct names words,
                               const struct checkout *checkout, bool shares_libraries)
{
    static const char *const take_folders[] = {"-I",      "-L",         "-isystem",
                                               "-iquote", "-idirafter", NULL};
    static const char *const take_names[] = {"-D", "-U", "-l", "-x", NULL};
    struct placing placing = {pool, checkout, shares_libraries, {0}};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.at[i];
        const char *const for_folder = option_of(word, take_folders);
        const char *const option = for_folder ? for_folder : option_of(word, take_names);
        if (option && same(word, option) && i + 1 < words.count)
            word = pool_format(pool, "%s%s", option, words.at[++i]);
        if (for_folder)
            add_folder(&placing, option, word + strlen(option));
        else if (*word == '-' || *word == '\0')
            names_add(pool, &placing.words, word);
        else
            add_file(&placing, word);
    }
    return placing.words;
}
