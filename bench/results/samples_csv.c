#include "results/samples_csv.h"

#include <iconv.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "results/csv.h"

/* The status comes last and none starts another, so a row that was cut short never looks whole. */
enum column {
    OPERATION,
    WORKLOAD,
    SIZE,
    STRATEGY,
    ROUND,
    ROUNDS,
    CALLS,
    ELAPSED_NS,
    N,
    PEAK_BYTES,
    WORK,
    DETAIL,
    STATUS,
    COLUMNS,
};

static const char *const column_names[COLUMNS] = {
    "operation",  "workload", "size",       "strategy", "round",  "rounds", "calls",
    "elapsed_ns", "n",        "peak_bytes", "work",     "detail", "status"};

void samples_csv_add_header(struct text *out)
{
    for (size_t i = 0; i < COLUMNS; i++)
        text_add(out, "%s%c", column_names[i], i + 1 < COLUMNS ? ',' : '\n');
}

void samples_csv_add_row(struct text *out, const struct results *results, const struct row *row)
{
    const struct operation_record *const operation = &results->operations[row->operation];
    csv_add_text(out, operation->name);
    text_add(out, ",");
    csv_add_text(out, operation->workloads[row->workload].name);
    text_add(out, ",%" PRIu64 ",", row->size);
    csv_add_text(out, pool_format(out->pool, "%s%s", operation->strategies[row->strategy].name,
                                  row->control ? CONTROL_SUFFIX : ""));
    const uint64_t numbers[] = {row->round, row->rounds,     row->calls, row->elapsed_ns,
                                row->n,     row->peak_bytes, row->work};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        text_add(out, row->status == STATUS_OK ? ",%" PRIu64 : ",", numbers[i]);
    text_add(out, ",");
    csv_add_text(out, printable(out->pool, row->detail));
    text_add(out, ",%s\n", status_names[row->status]);
}

struct parser {
    struct results *results;
    struct pool pool;
    struct error *error;
    char delimiter; /* 0 until the header has been read */
    size_t places[COLUMNS], field_count;
    const char *fields[MAX_CSV_FIELDS];
};

static const char *field(const struct parser *parser, enum column column)
{
    return csv_plain_text(parser->fields[parser->places[column]]);
}

static bool refuse(struct parser *parser, enum column column, const char *complaint)
{
    return FAIL(parser->error, EXIT_USAGE, "%s \"%.60s\" %s", column_names[column],
                printable(&parser->pool, field(parser, column)), complaint);
}

static bool parse_header(struct parser *parser, char *line)
{
    const char *const first_delimiter = strpbrk(line, ",;\t");
    parser->delimiter = *(first_delimiter ? first_delimiter : ",");
    parser->field_count = csv_split(line, parser->delimiter, parser->fields);
    for (size_t column = 0; column < COLUMNS; column++) {
        size_t found = 0;
        for (size_t i = 0; i < parser->field_count; i++) {
            if (strcasecmp(parser->fields[i], column_names[column]) == 0) {
                parser->places[column] = i;
                found++;
            }
        }
        if (found != 1)
            return FAIL(parser->error, EXIT_USAGE,
                        "the first row must be the header, with one column named \"%s\"",
                        column_names[column]);
    }
    return true;
}

static bool parse_number(struct parser *parser, enum column column, uint64_t *value)
{
    return parse_whole(field(parser, column), value) ||
           refuse(parser, column,
                  "is not a whole number in plain digits; if a spreadsheet reformatted it, "
                  "restore the original file");
}

static bool parse_names(struct parser *parser, struct row *row)
{
    static const char unknown[] = "is not in run.json";
    const struct results *const results = parser->results;
    while (!same(results->operations[row->operation].name, field(parser, OPERATION))) {
        if (++row->operation == results->operation_count)
            return refuse(parser, OPERATION, unknown);
    }
    const struct operation_record *const operation = &results->operations[row->operation];
    while (!same(operation->workloads[row->workload].name, field(parser, WORKLOAD))) {
        if (++row->workload == operation->workload_count)
            return refuse(parser, WORKLOAD, unknown);
    }
    const char *const name = field(parser, STRATEGY), *const suffix = strrchr(name, '#');
    row->control = suffix && same(suffix, CONTROL_SUFFIX);
    row->strategy = strategy_index(
        operation,
        row->control ? pool_format(&parser->pool, "%.*s", (int)(suffix - name), name) : name);
    return row->strategy != NO_INDEX || refuse(parser, STRATEGY, unknown);
}

