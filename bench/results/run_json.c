/* The content of run.json. Each record's writer stands beside its reader. */
#include <time.h>

#include "results/fields.h"
#include "results/folder.h"

struct reader {
    struct results *results;
    struct error *error;
    struct build_records builds;
};

static bool read_record(struct reader *reader, const struct json_field *fields,
                        const json_t *object, void *record)
{
    return fields_read(&reader->results->pool, fields, object, record, reader->error);
}

static bool expect(struct reader *reader, bool holds, const char *complaint)
{
    return holds || FAIL(reader->error, EXIT_USAGE, "%s", complaint);
}

static bool within(struct reader *reader, const char *place, size_t index)
{
    return FAIL(reader->error, EXIT_USAGE, "%s[%zu]: %s", place, index, reader->error->message);
}

/* NULL leaves the field out. */
static void set_any(json_t *object, const char *name, json_t *value)
{
    if (value)
        json_set(object, name, value);
}

static json_t *write_digest(uint64_t digest)
{
    return digest ? must(json_sprintf("%016" PRIx64, digest)) : NULL;
}

static const struct json_field claim_fields[] = {
    {"growth", MEMBER(wb_claim, growth), CHOICES(growth_names)},
    {"variable", MEMBER(wb_claim, variable)},
    {0}};

static const struct json_field strategy_fields[] = {
    {"name", MEMBER(strategy_record, name)},
    {"summary", MEMBER(strategy_record, summary)},
    {"yardstick", MEMBER(strategy_record, yardstick)},
    {"style", MEMBER(strategy_record, style)},
    {"program", MEMBER(strategy_record, is_program), OPTIONAL},
    {"automatic", MEMBER(strategy_record, automatic), OPTIONAL},
    {"hidden", MEMBER(strategy_record, is_hidden), OPTIONAL},
    {"symbol", MEMBER(strategy_record, symbol), OPTIONAL},
    {"largest", MEMBER(strategy_record, largest), OPTIONAL},
    {"compiler", MEMBER(strategy_record, made_with.compiler), OPTIONAL},
    {"flags", MEMBER(strategy_record, made_with.flags), OPTIONAL},
    {"revision", MEMBER(strategy_record, made_with.revision), OPTIONAL},
    {"plain_name", MEMBER(strategy_record, plain_name), OPTIONAL},
    {0}};

static json_t *write_strategy(struct strategy_record strategy)
{
    strategy.plain_name = strategy.build ? strategy.plain_name : NULL;
    json_t *const object = fields_write(strategy_fields, &strategy);
    json_set(object, "time", fields_write(claim_fields, &strategy.time));
    json_set(object, "space", fields_write(claim_fields, &strategy.space));
    set_any(object, "digest", write_digest(strategy.digest));
    if (strategy.build)
        json_set(object, "build", json_integer((json_int_t)strategy.build->place));
    return object;
}

static bool read_strategy(struct reader *reader, json_t *value, struct strategy_record *strategy)
{
    struct results *const results = reader->results;
    if (!read_record(reader, strategy_fields, value, strategy) ||
        !read_record(reader, claim_fields, json_object_get(value, "time"), &strategy->time))
        return false;
    /* Format 1 had one yardstick to hide, unless the run chose its strategies. */
    if (results->format == 1 && same(strategy->name, "std-sort"))
        strategy->is_hidden =
            !names_have(recorded_words(&results->pool, results->description), "--strategy");
    strategy->is_users = json_object_get(value, "digest") != NULL;
    strategy->symbol = strategy->symbol ? strategy->symbol : strategy->time.variable;
    if (!strategy->plain_name) {
        strategy->plain_name = strategy->name;
        return true;
    }
    const json_t *const build = json_object_get(value, "build");
    if (!json_is_integer(build) || (uint64_t)json_integer_value(build) >= reader->builds.count)
        return expect(reader, false, "its build is not in the list of builds, or that is damaged");
    strategy->build = &reader->builds.at[json_integer_value(build)];
    return true;
}

static const struct json_field workload_fields[] = {
    {"name", MEMBER(workload_record, name)},
    {"summary", MEMBER(workload_record, summary)},
    {"axis", MEMBER(workload_record, axis)},
    {"axis_is_symbol", MEMBER(workload_record, axis_is_symbol)},
    {"unit", MEMBER(workload_record, unit)},
    {"unit_power", MEMBER(workload_record, unit_power)},
    {"judge_limit", MEMBER(workload_record, judge_limit)},
    {"largest", MEMBER(workload_record, largest), OPTIONAL},
    {"test", MEMBER(workload_record, is_test), IF_TRUE},
    {"command", MEMBER(workload_record, is_command), IF_TRUE},
    {0}};

