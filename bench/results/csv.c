#include "results/csv.h"

#include <string.h>

static bool needs_apostrophe(const char *field)
{
    return *field && strchr("=+-@' ", *field);
}

void csv_add_text(struct text *out, const char *field)
{
    const char *const quote =
        strpbrk(field, ",;\"") || (*field && field[strlen(field) - 1] == ' ') ? "\"" : "";
    text_add(out, "%s%s", quote, needs_apostrophe(field) ? "'" : "");
    text_add_escaped(out, field, "\"", (const char *const[]){"\"\""});
    text_add(out, "%s", quote);
}

const char *csv_plain_text(const char *field)
{
    return field + (*field == '\'' && needs_apostrophe(field + 1));
}

size_t csv_split(char *line, char delimiter, const char *fields[MAX_CSV_FIELDS])
{
    for (size_t count = 0; count < MAX_CSV_FIELDS;) {
        line += strspn(line, " ");
        char *out = line;
        fields[count++] = out;
        const bool is_bare = *line != '"';
        for (bool quoted = *line == '"' && *line++; *line && (quoted || *line != delimiter);) {
            if (quoted && *line == '"' && *++line != '"')
                quoted = false;
            else
                *out++ = *line++;
            if (quoted && !*line)
                return 0;
        }
        const bool last = !*line++;
        while (is_bare && out > fields[count - 1] && out[-1] == ' ')
            out--;
        *out = '\0';
        if (last)
            return count;
    }
    return 0;
}
