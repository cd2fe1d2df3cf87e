#include <jansson.h>

#include "execute/suite_runner.h"

/* An aggregate does not give them. So many keep the digits of a time below a nanosecond. */
enum { AGGREGATE_ITERATIONS = 1000 };

/* A counter may be a bare NaN, and a label may hold any bytes. */
static const char *as_valid_json(struct pool *pool, const char *json)
{
    static const char *const numbers[] = {": NaN", ": -NaN", ": Infinity", ": -Infinity"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json = replaced(pool, json, numbers[i], ": null");
    return printable(pool, replaced(pool, json, "\n", " "));
}

/* Before 1.9, a wall time was divided by the threads. The version is given from 1.8.4 on. */
static bool divides_by_threads(const json_t *root)
{
    const char *const version = json_text(json_object_get(root, "context"), "library_version");
    return !*version || starts_with(version + (*version == 'v'), "1.8.");
}

static struct suite_report report_of(struct pool *pool, const json_t *root, const json_t *row,
                                     const struct benchmark *benchmark)
{
    static const char *units[] = {"s", "ms", "us", "ns"};
    if (json_is_true(json_object_get(row, "error_occurred")) ||
        json_is_true(json_object_get(row, "skipped")))
        return (struct suite_report){
            .skipped = printable(pool, pool_format(pool, "%s%s", json_text(row, "error_message"),
                                                   json_text(row, "skip_message")))};
    const char *const measure = benchmark->asks_for_wall_time ? "real_time" : "cpu_time";
    const size_t unit =
        names_find((struct names){units, COUNT_OF(units)}, json_text(row, "time_unit"));
    const double iterations = json_number(row, "iterations");
    if (unit == SIZE_MAX || !json_is_number(json_object_get(row, measure)) ||
        json_number(row, measure) < 0 || iterations < 1 || iterations > 1e18)
        return (struct suite_report){
            .fault = pool_format(pool, "a row lacks its iterations, %s or time_unit", measure)};
    struct suite_report report = {.seconds = json_number(row, measure) * pow(1e-3, (double)unit),
                                  .iterations = *json_text(row, "aggregate_name")
                                                    ? AGGREGATE_ITERATIONS
                                                    : (uint64_t)iterations,
                                  .threads = fmax(json_number(row, "threads"), 1)};
    if (benchmark->asks_for_wall_time && divides_by_threads(root))
        report.seconds *= report.threads;
    report.items = fmax(json_number(row, "items_per_second") * report.seconds, 0);
    report.bytes = fmax(json_number(row, "bytes_per_second") * report.seconds, 0);
    return report;
}

static bool are_of_one_benchmark(const json_t *row, const json_t *other)
{
    return json_number(row, "family_index") == json_number(other, "family_index") &&
           json_number(row, "per_family_instance_index") ==
               json_number(other, "per_family_instance_index");
}

/* The quickest of its repetitions. One that reports only aggregates has their median. */
static struct suite_report read_rows(struct pool *pool, const json_t *root,
                                     const struct benchmark *benchmark)
{
    const json_t *const rows = json_object_get(root, "benchmarks");
    struct suite_report best = {.fault = json_is_array(rows) ? NULL : "it has no \"benchmarks\""};
    const char *const name = printable(pool, benchmark->name);
    const json_t *before = NULL;
    size_t namesakes = 0;
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *const row = json_array_get(rows, i);
        const char *const aggregate = json_text(row, "aggregate_name");
        if (!same(json_text(row, "run_name"), name))
            continue;
        namesakes += before && !are_of_one_benchmark(row, before);
        before = row;
        if (namesakes != benchmark->namesakes || (*aggregate && !same(aggregate, "median")))
            continue;
        const struct suite_report report = report_of(pool, root, row, benchmark);
        if (report.iterations == 0)
            return report;
        if (best.iterations == 0 || report.seconds < best.seconds)
            best = report;
    }
    return best;
}

struct suite_report suite_report_read(struct pool *pool, const char *json,
                                      const struct benchmark *benchmark)
{
    json_error_t fault;
    json_t *const root = json_loads(as_valid_json(pool, json), JSON_DECODE_INT_AS_REAL, &fault);
    if (!root)
        return (struct suite_report){.fault = printable(pool, fault.text)};
    const struct suite_report report = read_rows(pool, root, benchmark);
    json_decref(root);
    return report;
}
