#include <locale.h>

#include "core/decode.h"
#include "support/text.h"

enum { CHUNK_LENGTH = 1 << 10, MAX_CHARACTER_BYTES = 4 };

/* iconv has these encodings wherever glibc is whole, so it can fail only for want of memory. */
static struct wb_decoder open_decoder(struct wb_encoding encoding)
{
    struct wb_decoder decoder;
    if (!wb_decoder_open(&decoder, encoding))
        (void)must(NULL);
    return decoder;
}

static struct characters decode(struct pool *pool, struct wb_encoding encoding, const char *bytes,
                                size_t count)
{
    const struct wb_decoder decoder = open_decoder(encoding);
    wchar_t *const start = pool_array(pool, count + 1, sizeof *start);
    char *in = (char *)bytes;
    const wchar_t *const end = wb_decode(decoder, &in, &count, true, start);
    (void)iconv_close(decoder.converter);
    for (wchar_t *at = start; at < end; at++) {
        if (*at > WB_LAST_CHARACTER) /* glibc takes these, and Jansson does not */
            *at = WB_NO_CHARACTER;
    }
    return (struct characters){start, (size_t)(end - start)};
}

struct characters characters_of(struct pool *pool, const char *bytes, size_t count)
{
    return decode(pool, wb_plain_utf8, bytes, count);
}

void text_add_characters(struct text *text, struct characters characters)
{
    text_add_bytes(text, "", 0);
    for (size_t done = 0; done < characters.count; done += CHUNK_LENGTH) {
        char chunk[CHUNK_LENGTH * MAX_CHARACTER_BYTES + 1];
        const size_t left = characters.count - done;
        const size_t bytes = wb_encode(
            characters.at + done, left < CHUNK_LENGTH ? left : CHUNK_LENGTH, chunk, sizeof chunk);
        text_add_bytes(text, must(bytes ? chunk : NULL), bytes);
    }
}

struct text file_as_utf8(struct pool *pool, const char *bytes, size_t count)
{
    const struct wb_encoding encoding = wb_encoding_of(bytes, count);
    const size_t mark = strlen(encoding.mark);
    struct pool scratch = {0};
    struct text text = {.pool = pool};
    text_add_characters(&text, decode(&scratch, encoding, bytes + mark, count - mark));
    pool_free(&scratch);
    return text;
}

char *printable(struct pool *pool, const char *string)
{
    struct pool scratch = {0};
    const struct characters all = characters_of(&scratch, string, strlen(string));
    for (wchar_t *at = all.at; at < all.at + all.count; at++) {
        const bool is_control = *at < ' ' || (*at >= 0x7F && *at < 0xA0);
        if (is_control || (*at >= WB_NO_CHARACTER && *at <= 0xFFFF))
            *at = '?';
    }
    struct text text = {.pool = pool};
    text_add_characters(&text, all);
    pool_free(&scratch);
    return text.at;
}

size_t display_width(const char *string)
{
    static locale_t unicode;
    if (!unicode)
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t before = uselocale(unicode);
    struct pool scratch = {0};
    const struct characters all = characters_of(&scratch, string, strlen(string));
    size_t width = 0;
    for (size_t i = 0; i < all.count; i++)
        width += wcwidth(all.at[i]) < 0 ? 1 : (size_t)wcwidth(all.at[i]);
    pool_free(&scratch);
    (void)uselocale(before);
    return width;
}

const char *wrapped(struct pool *pool, const char *string, size_t width, const char *indent)
{
    struct text lines = {.pool = pool};
    size_t column = 0;
    char *rest = pool_format(pool, "%s", string);
    while (rest) {
        const char *const word = strsep(&rest, " ");
        if (column > 0 && column + 1 + display_width(word) > width) {
            text_add(&lines, "\n%s", indent);
            column = strlen(indent);
        } else if (column > 0) {
            text_add(&lines, " ");
            column++;
        }
        text_add(&lines, "%s", word);
        column += display_width(word);
    }
    return text_string(&lines);
}

const char *spelt_out(struct pool *pool, const char *bytes, size_t count)
{
    const struct characters all = characters_of(pool, bytes, count);
    struct text text = {.pool = pool};
    for (const wchar_t *at = all.at; at < all.at + all.count; at++) {
        if (*at == '\t' || *at == '\r')
            text_add(&text, *at == '\t' ? "\\t" : "\\r");
        else if (*at == WB_NO_CHARACTER)
            text_add(&text, "<not UTF-8>");
        else if (*at >= 0x80)
            text_add(&text, "<U+%04X>", (unsigned)*at);
        else
            text_add(&text, *at < ' ' || *at == 0x7F ? "\\x%02X" : "%c", (unsigned)*at);
    }
    return text_string(&text);
}
