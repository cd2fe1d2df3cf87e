#include "results/samples_csv.h"

#include <iconv.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "results/csv.h"

/* A row as the file has it, with names where `row` has indexes. */
struct named_row {
    const char *operation, *workload, *strategy, *status;
    struct row row;
};

enum column_type {
    COLUMN_TEXT,   /* a const char * */
    COLUMN_SIZE,   /* a uint64_t above 0 */
    COLUMN_SAMPLE, /* a uint64_t, and empty unless the status is "ok" */
};

/* The status comes last and none starts another, so a row that was cut short never looks whole. */
static const struct column {
    const char *name;
    enum column_type type;
    size_t offset;
} columns[] = {
    {"operation", COLUMN_TEXT, offsetof(struct named_row, operation)},
    {"workload", COLUMN_TEXT, offsetof(struct named_row, workload)},
    {"size", COLUMN_SIZE, offsetof(struct named_row, row.size)},
    {"strategy", COLUMN_TEXT, offsetof(struct named_row, strategy)},
    {"round", COLUMN_SAMPLE, offsetof(struct named_row, row.round)},
    {"rounds", COLUMN_SAMPLE, offsetof(struct named_row, row.rounds)},
    {"calls", COLUMN_SAMPLE, offsetof(struct named_row, row.calls)},
    {"elapsed_ns", COLUMN_SAMPLE, offsetof(struct named_row, row.elapsed_ns)},
    {"n", COLUMN_SAMPLE, offsetof(struct named_row, row.n)},
    {"peak_bytes", COLUMN_SAMPLE, offsetof(struct named_row, row.peak_bytes)},
    {"work", COLUMN_SAMPLE, offsetof(struct named_row, row.work)},
    {"detail", COLUMN_TEXT, offsetof(struct named_row, row.detail)},
    {"status", COLUMN_TEXT, offsetof(struct named_row, status)},
};

enum { COLUMN_COUNT = COUNT_OF(columns) };

static const char **text_in(struct named_row *named, const struct column *column)
{
    return (const char **)((char *)named + column->offset);
}

static uint64_t *number_in(struct named_row *named, const struct column *column)
{
    return (uint64_t *)((char *)named + column->offset);
}

static bool has_number(const struct row *row, const struct column *column)
{
    return column->type == COLUMN_SIZE ||
           (column->type == COLUMN_SAMPLE && row->status == STATUS_OK);
}

void samples_csv_add_header(struct text *out)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++)
        text_add(out, "%s%c", columns[i].name, i + 1 < COLUMN_COUNT ? ',' : '\n');
}

void samples_csv_add_row(struct text *out, const struct results *results, const struct row *row)
{
    const struct operation_record *const operation = &results->operations[row->operation];
    struct named_row named = {
        .operation = operation->name,
        .workload = operation->workloads[row->workload].name,
        .strategy = pool_format(out->pool, "%s%s", operation->strategies[row->strategy].name,
                                row->control ? CONTROL_SUFFIX : ""),
        .status = status_names[row->status],
        .row = *row,
    };
    named.row.detail = printable(out->pool, row->detail);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (columns[i].type == COLUMN_TEXT)
            csv_add_text(out, *text_in(&named, &columns[i]));
        else if (has_number(row, &columns[i]))
            text_add(out, "%" PRIu64, *number_in(&named, &columns[i]));
        text_add(out, i + 1 < COLUMN_COUNT ? "," : "\n");
    }
}

struct parser {
    struct results *results;
    struct pool pool;
    struct error *error;
    size_t line_number;
    char delimiter;              /* 0 until the header has been read */
    size_t places[COLUMN_COUNT]; /* of each column among the fields */
    size_t field_count;
    const char *fields[MAX_CSV_FIELDS];
};

static const char *field(const struct parser *parser, size_t column)
{
    return csv_plain_text(parser->fields[parser->places[column]]);
}

static bool refuse(struct parser *parser, const char *what, const char *text, const char *complaint)
{
    return FAIL(parser->error, EXIT_USAGE, "%s \"%.60s\" %s", what, printable(&parser->pool, text),
                complaint);
}

static bool parse_header(struct parser *parser, char *line)
{
    const char *const first_delimiter = strpbrk(line, ",;\t");
    parser->delimiter = *(first_delimiter ? first_delimiter : ",");
    parser->field_count = csv_split(line, parser->delimiter, parser->fields);
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        size_t found = 0;
        for (size_t i = 0; i < parser->field_count; i++) {
            if (strcasecmp(parser->fields[i], columns[column].name) == 0) {
                parser->places[column] = i;
                found++;
            }
        }
        if (found != 1)
            return FAIL(parser->error, EXIT_USAGE,
                        "the first row must be the header, with one column named \"%s\"",
                        columns[column].name);
    }
    return true;
}

