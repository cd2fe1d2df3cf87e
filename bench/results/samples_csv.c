#include <strings.h>

#include "results/folder.h"

/* A row as the file has it, with names where `row` has indexes. */
struct named_row {
    const char *operation, *workload, *strategy, *status, *cause;
    struct row row;
};

enum column_type {
    COLUMN_TEXT,     /* a const char * */
    COLUMN_SIZE,     /* a uint64_t above 0 */
    COLUMN_SAMPLE,   /* a uint64_t, and empty unless the status is "ok" */
    COLUMN_OPTIONAL, /* a uint64_t, and empty for 0 */
    COLUMN_SCORE,    /* a double, and empty for NaN; only a run with a score has it */
};

/* The last column is one whose values show where they end. */
static const struct column {
    const char *name;
    enum column_type type;
    size_t offset;
    size_t since; /* the first format that has it */
} columns[] = {
    {"operation", COLUMN_TEXT, offsetof(struct named_row, operation), 1},
    {"workload", COLUMN_TEXT, offsetof(struct named_row, workload), 1},
    {"size", COLUMN_SIZE, offsetof(struct named_row, row.size), 1},
    {"strategy", COLUMN_TEXT, offsetof(struct named_row, strategy), 1},
    {"round", COLUMN_SAMPLE, offsetof(struct named_row, row.round), 1},
    {"rounds", COLUMN_SAMPLE, offsetof(struct named_row, row.rounds), 1},
    {"calls", COLUMN_SAMPLE, offsetof(struct named_row, row.calls), 1},
    {"elapsed_ns", COLUMN_SAMPLE, offsetof(struct named_row, row.elapsed_ns), 1},
    {"n", COLUMN_SAMPLE, offsetof(struct named_row, row.n), 1},
    {"peak_bytes", COLUMN_SAMPLE, offsetof(struct named_row, row.peak_bytes), 1},
    {"work", COLUMN_SAMPLE, offsetof(struct named_row, row.work), 1},
    {"detail", COLUMN_TEXT, offsetof(struct named_row, row.detail), 1},
    {"status", COLUMN_TEXT, offsetof(struct named_row, status), 1},
    {"found_at", COLUMN_OPTIONAL, offsetof(struct named_row, row.found_at), 3},
    {"uncounted_percent", COLUMN_OPTIONAL, offsetof(struct named_row, row.uncounted), 3},
    {"prepared_bytes", COLUMN_OPTIONAL, offsetof(struct named_row, row.prepared_bytes), 4},
    {"items", COLUMN_OPTIONAL, offsetof(struct named_row, row.items), 4},
    {"bytes", COLUMN_OPTIONAL, offsetof(struct named_row, row.bytes), 4},
    {"first_call_ns", COLUMN_OPTIONAL, offsetof(struct named_row, row.first_ns), 5},
    {"noisy", COLUMN_OPTIONAL, offsetof(struct named_row, row.noisy), 5},
    {"score", COLUMN_SCORE, offsetof(struct named_row, row.score), 5},
    {"cause", COLUMN_TEXT, offsetof(struct named_row, cause), 3},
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

static bool needs_number(const struct row *row, const struct column *column)
{
    return column->type == COLUMN_SIZE ||
           (column->type == COLUMN_SAMPLE && row->status == STATUS_OK);
}

static bool is_written(const struct results *results, size_t column)
{
    bool has_score = false;
    for (size_t i = 0; columns[column].type == COLUMN_SCORE && i < results->operation_count; i++)
        has_score |= results->operations[i].score.name != NULL;
    return columns[column].type != COLUMN_SCORE || has_score;
}

void samples_csv_add_header(struct text *out, const struct results *results)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (is_written(results, i))
            text_add(out, "%s%c", columns[i].name, i + 1 < COLUMN_COUNT ? ',' : '\n');
    }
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
        .cause = cause_name(row->cause),
        .row = *row,
    };
    named.row.detail = printable(out->pool, row->detail);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!is_written(results, i))
            continue;
        if (columns[i].type == COLUMN_TEXT)
            csv_add_text(out, *text_in(&named, &columns[i]));
        else if (columns[i].type == COLUMN_SCORE && row->status == STATUS_OK && !isnan(row->score))
            text_add(out, "%.17g", row->score);
        else if (needs_number(row, &columns[i]) ||
                 (columns[i].type == COLUMN_OPTIONAL && *number_in(&named, &columns[i])))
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

    size_t field_count; /* of the header */
    char *next;         /* the text that is still to be read */
    struct csv_record record;
};

static bool has_column(const struct parser *parser, size_t column)
{
    return columns[column].since <= parser->results->format && is_written(parser->results, column);
}

static const char *field(const struct parser *parser, size_t column)
{
    return csv_plain_text(parser->record.fields[parser->places[column]]);
}

static bool refuse(struct parser *parser, const char *what, const char *text, const char *complaint)
{
    return FAIL(parser->error, EXIT_USAGE, "%s \"%.60s\" %s", what, printable(&parser->pool, text),
                complaint);
}

