#include "results/csv.h"

#include <string.h>

static bool needs_apostrophe(const char *field)
{
    return *field && strchr("=+-@' ", *field);
}

void csv_add_text(struct text *out, const char *field)
{
    const bool ends_in_space = *field && field[strlen(field) - 1] == ' ';
    const char *const quote = strpbrk(field, ",;\"") || ends_in_space ? "\"" : "";
    text_add(out, "%s%s", quote, needs_apostrophe(field) ? "'" : "");
    text_add_escaped(out, field, "\"", (const char *const[]){"\"\""});
    text_add(out, "%s", quote);
}

const char *csv_plain_text(const char *field)
{
    if (*field == '\'' && needs_apostrophe(field + 1))
        return field + 1;
    return field;
}

/* Like strsep: ends the first field of `*rest`, and moves `*rest` to the next, or to NULL after the
 * last. Returns the field without its quotes, or NULL if they do not pair up. */
static const char *cut_field(char **rest, char delimiter)
{
    char *const field = *rest + strspn(*rest, " ");
    const bool is_quoted = *field == '"';
    bool in_quotes = is_quoted;
    char *in = is_quoted ? field + 1 : field;
    char *out = field;
    while (*in && (in_quotes || *in != delimiter)) {
        if (in_quotes && in[0] == '"' && in[1] == '"') {
            *out++ = '"';
            in += 2;
        } else if (in_quotes && *in == '"') {
            in_quotes = false;
            in++;
        } else {
            *out++ = *in++;
        }
    }
    if (in_quotes)
        return NULL;
    *rest = *in ? in + 1 : NULL;
    while (!is_quoted && out > field && out[-1] == ' ')
        out--;
    *out = '\0';
    return field;
}

size_t csv_split(char *line, char delimiter, const char *fields[MAX_CSV_FIELDS])
{
    for (size_t i = 0; i < MAX_CSV_FIELDS; i++) {
        fields[i] = cut_field(&line, delimiter);
        if (!fields[i])
            return 0;
        if (!line)
            return i + 1;
    }
    return 0;
}
