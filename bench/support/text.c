#include "support/text.h"

void text_reserve(struct text *text, size_t count)
{
    if (text->length + count >= text->capacity) {
        text->capacity = 2 * (text->length + count) + 32;
        char *const larger = pool_array(text->pool, text->capacity, 1);
        text->at = memcpy(larger, text_string(text), text->length);
    }
}

void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    text_reserve(text, count);
    memcpy(text->at + text->length, bytes, count);
    text->length += count;
    text->at[text->length] = '\0';
}

void text_add(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *piece = NULL;
    const int length = vasprintf(&piece, format, arguments);
    va_end(arguments);
    if (length < 0)
        piece = NULL; /* vasprintf leaves it undefined */
    text_add_bytes(text, must(piece), (size_t)length);
    free(piece);
}

const char *text_string(const struct text *text)
{
    return text->at ? text->at : "";
}

const char *first_line(struct pool *pool, const struct text *text)
{
    return pool_format(pool, "%.*s", (int)strcspn(text_string(text), "\n"), text_string(text));
}

void text_add_escaped(struct text *text, const char *string, const char *special,
                      const char *const *replacements)
{
    for (;;) {
        const size_t plain = strcspn(string, special);
        text_add_bytes(text, string, plain);
        if (!string[plain])
            return;
        text_add(text, "%s", replacements[strchr(special, string[plain]) - special]);
        string += plain + 1;
    }
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

bool parse_whole(const char *string, uint64_t *value)
{
    if (!*string || string[strspn(string, "0123456789")])
        return false;
    errno = 0;
    *value = strtoull(string, NULL, 10);
    return errno == 0;
}

const char *shell_word(struct pool *pool, const char *word)
{
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,/:";
    if (*word && !word[strspn(word, plain)])
        return word;
    struct text quoted = {.pool = pool};
    text_add_escaped(&quoted, word, "'", (const char *const[]){"'\\''"});
    return pool_format(pool, "'%s'", text_string(&quoted));
}

struct text text_copy(struct pool *pool, const struct text *text)
{
    struct text copy = {.pool = pool};
    text_add_bytes(&copy, text_string(text), text->length);
    return copy;
}

struct text text_of_string(struct pool *pool, const char *string)
{
    return text_copy(pool, &(struct text){.at = (char *)string, .length = strlen(string)});
}

const char *replaced(struct pool *pool, const char *string, const char *part, const char *by)
{
    struct text out = {.pool = pool};
    for (const char *found; (found = strstr(string, part)); string = found + strlen(part))
        text_add(&out, "%.*s%s", (int)(found - string), string, by);
    text_add(&out, "%s", string);
    return out.at;
}
