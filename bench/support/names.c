#include <regex.h>

#include "support/text.h"

enum { LONGEST_NAME = 64 };

void names_add(struct pool *pool, struct names *names, const char *name)
{
    APPEND(pool, names->at, names->count, name);
}

void names_add_once(struct pool *pool, struct names *names, const char *name)
{
    if (!names_have(*names, name))
        names_add(pool, names, name);
}

void names_add_all(struct pool *pool, struct names *names, struct names more)
{
    for (size_t i = 0; i < more.count; i++)
        names_add(pool, names, more.at[i]);
}

void names_add_words(struct pool *pool, struct names *names, const char *line)
{
    for (char *rest = pool_format(pool, "%s", line); rest;) {
        const char *const word = strsep(&rest, " ");
        if (*word)
            names_add(pool, names, word);
    }
}

struct names names_matching(struct pool *pool, const char *text, const char *expression,
                            size_t group)
{
    regex_t pattern;
    regmatch_t match[4];
    struct names names = {0};
    if (regcomp(&pattern, expression, REG_EXTENDED) != 0)
        (void)must(NULL);
    for (; regexec(&pattern, text, COUNT_OF(match), match, 0) == 0; text += match[0].rm_eo)
        names_add(pool, &names,
                  pool_format(pool, "%.*s", match[group].rm_eo - match[group].rm_so,
                              text + match[group].rm_so));
    regfree(&pattern);
    return names;
}

char *names_joined(struct pool *pool, struct names names, const char *separator)
{
    struct text text = {.pool = pool};
    text_add_bytes(&text, "", 0);
    for (size_t i = 0; i < names.count; i++)
        text_add(&text, "%s%s", i ? separator : "", names.at[i]);
    return text.at;
}

const char *const *names_ended(struct pool *pool, struct names names)
{
    struct names ended = {0};
    names_add_all(pool, &ended, names);
    names_add(pool, &ended, NULL);
    return ended.at;
}

size_t names_find(struct names names, const char *name)
{
    for (size_t i = 0; i < names.count; i++) {
        if (same(names.at[i], name))
            return i;
    }
    return SIZE_MAX;
}

bool names_have(struct names names, const char *name)
{
    return names_find(names, name) != SIZE_MAX;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Levenshtein's distance, whatever the letter case. */
static size_t edits_between(const char *a, const char *b)
{
    const size_t length = strnlen(b, LONGEST_NAME);
    size_t row[LONGEST_NAME + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t changed = diagonal + ((*a | ' ') != (b[j - 1] | ' '));
            diagonal = row[j];
            row[j] = smaller(changed, 1 + smaller(row[j], row[j - 1]));
        }
    }
    return row[length];
}

bool fail_unknown(struct error *error, const char *kind, const char *name, struct names known)
{
    struct pool pool = {0};
    struct text advice = {.pool = &pool};
    const char *nearest = NULL;
    size_t fewest = smaller(3, strlen(name));
    for (size_t i = 0; i < known.count; i++) {
        if (names_find(known, known.at[i]) == i)
            text_add(&advice, "%s%s", i ? ", " : "choose from ", known.at[i]);
        const size_t edits = edits_between(name, known.at[i]);
        if (edits < fewest) {
            fewest = edits;
            nearest = known.at[i];
        }
    }
    error_set(error, EXIT_USAGE, "no %s is named \"%s\"; %s", kind, printable(&pool, name),
              nearest ? pool_format(&pool, "did you mean \"%s\"?", nearest) : text_string(&advice));
    pool_free(&pool);
    return false;
}

bool expect_known(const char *kind, struct names names, struct names known, struct error *error)
{
    for (size_t i = 0; i < names.count; i++) {
        if (!names_have(known, names.at[i]))
            return fail_unknown(error, kind, names.at[i], known);
    }
    return true;
}

const char *names_unused(struct pool *pool, struct names taken, const char *plain)
{
    const char *name = plain;
    for (size_t copy = 2; names_have(taken, name); copy++)
        name = pool_format(pool, "%s#%zu", plain, copy);
    return name;
}
