#include "support/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    if (text->length + count >= text->capacity) {
        text->capacity = 2 * (text->length + count) + 32;
        char *const larger = pool_array(text->pool, text->capacity, 1);
        text->at = memcpy(larger, text_string(text), text->length);
    }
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

const char *list_separator(size_t index, size_t count)
{
    if (index == 0)
        return "";
    return index + 1 == count ? " and " : ", ";
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool parse_whole(const char *string, uint64_t *value)
{
    if (!*string || string[strspn(string, "0123456789")])
        return false;
    errno = 0;
    *value = strtoull(string, NULL, 10);
    return errno == 0;
}

/* Of the UTF-8 character that starts with this byte, or 0 if none can. */
static size_t character_length(uint8_t first)
{
    if (first < 0x80)
        return 1;
    if (first < 0xC0)
        return 0;
    if (first < 0xE0)
        return 2;
    return first < 0xF0 ? 3 : 4;
}

/* Returns the character's length in bytes, or 0 if it is not UTF-8. */
static size_t decode(const char *string, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *const at = (const uint8_t *)string;
    const size_t length = character_length(*at);
    *code = length == 1 ? *at : *at & (0xFFU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (at[i] & 0x3FU);
    }
    const bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    if (*code < least[length] || *code > 0x10FFFF || surrogate)
        return 0;
    return length;
}

char *printable(struct pool *pool, const char *string)
{
    char *const copy = pool_format(pool, "%s", string);
    for (char *at = copy; *at;) {
        uint32_t code = 0;
        const size_t length = decode(at, &code);
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0) || (code | 1) == 0xFFFF;
        if (length == 0 || control)
            *at++ = '?';
        else
            at += length;
    }
    return copy;
}

size_t display_width(const char *string)
{
    size_t width = 0;
    while (*string) {
        uint32_t code = 0;
        const size_t length = decode(string, &code);
        const bool wide = (code >= 0x1100 && code <= 0x115F) ||
                          (code >= 0x2E80 && code <= 0xD7A3) ||
                          (code >= 0xFF01 && code <= 0xFF60) || code >= 0x1F300;
        width += length && wide ? 2 : 1;
        string += length ? length : 1;
    }
    return width;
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
