/* The content of run.json. Each record's writer stands beside its reader. */
#include <time.h>

#include "results/folder.h"
#include "support/json.h"

struct reader {
    struct results *results;
    struct error *error;
    struct build_records builds;
};

static bool unpack(struct reader *reader, json_t *value, const char *format, ...)
{
    json_error_t fault;
    va_list arguments;
    va_start(arguments, format);
    const int failed = json_vunpack_ex(value, &fault, 0, format, arguments);
    va_end(arguments);
    if (failed)
        return FAIL(reader->error, EXIT_USAGE, "%s", fault.text);
    return true;
}

static bool expect(struct reader *reader, bool holds, const char *complaint)
{
    if (!holds)
        return FAIL(reader->error, EXIT_USAGE, "%s", complaint);
    return true;
}

static bool within(struct reader *reader, const char *place, size_t index)
{
    return FAIL(reader->error, EXIT_USAGE, "%s[%zu]: %s", place, index, reader->error->message);
}

/* Names reach terminals and charts, where a control character is not text. */
static void make_printable(struct reader *reader, const char **const strings[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        *strings[i] = printable(&reader->results->pool, *strings[i]);
}

/* NULL leaves the field out. */
static json_t *write_digest(uint64_t digest)
{
    return digest ? must(json_sprintf("%016" PRIx64, digest)) : NULL;
}

static json_t *write_claim(struct wb_claim claim)
{
    return json_pack("{ss ss}", "growth", growth_names[claim.growth], "variable", claim.variable);
}

static json_t *write_strategy(const struct strategy_record *strategy)
{
    return json_pack("{ss ss sb si so so so* sb sb sb ss* sI ss* ss* ss* ss* so*}", "name",
                     strategy->name, "summary", strategy->summary, "yardstick", strategy->yardstick,
                     "style", (int)strategy->style, "time", write_claim(strategy->time), "space",
                     write_claim(strategy->space), "digest", write_digest(strategy->digest),
                     "program", strategy->is_program, "automatic", strategy->automatic, "hidden",
                     strategy->is_hidden, "symbol", strategy->symbol, "largest",
                     (json_int_t)strategy->largest, "compiler", strategy->made_with.compiler,
                     "flags", strategy->made_with.flags, "revision", strategy->made_with.revision,
                     "plain_name", strategy->build ? strategy->plain_name : NULL, "build",
                     strategy->build ? json_integer((json_int_t)strategy->build->place) : NULL);
}

/* NULL if the field is absent. */
static const char *optional_text(struct reader *reader, const json_t *object, const char *key)
{
    const char *const text = json_string_value(json_object_get(object, key));
    return text ? printable(&reader->results->pool, text) : NULL;
}

/* 0 if the field is absent. */
static uint64_t optional_limit(const json_t *object, const char *key)
{
    const json_int_t limit = json_integer_value(json_object_get(object, key));
    return limit > 0 ? (uint64_t)limit : 0;
}

/* Format 1 has no such field, and one yardstick to hide, unless the run chose its strategies. */
static bool read_hidden(const struct reader *reader, const json_t *strategy, const char *name)
{
    if (reader->results->format > 1)
        return json_is_true(json_object_get(strategy, "hidden"));
    json_t *word = NULL;
    size_t i = 0;
    json_array_foreach (json_object_get(reader->results->description, "arguments"), i, word) {
        if (json_is_string(word) && same(json_string_value(word), "--strategy"))
            return false;
    }
    return same(name, "std-sort");
}

static bool read_strategy(struct reader *reader, json_t *value, struct strategy_record *strategy)
{
    int yardstick = 0, style = 0;
    const char *growth = "";
    if (!unpack(reader, value, "{ss ss sb si s{ss ss}}", "name", &strategy->name, "summary",
                &strategy->summary, "yardstick", &yardstick, "style", &style, "time", "growth",
                &growth, "variable", &strategy->time.variable))
        return false;
    make_printable(
        reader,
        (const char **const[]){&strategy->name, &strategy->summary, &strategy->time.variable}, 3);
    strategy->yardstick = yardstick;
    strategy->is_program = json_is_true(json_object_get(value, "program"));
    strategy->automatic = json_is_true(json_object_get(value, "automatic"));
    strategy->is_hidden = read_hidden(reader, value, strategy->name);
    strategy->is_users = json_object_get(value, "digest") != NULL;
    strategy->largest = optional_limit(value, "largest");
    const char *const symbol = optional_text(reader, value, "symbol");
    strategy->symbol = symbol ? symbol : strategy->time.variable;
    strategy->made_with = (struct made_with){.compiler = optional_text(reader, value, "compiler"),
                                             .flags = optional_text(reader, value, "flags"),
                                             .revision = optional_text(reader, value, "revision")};
    const char *const plain_name = optional_text(reader, value, "plain_name");
    strategy->plain_name = plain_name ? plain_name : strategy->name;
    if (plain_name) {
        const json_t *const build = json_object_get(value, "build");
        if (!expect(reader,
                    json_is_integer(build) &&
                        (uint64_t)json_integer_value(build) < reader->builds.count,
                    "its build is not in the list of builds, or that is damaged"))
            return false;
        strategy->build = &reader->builds.at[json_integer_value(build)];
    }
    strategy->style = (uint32_t)style;
    for (uint32_t class = 0; class <= NO_CLAIM; class ++) {
        strategy->time.growth = class;
        if (same(growth, growth_names[class]))
            return true;
    }
    return expect(reader, false, "the growth class is unknown");
}

static json_t *write_workload(const struct workload_record *workload)
{
    json_t *const sizes = must(json_array());
    for (size_t i = 0; i < workload->case_count; i++)
        json_append(sizes, json_integer((json_int_t)workload->cases[i].size));
    return json_pack(
        "{ss ss ss sb ss si sI sI so so so* so* so* so*}", "name", workload->name, "summary",
        workload->summary, "axis", workload->axis, "axis_is_symbol", workload->axis_is_symbol,
        "unit", workload->unit, "unit_power", (int)workload->unit_power, "judge_limit",
        (json_int_t)workload->judge_limit, "largest", (json_int_t)workload->largest, "sizes", sizes,
        "sketch", polyline_write(workload->sketch), "digest", write_digest(workload->digest),
        "test", workload->is_test ? json_true() : NULL, "command",
        workload->is_command ? json_true() : NULL, "worst", worst_record_write(&workload->worst));
}

static bool read_workload(struct reader *reader, json_t *value, size_t operation, size_t index)
{
    struct workload_record *const workload =
        &reader->results->operations[operation].workloads[index];
    json_t *sizes = NULL, *sketch = NULL, *item = NULL;
    json_int_t judge_limit = 0;
    int is_symbol = 0, unit_power = 0;
    if (!unpack(reader, value, "{ss ss ss sb ss si sI so so}", "name", &workload->name, "summary",
                &workload->summary, "axis", &workload->axis, "axis_is_symbol", &is_symbol, "unit",
                &workload->unit, "unit_power", &unit_power, "judge_limit", &judge_limit, "sizes",
                &sizes, "sketch", &sketch) ||
        !expect(reader, unit_power >= 0 && unit_power <= 3 && judge_limit >= 0,
                "unit_power or judge_limit is out of range"))
        return false;
    make_printable(reader,
                   (const char **const[]){&workload->name, &workload->summary, &workload->axis,
                                          &workload->unit},
                   4);
    workload->axis_is_symbol = is_symbol;
    workload->unit_power = (uint32_t)unit_power;
    workload->judge_limit = (uint64_t)judge_limit;

    size_t i = 0;
    json_array_foreach (sizes, i, item) {
        if (!expect(reader, json_integer_value(item) > 0, "a size is not a whole number above 0"))
            return false;
        results_case(reader->results, operation, index, (uint64_t)json_integer_value(item))
            ->planned = true;
    }
    workload->sketch = polyline_read(&reader->results->pool, sketch);
    workload->largest = optional_limit(value, "largest");
    workload->worst = worst_record_read(&reader->results->pool, json_object_get(value, "worst"));
    workload->is_test = json_is_true(json_object_get(value, "test"));
    workload->is_command = json_is_true(json_object_get(value, "command"));
    workload->is_file = json_object_get(value, "digest") != NULL;
    return true;
}

/* A headline chart needs its workload, and two of its strategies to set against each other. */
static void read_headline(struct reader *reader, json_t *headline,
                          struct operation_record *operation)
{
    operation->headline_workload = NO_INDEX;
    const char *const workload = json_string_value(json_object_get(headline, "workload"));
    operation->headline_name = workload;
    json_t *name = NULL;
    size_t i = 0;
    json_array_foreach (json_object_get(headline, "strategies"), i, name) {
        const size_t strategy =
            json_is_string(name) ? strategy_index(operation, json_string_value(name)) : NO_INDEX;
        if (strategy != NO_INDEX)
            APPEND(&reader->results->pool, operation->headline, operation->headline_count,
                   operation->strategies[strategy].name);
    }
    for (i = 0; workload && operation->headline_count >= 2 && i < operation->workload_count; i++) {
        if (same(operation->workloads[i].name, workload))
            operation->headline_workload = i;
    }
}

static json_t *write_gone(const struct operation_record *operation)
{
    json_t *const list = operation->gone_count ? must(json_array()) : NULL;
    for (size_t i = 0; i < operation->gone_count; i++) {
        const struct gone *const gone = &operation->gone[i];
        json_append(list, json_pack("{ss ss sb}", "name", gone->name, "label", gone->label,
                                    "workload", gone->is_workload));
    }
    return list;
}

static bool read_gone(struct reader *reader, json_t *list, struct operation_record *operation)
{
    json_t *item = NULL;
    size_t i = 0;
    json_array_foreach (list, i, item) {
        struct gone gone = {.is_workload = json_is_true(json_object_get(item, "workload"))};
        if (!unpack(reader, item, "{ss ss}", "name", &gone.name, "label", &gone.label))
            return within(reader, "gone", i);
        make_printable(reader, (const char **const[]){&gone.name, &gone.label}, 2);
        APPEND(&reader->results->pool, operation->gone, operation->gone_count, gone);
    }
    return true;
}

static json_t *write_operation(const struct operation_record *operation)
{
    json_t *const strategies = must(json_array()), *const workloads = must(json_array());
    json_t *const headline = must(json_array());
    json_t *const score =
        operation->score.name
            ? must(json_pack("{ss sb}", "name", operation->score.name, "higher_is_better",
                             operation->score.higher_is_better))
            : NULL;
    for (size_t i = 0; i < operation->strategy_count; i++)
        json_append(strategies, write_strategy(&operation->strategies[i]));
    for (size_t i = 0; i < operation->workload_count; i++)
        json_append(workloads, write_workload(&operation->workloads[i]));
    for (size_t i = 0; i < operation->headline_count; i++)
        json_append(headline, json_string(operation->headline[i]));
    return json_pack("{ss ss ss* so* so so s{ss? so} so* so* so* so*}", "name", operation->name,
                     "summary", operation->summary, "statement", operation->statement, "example",
                     drawing_write(&operation->example), "strategies", strategies, "workloads",
                     workloads, "headline", "workload", operation->headline_name, "strategies",
                     headline, "gone", write_gone(operation), "answers_differ",
                     operation->answers_differ ? json_true() : NULL, "times_itself",
                     operation->times_itself ? json_true() : NULL, "score", score);
}

static bool read_operation(struct reader *reader, json_t *value, size_t index)
{
    struct pool *const pool = &reader->results->pool;
    struct operation_record *const operation = &reader->results->operations[index];
    json_t *strategies = NULL, *workloads = NULL, *item = NULL;
    if (!unpack(reader, value, "{ss ss so so}", "name", &operation->name, "summary",
                &operation->summary, "strategies", &strategies, "workloads", &workloads) ||
        !expect(reader, json_array_size(strategies) && json_array_size(workloads),
                "it needs a list of strategies and a list of workloads"))
        return false;
    make_printable(reader, (const char **const[]){&operation->name, &operation->summary}, 2);
    operation->statement = optional_text(reader, value, "statement");
    operation->answers_differ = json_is_true(json_object_get(value, "answers_differ"));
    operation->times_itself = json_is_true(json_object_get(value, "times_itself"));
    const json_t *const score = json_object_get(value, "score");
    operation->score.name = optional_text(reader, score, "name");
    operation->score.higher_is_better = json_is_true(json_object_get(score, "higher_is_better"));
    operation->example = drawing_read(pool, json_object_get(value, "example"));
    operation->strategies =
        pool_array(pool, json_array_size(strategies), sizeof *operation->strategies);
    operation->workloads =
        pool_array(pool, json_array_size(workloads), sizeof *operation->workloads);
    size_t i = 0;
    json_array_foreach (strategies, i, item) {
        if (!read_strategy(reader, item, &operation->strategies[i]) ||
            !expect(reader, strategy_index(operation, operation->strategies[i].name) == NO_INDEX,
                    "an earlier strategy has the same name") ||
            !expect(reader,
                    operation->strategies[i].is_program == operation->strategies->is_program,
                    "programs race only programs, so all strategies or none must have \"program\": "
                    "true"))
            return within(reader, "strategies", i);
        operation->strategy_count++;
    }
    json_array_foreach (workloads, i, item) {
        if (!read_workload(reader, item, index, i))
            return within(reader, "workloads", i);
        operation->workload_count++;
    }
    read_headline(reader, json_object_get(value, "headline"), operation);
    operation->builds = reader->builds;
    if (reader->builds.count == 0)
        builds_read_old(pool, value, operation);
    return read_gone(reader, json_object_get(value, "gone"), operation);
}

json_t *run_json_words(struct names words)
{
    json_t *const list = must(json_array());
    struct pool pool = {0};
    for (size_t i = 0; i < words.count; i++) {
        struct text word = {.pool = &pool};
        text_add_characters(&word, characters_of(&pool, words.at[i], strlen(words.at[i])));
        json_append(list, json_string(word.at));
    }
    pool_free(&pool);
    return list;
}

struct names recorded_words(struct pool *pool, const json_t *description)
{
    const json_t *const list = json_object_get(description, "arguments");
    struct names words = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *const word = json_string_value(json_array_get(list, i));
        names_add(pool, &words, pool_format(pool, "%s", word ? word : ""));
    }
    return words;
}

