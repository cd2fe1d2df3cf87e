#include "results/folder.h"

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

size_t csv_line_break(const char *at)
{
    if (at[0] == '\r' && at[1] == '\n')
        return 2;
    return at[0] == '\r' || at[0] == '\n';
}

/* `*in` is past the opening quote, and moves past the closing one. False if there is none. */
static bool copy_quoted(char **in, char **out, struct csv_record *record)
{
    for (; **in; (*in)++) {
        if (**in == '"') {
            (*in)++; /* two quotes stand for one */
            if (**in != '"')
                return true;
        }
        record->line_breaks += csv_line_break(*in) == 1; /* a CRLF counts at its LF */
        *(*out)++ = **in;
    }
    return false;
}

/* Takes the quotes off the field at `*in`, and moves `*in` to what ends it. Sets `*end` to where
 * the field's text then ends. Returns its start, or NULL if its quotes do not pair up. */
static const char *read_field(char **in, char **end, char delimiter, struct csv_record *record)
{
    char *const field = *in + strspn(*in, " ");
    const bool is_quoted = *field == '"';
    const size_t breaks_before = record->line_breaks;
    *in = is_quoted ? field + 1 : field;
    *end = field;
    if (is_quoted && !copy_quoted(in, end, record))
        return NULL;
    for (; **in && **in != delimiter && !csv_line_break(*in); (*in)++) {
        /* A stray quote has paired with one that opens a field of a later row. */
        if (record->line_breaks > breaks_before && **in != ' ')
            return NULL;
        *(*end)++ = **in;
    }
    while (!is_quoted && *end > field && (*end)[-1] == ' ')
        (*end)--;
    return field;
}

char *csv_cut_record(char *text, char delimiter, struct csv_record *record)
{
    record->count = record->line_breaks = 0;
    for (size_t i = 0; i < MAX_CSV_FIELDS; i++) {
        char *end = NULL;
        record->fields[i] = read_field(&text, &end, delimiter, record);
        if (!record->fields[i])
            break;
        const bool is_last = *text != delimiter;
        text += is_last ? csv_line_break(text) : 1;
        *end = '\0';
        if (is_last) {
            record->count = i + 1;
            break;
        }
    }
    return text;
}