static bool parse_header(struct parser *parser)
{
    const char *const first_delimiter = strpbrk(parser->next, ",;\t");
    parser->delimiter = *(first_delimiter ? first_delimiter : ",");
    parser->next = csv_cut_record(parser->next, parser->delimiter, &parser->record);
    parser->field_count = parser->record.count;
    for (size_t column = 0; column < COLUMN_COUNT; column++) {
        if (!has_column(parser, column))
            continue;
        size_t found = 0;
        for (size_t i = 0; i < parser->field_count; i++) {
            if (strcasecmp(parser->record.fields[i], columns[column].name) == 0) {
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

/* Formats 1 and 2 told a few causes apart by the start of the detail. */
static enum cause cause_before_format_3(const struct row *row)
{
    static const struct {
        const char *start;
        enum cause cause;
    } details[] = {{"unchecked", CAUSE_UNCHECKED},
                   {"the generator changes global variables", CAUSE_GENERATOR_GLOBALS},
                   {"the generator failed: ", CAUSE_GENERATOR_FAILED},
                   {"beyond the judge's limits, ", CAUSE_BEYOND_LIMITS}};
    for (size_t i = 0; i < COUNT_OF(details); i++) {
        if (starts_with(row->detail, details[i].start))
            return details[i].cause;
    }
    return row->status == STATUS_OK ? CAUSE_NONE : CAUSE_UNRECORDED;
}

static bool parse_cause(struct parser *parser, struct named_row *named)
{
    if (!named->cause) {
        named->row.cause = cause_before_format_3(&named->row);
        return true;
    }
    for (enum cause cause = CAUSE_NONE; cause < CAUSE_COUNT; cause++) {
        if (same(cause_name(cause), named->cause)) {
            named->row.cause = cause;
            return true;
        }
    }
    return refuse(parser, "cause", named->cause, "is unknown");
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

static bool parse_score(struct parser *parser, const char *text, double *score)
{
    char *end = NULL;
    *score = *text ? strtod(text, &end) : NAN;
    return !*text || (!*end && isfinite(*score)) ||
           refuse(
               parser, "score", text,
               "is not a plain number; if a spreadsheet reformatted it, restore the original file");
}

static bool parse_numbers(struct parser *parser, struct named_row *named)
{
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (!has_column(parser, i))
            continue;
        const struct column *const column = &columns[i];
        if (column->type == COLUMN_SCORE &&
            !parse_score(parser, field(parser, i), &named->row.score))
            return false;
        const bool is_given = column->type == COLUMN_OPTIONAL && *field(parser, i);
        if (!is_given && !needs_number(&named->row, column))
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
static bool parse_row(struct parser *parser, bool *whole)
{
    parser->next = csv_cut_record(parser->next, parser->delimiter, &parser->record);
    const size_t count = parser->record.count;
    if (count == 0)
        return FAIL(parser->error, EXIT_USAGE, "the row has an unclosed quote or too many fields");
    if (count != parser->field_count)
        return FAIL(parser->error, EXIT_USAGE, "the row has %zu field%s, and the header %zu", count,
                    plural(count), parser->field_count);
    struct named_row named = {"", "", "", "", .row.detail = ""};
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        if (columns[i].type == COLUMN_TEXT && has_column(parser, i))
            *text_in(&named, &columns[i]) = field(parser, i);
    }
    if (!parse_status(parser, &named) || !parse_cause(parser, &named))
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

/* A blank row, or a spreadsheet's hint before the header. */
static bool is_skipped(const struct parser *parser, size_t line_length)
{
    const char *const line = parser->next;
    if (!parser->delimiter && starts_with(line, "sep="))
        return true;
    size_t quotes = 0;
    for (size_t i = 0; i < line_length; i++) {
        if (!strchr(",; \t\"\x1A", line[i]))
            return false;
        quotes += line[i] == '"';
    }
    return quotes % 2 == 0;
}

static bool parse_records(struct parser *parser, const char *end)
{
    for (; *parser->next; parser->line_number++) {
        const size_t line_length = strcspn(parser->next, "\r\n");
        const char *const line_end = parser->next + line_length;
        if (!*line_end && line_end < end)
            break;
        if (is_skipped(parser, line_length)) {
            parser->next += line_length + csv_line_break(line_end);
            continue;
        }
        bool whole = false;
        if (!(parser->delimiter ? parse_row(parser, &whole) : parse_header(parser))) {
            parser->results->torn = !whole && line_end == end && parser->line_number > 1;
            return parser->results->torn;
        }
        parser->line_number += parser->record.line_breaks;
    }
    if (parser->next < end)
        return FAIL(parser->error, EXIT_USAGE, "this is binary data, not text");
    return true;
}

static bool parse_content(struct parser *parser, const char *content, size_t length)
{
    struct text text = file_as_utf8(&parser->pool, content, length);
    /* A power cut can leave zeros where the last bytes should be. */
    while (text.length > 0 && text.at[text.length - 1] == '\0')
        text.length--;
    parser->next = text.at;
    if (!parse_records(parser, text.at + text.length))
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