json_t *run_json_make(const struct run_facts *facts)
{
    json_t *const arguments = run_json_words(facts->arguments), *const operations =
                                                                    must(json_array());
    for (size_t i = 0; i < facts->operation_count; i++)
        json_append(operations, write_operation(&facts->operations[i]));
    const time_t now = time(NULL);
    struct tm utc = {0};
    char started[32] = "";
    (void)strftime(started, sizeof started, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    return must(json_pack("{si ss sb so sI so so so so* so}", "format", RESULTS_FORMAT, "started",
                          started, "finished", false, "arguments", arguments, "seed",
                          (json_int_t)facts->seed, "options", facts->options, "machine",
                          facts->machine, "build", facts->build, "builds",
                          builds_write(facts->builds), "operations", operations));
}

bool results_describe(struct results *results, json_t *description, struct error *error)
{
    *results = (struct results){.description = description};
    struct reader reader = {results, error,
                            builds_read(&results->pool, json_object_get(description, "builds"))};
    json_int_t format = 0;
    if (!unpack(&reader, description, "{sI}", "format", &format))
        return FAIL(error, EXIT_USAGE, "format: %s", error->message);
    if (format > RESULTS_FORMAT)
        return FAIL(error, EXIT_USAGE,
                    "a newer walkbench wrote this, in format version %" JSON_INTEGER_FORMAT
                    "; this one reads up to version %d, so upgrade it",
                    format, RESULTS_FORMAT);
    json_t *const operations = json_object_get(description, "operations"), *item = NULL;
    if (!expect(&reader, format >= 1, "format versions start at 1") ||
        !expect(&reader, json_array_size(operations) > 0, "it lists no operations"))
        return false;
    const json_t *const options = json_object_get(description, "options");
    const json_t *const rounds = json_object_get(options, "rounds");
    results->limits =
        (struct limits){json_number_value(json_object_get(options, "time_limit_seconds")),
                        json_number_value(json_object_get(options, "memory_limit_mib"))};
    results->format = (uint32_t)format;
    results->is_finished = !json_is_false(json_object_get(description, "finished"));
    results->stops_early = format >= 2 && json_integer_value(rounds) == 0;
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