static bool parse_status(struct parser *parser, struct named_row *named)
{
    for (enum status status = STATUS_OK; status < STATUS_UNPLANNED; status++) {
        if (same(status_names[status], named->status)) {
            named->row.status = status;
            return true;
        }
    }
    return refuse(parser, "status", named->status, "is unknown");
}

static bool parse_names(struct parser *parser, struct named_row *named)
{
    static const char unknown[] = "is not in run.json";
    const struct results *const results = parser->results;
    struct row *const row = &named->row;
    while (!same(results->operations[row->operation].name, named->operation)) {
        row->operation++;
        if (row->operation == results->operation_count)
            return refuse(parser, "operation", named->operation, unknown);
    }
    const struct operation_record *const operation = &results->operations[row->operation];
    while (!same(operation->workloads[row->workload].name, named->workload)) {
        row->workload++;
        if (row->workload == operation->workload_count)
            return refuse(parser, "workload", named->workload, unknown);
    }
    const char *name = named->strategy;
    const char *const suffix = strrchr(name, '#');
    row->control = suffix && same(suffix, CONTROL_SUFFIX);
    if (row->control)
        name = pool_format(&parser->pool, "%.*s", (int)(suffix - name), name);
    row->strategy = strategy_index(operation, name);
    if (row->strategy == NO_INDEX)
        return refuse(parser, "strategy", named->strategy, unknown);
    return true;
}

static bool parse_numbers(struct parser *parser, struct named_row *named)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        const struct column *const column = &columns[i];
        if (!has_number(&named->row, column))
            continue;
        uint64_t *const number = number_in(named, column);
        if (!parse_whole(field(parser, i), number))
            return refuse(parser, column->name, field(parser, i),
                          "is not a whole number in plain digits; if a spreadsheet reformatted it, "
                          "restore the original file");
        if (column->type == COLUMN_SIZE && *number == 0)
            return refuse(parser, column->name, field(parser, i), "is not above 0");
    }
    return true;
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
    struct named_row named = {0};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (columns[i].type == COLUMN_TEXT)
            *text_in(&named, &columns[i]) = field(parser, i);
    }
    if (!parse_status(parser, &named))
        return false;
    *whole = true;
    if (!parse_names(parser, &named))
        return false;
    if (!parse_numbers(parser, &named))
        return false;
    const char *const fault = results_add(parser->results, &named.row);
    if (fault)
        return FAIL(parser->error, EXIT_USAGE, "%s", fault);
    return true;
}

static bool parse_line(struct parser *parser, char *line, bool *whole)
{
    const bool is_blank = !line[strspn(line, ",; \t\"\x1A")];
    if (is_blank)
        return true;
    if (parser->delimiter)
        return parse_row(parser, line, whole);
    if (strncmp(line, "sep=", 4) == 0) /* a spreadsheet's hint, before the header */
        return true;
    return parse_header(parser, line);
}

static bool parse_lines(struct parser *parser, char *line, const char *end)
{
    for (; line < end; parser->line_number++) {
        char *const stop = line + strcspn(line, "\r\n");
        /* A power cut can leave zeros where the last bytes should be. */
        const bool zeros_to_end = !*stop && memcmp(stop, stop + 1, (size_t)(end - stop)) == 0;
        if (!*stop && !zeros_to_end)
            return FAIL(parser->error, EXIT_USAGE, "this is binary data, not text");
        char *const next = stop + (strncmp(stop, "\r\n", 2) == 0 ? 2 : 1);
        *stop = '\0';
        bool whole = false;
        const bool parsed = parse_line(parser, line, &whole);
        parser->results->torn = !parsed && !whole && zeros_to_end && parser->line_number > 1;
        if (!parsed)
            return parser->results->torn;
        if (zeros_to_end)
            break;
        line = next;
    }
    return true;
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
    char *in = (char *)content;
    char *out = text;
    const size_t converted = iconv(converter, &in, length, &out, &room);
    (void)iconv_close(converter);
    *length = (size_t)(out - text);
    return converted == SIZE_MAX ? NULL : text;
}

static bool parse_content(struct parser *parser, const char *content, size_t length)
{
    char *const text = decode(&parser->pool, content, &length);
    if (!text)
        return FAIL(parser->error, EXIT_USAGE, "this is not valid UTF-16");
    if (!parse_lines(parser, text, text + length))
        return false;
    if (!parser->delimiter)
        return FAIL(parser->error, EXIT_USAGE, "the file is empty; it should start with a header");
    return true;
}

bool samples_csv_parse(struct results *results, const char *content, size_t length,
                       const char *name, struct error *error)
{
    struct parser parser = {.results = results, .error = error, .line_number = 1};
    const bool parsed = parse_content(&parser, content, length);
    pool_free(&parser.pool);
    if (!parsed)
        return FAIL(error, EXIT_USAGE, "%s:%zu: %s", name, parser.line_number, error->message);
    return true;
}