/* Sets `*whole` once the row is known to reach its end. */
static bool parse_row(struct parser *parser, char *line, bool *whole)
{
    const size_t count = csv_split(line, parser->delimiter, parser->fields);
    if (count == 0)
        return FAIL(parser->error, EXIT_USAGE, "the row has an unclosed quote or too many fields");
    if (count != parser->field_count)
        return FAIL(parser->error, EXIT_USAGE, "the row has %zu field%s, and the header %zu", count,
                    plural(count), parser->field_count);
    struct row row = {.detail = field(parser, DETAIL)};
    while (!same(status_names[row.status], field(parser, STATUS))) {
        if (++row.status == STATUS_UNPLANNED)
            return refuse(parser, STATUS, "is unknown");
    }
    *whole = true;
    if (!parse_names(parser, &row) || !parse_number(parser, SIZE, &row.size))
        return false;
    if (row.size == 0)
        return refuse(parser, SIZE, "is not above 0");
    uint64_t *const numbers[] = {&row.round, &row.rounds,     &row.calls, &row.elapsed_ns,
                                 &row.n,     &row.peak_bytes, &row.work};
    for (uint32_t i = 0; row.status == STATUS_OK && i < COUNT_OF(numbers); i++) {
        if (!parse_number(parser, ROUND + i, numbers[i]))
            return false;
    }
    const char *const fault = results_add(parser->results, &row);
    return !fault || FAIL(parser->error, EXIT_USAGE, "%s", fault);
}

/* A copy in UTF-8 with no byte-order mark, or NULL if UTF-16 is broken. */
static char *decode(struct pool *pool, const char *content, size_t *length)
{
    size_t room = 2 * *length;
    char *const text = pool_array(pool, room + 1, 1);
    if (strncmp(content, "\xFF\xFE", 2) != 0 && strncmp(content, "\xFE\xFF", 2) != 0) {
        const size_t mark = strncmp(content, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        *length -= mark;
        return memcpy(text, content + mark, *length);
    }
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return NULL;
    char *in = (char *)content, *out = text;
    const size_t converted = iconv(converter, &in, length, &out, &room);
    (void)iconv_close(converter);
    *length = (size_t)(out - text);
    return converted == SIZE_MAX ? NULL : text;
}

static bool parse_lines(struct parser *parser, char *line, const char *end, size_t *number)
{
    for (; line < end; ++*number) {
        char *const stop = line + strcspn(line, "\r\n");
        const bool unended = stop == end;
        /* A power cut can leave zeros where the last bytes should be. */
        const bool zeros_to_end = !*stop && memcmp(stop, stop + 1, (size_t)(end - stop)) == 0;
        if (!*stop && !zeros_to_end)
            return FAIL(parser->error, EXIT_USAGE, "this is binary data, not text");
        char *const next = stop + 1 + (!unended && stop[0] == '\r' && stop[1] == '\n');
        *stop = '\0';
        bool whole = false;
        const bool ignored = !line[strspn(line, ",; \t\"\x1A")] ||
                             (!parser->delimiter && strncmp(line, "sep=", 4) == 0);
        const bool parsed = ignored || (parser->delimiter ? parse_row(parser, line, &whole)
                                                          : parse_header(parser, line));
        parser->results->torn = !parsed && !whole && zeros_to_end && *number > 1;
        if (!parsed || zeros_to_end)
            return parsed || parser->results->torn;
        line = next;
    }
    return true;
}

bool samples_csv_parse(struct results *results, const char *content, size_t length,
                       const char *name, struct error *error)
{
    struct parser parser = {.results = results, .error = error};
    char *const text = decode(&parser.pool, content, &length);
    size_t line = 1;
    bool done = text ? parse_lines(&parser, text, text + length, &line)
                     : FAIL(error, EXIT_USAGE, "this is not valid UTF-16");
    if (done && !parser.delimiter)
        done = FAIL(error, EXIT_USAGE, "the file is empty; it should start with a header");
    pool_free(&parser.pool);
    return done || FAIL(error, EXIT_USAGE, "%s:%zu: %s", name, line, error->message);
}