static json_t *write_workload(const struct workload_record *workload)
{
    json_t *const object = fields_write(workload_fields, workload);
    json_t *const sizes = must(json_array());
    for (size_t i = 0; i < workload->case_count; i++)
        json_append(sizes, json_integer((json_int_t)workload->cases[i].size));
    json_set(object, "sizes", sizes);
    json_set(object, "sketch", polyline_write(workload->sketch));
    set_any(object, "digest", write_digest(workload->digest));
    set_any(object, "worst", worst_record_write(&workload->worst));
    return object;
}

static bool read_workload(struct reader *reader, json_t *value, size_t operation, size_t index)
{
    struct results *const results = reader->results;
    struct workload_record *const workload = &results->operations[operation].workloads[index];
    const json_t *const sizes = json_object_get(value, "sizes");
    if (!read_record(reader, workload_fields, value, workload) ||
        !expect(reader, workload->unit_power <= 3, "unit_power is over 3") ||
        !expect(reader, sizes, "\"sizes\" is missing"))
        return false;
    for (size_t i = 0; i < json_array_size(sizes); i++) {
        const json_int_t size = json_integer_value(json_array_get(sizes, i));
        if (!expect(reader, size > 0, "a size is not a whole number above 0"))
            return false;
        results_case(results, operation, index, (uint64_t)size)->planned = true;
    }
    workload->sketch = polyline_read(&results->pool, json_object_get(value, "sketch"));
    workload->worst = worst_record_read(&results->pool, json_object_get(value, "worst"));
    workload->is_file = json_object_get(value, "digest") != NULL;
    return true;
}

/* A headline chart needs its workload, and two of its strategies to set against each other. */
static void read_headline(struct pool *pool, json_t *headline, struct operation_record *operation)
{
    const struct names names = json_words_read(pool, json_object_get(headline, "strategies"));
    for (size_t i = 0; i < names.count; i++) {
        if (strategy_index(operation, names.at[i]) != NO_INDEX)
            names_add(pool, &operation->headline, names.at[i]);
    }
    operation->headline_workload = NO_INDEX;
    for (size_t i = 0; operation->headline.count >= 2 && i < operation->workload_count; i++) {
        if (same(operation->workloads[i].name, json_text(headline, "workload")))
            operation->headline_workload = i;
    }
}

static const struct json_field gone_fields[] = {{"name", MEMBER(gone, name)},
                                                {"label", MEMBER(gone, label)},
                                                {"workload", MEMBER(gone, is_workload), OPTIONAL},
                                                {0}};

static const struct json_field score_fields[] = {
    {"name", MEMBER(operation_record, score.name), OPTIONAL},
    {"higher_is_better", MEMBER(operation_record, score.higher_is_better), OPTIONAL},
    {0}};

static const struct json_field operation_fields[] = {
    {"name", MEMBER(operation_record, name)},
    {"summary", MEMBER(operation_record, summary)},
    {"statement", MEMBER(operation_record, statement), OPTIONAL},
    {"answers_differ", MEMBER(operation_record, answers_differ), IF_TRUE},
    {"times_itself", MEMBER(operation_record, times_itself), IF_TRUE},
    {0}};

static json_t *write_operation(const struct operation_record *operation)
{
    json_t *const object = fields_write(operation_fields, operation);
    json_t *const strategies = must(json_array()), *const workloads = must(json_array());
    json_t *const gone = operation->gone_count ? must(json_array()) : NULL;
    for (size_t i = 0; i < operation->strategy_count; i++)
        json_append(strategies, write_strategy(operation->strategies[i]));
    for (size_t i = 0; i < operation->workload_count; i++)
        json_append(workloads, write_workload(&operation->workloads[i]));
    for (size_t i = 0; i < operation->gone_count; i++)
        json_append(gone, fields_write(gone_fields, &operation->gone[i]));
    set_any(object, "example", drawing_write(&operation->example));
    json_set(object, "strategies", strategies);
    json_set(object, "workloads", workloads);
    json_set(object, "headline",
             json_pack("{ss? so}", "workload", operation->headline_name, "strategies",
                       json_words_write(operation->headline)));
    set_any(object, "gone", gone);
    set_any(object, "score", operation->score.name ? fields_write(score_fields, operation) : NULL);
    return object;
}

