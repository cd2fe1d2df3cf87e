#include "cli/shared.h"

enum { START_LINES = 12, CONTEXT_LINES = 2, FIRST_ERROR_LINES = 6, LAST_ERROR_LINES = 12 };
enum { SHOWN_BYTES = 72, SHOWN_ERROR_BYTES = 400 }; /* of a line */

struct text_line {
    const char *start;
    size_t length; /* without the newline */
};

LIST_TYPE(lines, struct text_line);

/* At most so many. Adds the title as well, and says so if there are no lines. */
static struct lines begin(struct text *out, const char *title, const char *text, size_t length,
                          size_t most)
{
    text_add(out, "\n%s:\n%s", title, length ? "" : "    (nothing)\n");
    struct lines lines = {0};
    for (const char *const end = text + length; text < end && lines.count < most;) {
        const char *const newline = memchr(text, '\n', (size_t)(end - text));
        const struct text_line line = {text, (size_t)((newline ? newline : end) - text)};
        APPEND(out->pool, lines.at, lines.count, line);
        text = newline ? newline + 1 : end;
    }
    return lines;
}

static void add_plain_line(struct text *out, struct text_line line, size_t most)
{
    line.length -= line.length > 0 && line.start[line.length - 1] == '\r';
    const char *const shown =
        pool_format(out->pool, "%.*s", (int)(line.length < most ? line.length : most), line.start);
    struct text spaced = {.pool = out->pool};
    text_add_escaped(&spaced, shown, "\t", (const char *const[]){"    "});
    text_add(out, "    %s%s\n", printable(out->pool, text_string(&spaced)),
             line.length > most ? "..." : "");
}

void excerpt_start(struct text *out, const char *title, const char *text)
{
    const struct lines lines = begin(out, title, text, strlen(text), START_LINES + 1);
    for (size_t i = 0; i < lines.count && i < START_LINES; i++)
        add_plain_line(out, lines.at[i], SHOWN_BYTES);
    if (lines.count > START_LINES)
        text_add(out, "    ...\n");
}

void excerpt_errors(struct text *out, const char *title, const struct text *errors)
{
    const struct lines lines = begin(out, title, text_string(errors), errors->length, SIZE_MAX);
    for (size_t i = 0; i < lines.count; i++) {
        if (i < FIRST_ERROR_LINES || i + LAST_ERROR_LINES >= lines.count)
            add_plain_line(out, lines.at[i], SHOWN_ERROR_BYTES);
        else if (i == FIRST_ERROR_LINES)
            text_add(out, "    ...\n");
    }
}

/* The bytes of the line from `first` up to `end`, with dots for those before them. */
static const char *show_part(struct pool *pool, struct text_line line, size_t first, size_t end)
{
    const size_t from = first < line.length ? first : line.length;
    const size_t to = end < line.length ? end : line.length;
    return pool_format(pool, "%s%s", first > 0 ? "..." : "",
                       spelt_out(pool, line.start + from, to - from));
}

void excerpt_place(struct text *out, const char *title, const char *text, size_t length,
                   size_t place)
{
    /* An output may have many millions of lines, so those before the excerpt are only counted. */
    size_t skipped = 0, start = 0;
    for (size_t i = 0; i < place && i + 1 < length; i++)
        skipped += text[i] == '\n';
    skipped = skipped > CONTEXT_LINES ? skipped - CONTEXT_LINES : 0;
    for (size_t passed = 0; passed < skipped; start++)
        passed += text[start] == '\n';
    const struct lines lines =
        begin(out, title, text + start, length - start, 2 * CONTEXT_LINES + 1);
    if (lines.count == 0)
        return;
    size_t marked = 0;
    while (marked + 1 < lines.count && lines.at[marked + 1].start <= text + place)
        marked++;
    const size_t column = (size_t)(text + place - lines.at[marked].start);
    const size_t first = column > SHOWN_BYTES * 3 / 4 ? column - SHOWN_BYTES / 2 : 0;
    const size_t end = first + SHOWN_BYTES;
    for (size_t i = 0; i < lines.count && i <= marked + CONTEXT_LINES; i++) {
        text_add(out, "%7zu | %s%s\n", skipped + i + 1,
                 show_part(out->pool, lines.at[i], first, end),
                 lines.at[i].length > end ? "..." : "");
        if (i == marked)
            text_add(out, "        | %*s^\n",
                     (int)strlen(show_part(out->pool, lines.at[i], first, column)), "");
    }
}