static bool read_operation(struct reader *reader, json_t *value, size_t index)
{
    struct pool *const pool = &reader->results->pool;
    struct operation_record *const operation = &reader->results->operations[index];
    json_t *const strategies = json_object_get(value, "strategies"), *item = NULL;
    json_t *const workloads = json_object_get(value, "workloads");
    if (!read_record(reader, operation_fields, value, operation) ||
        !read_record(reader, score_fields, json_object_get(value, "score"), operation) ||
        !expect(reader, json_array_size(strategies) && json_array_size(workloads),
                "it needs a list of strategies and a list of workloads"))
        return false;
    operation->example = drawing_read(pool, json_object_get(value, "example"));
    operation->strategies =
        pool_array(pool, json_array_size(strategies), sizeof *operation->strategies);
    operation->workloads =
        pool_array(pool, json_array_size(workloads), sizeof *operation->workloads);
    size_t i = 0;
    json_array_foreach (strategies, i, item) {
        struct strategy_record *const strategy = &operation->strategies[i];
        if (!read_strategy(reader, item, strategy) ||
            !expect(reader, strategy_index(operation, strategy->name) == NO_INDEX,
                    "an earlier strategy has the same name") ||
            !expect(reader, strategy->is_program == operation->strategies->is_program,
                    "programs race only programs, so all or none must have \"program\": true"))
            return within(reader, "strategies", i);
        operation->strategy_count++;
    }
    json_array_foreach (workloads, i, item) {
        if (!read_workload(reader, item, index, i))
            return within(reader, "workloads", i);
        operation->workload_count++;
    }
    json_array_foreach (json_object_get(value, "gone"), i, item) {
        APPEND(pool, operation->gone, operation->gone_count, (struct gone){0});
        if (!read_record(reader, gone_fields, item, &operation->gone[i]))
            return within(reader, "gone", i);
    }
    read_headline(pool, json_object_get(value, "headline"), operation);
    operation->builds = reader->builds;
    if (reader->builds.count == 0)
        builds_read_old(pool, value, operation);
    return true;
}

struct names recorded_words(struct pool *pool, const json_t *description)
{
    return json_words_read(pool, json_object_get(description, "arguments"));
}

json_t *run_json_make(const struct run_facts *facts)
{
    json_t *const operations = must(json_array());
    for (size_t i = 0; i < facts->operation_count; i++)
        json_append(operations, write_operation(&facts->operations[i]));
    const time_t now = time(NULL);
    struct tm utc = {0};
    char started[32] = "";
    (void)strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    return must(json_pack(
        "{si ss sb so sI so so so so* so}", "format", RESULTS_FORMAT, "started", started,
        "finished", false, "arguments", json_words_write(facts->arguments), "seed",
        (json_int_t)facts->seed, "options", facts->options, "machine", facts->machine, "build",
        facts->build, "builds", builds_write(facts->builds), "operations", operations));
}

bool results_describe(struct results *results, json_t *description, struct error *error)
{
    *results = (struct results){.description = description};
    struct reader reader = {results, error,
                            builds_read(&results->pool, json_object_get(description, "builds"))};
    const json_int_t format = json_integer_value(json_object_get(description, "format"));
    if (format > RESULTS_FORMAT)
        return FAIL(error, EXIT_USAGE,
                    "a newer walkbench wrote this, in format version %" JSON_INTEGER_FORMAT
                    "; this one reads up to version %d, so upgrade it",
                    format, RESULTS_FORMAT);
    json_t *const operations = json_object_get(description, "operations"), *item = NULL;
    if (!expect(&reader, format >= 1, "it needs a \"format\", which is a whole number from 1") ||
        !expect(&reader, json_array_size(operations) > 0, "it lists no operations"))
        return false;
    const json_t *const options = json_object_get(description, "options");
    results->limits = (struct limits){json_number(options, "time_limit_seconds"),
                                      json_number(options, "memory_limit_mib")};
    results->format = (uint32_t)format;
    results->is_finished = !json_is_false(json_object_get(description, "finished"));
    results->stops_early = format >= 2 && json_number(options, "rounds") == 0;
    results->operations =
        pool_array(&results->pool, json_array_size(operations), sizeof *results->operations);
    size_t i = 0;
    json_array_foreach (operations, i, item) {
        if (!read_operation(&reader, item, i))
            return within(&reader, "operations", i);
        results->operation_count++;
    }
    diagnoses_read(results);
    return true;
}
