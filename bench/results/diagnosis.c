#include "results/fields.h"
#include "results/results.h"

static const struct json_field fields[] = {
    {"size", MEMBER(diagnosis, size), OPTIONAL},
    {"branch_size", MEMBER(diagnosis, branch_size), OPTIONAL},
    {"branch_factor", MEMBER(diagnosis, branch_factor), OPTIONAL},
    {"memory_size", MEMBER(diagnosis, memory_size), OPTIONAL},
    {"memory_factor", MEMBER(diagnosis, memory_factor), OPTIONAL},
    {"is_from_memory", MEMBER(diagnosis, is_from_memory), OPTIONAL},
    {"cores", MEMBER(diagnosis, cores), OPTIONAL},
    {"hot_line", MEMBER(diagnosis, hot_line), OPTIONAL},
    {"hot_percent", MEMBER(diagnosis, hot_percent), OPTIONAL},
    {"library", MEMBER(diagnosis, library), OPTIONAL},
    {"library_percent", MEMBER(diagnosis, library_percent), OPTIONAL},
    {0}};

static void add_workload(json_t *list, const struct operation_record *operation,
                         const struct workload_record *workload)
{
    for (size_t i = 0; i < operation->strategy_count; i++) {
        if (workload->diagnoses[i].size == 0)
            continue;
        json_t *const found = fields_write(fields, &workload->diagnoses[i]);
        json_set(found, "source", json_words_write(workload->diagnoses[i].source));
        json_append(list, json_pack("{ss ss ss so}", "operation", operation->name, "workload",
                                    workload->name, "strategy", operation->strategies[i].name,
                                    "found", found));
    }
}

void diagnoses_write(struct results *results)
{
    json_t *const list = must(json_array());
    FOR_EACH (const struct operation_record, at, results->operations, results->operation_count) {
        for (size_t w = 0; w < at->workload_count; w++)
            add_workload(list, at, &at->workloads[w]);
    }
    json_set(results->description, "causes", list);
}

static struct diagnosis *read_workload(struct pool *pool, const json_t *list,
                                       const struct operation_record *operation,
                                       const char *workload)
{
    struct diagnosis *const all = pool_array(pool, operation->strategy_count, sizeof *all);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *const item = json_array_get(list, i), *const found =
                                                                json_object_get(item, "found");
        const size_t strategy = strategy_index(operation, json_text(item, "strategy"));
        if (strategy == NO_INDEX || !same(json_text(item, "operation"), operation->name) ||
            !same(json_text(item, "workload"), workload))
            continue;
        (void)fields_read(pool, fields, found, &all[strategy], &(struct error){0});
        all[strategy].source = json_words_read(pool, json_object_get(found, "source"));
        FOR_EACH (const char *, line, all[strategy].source.at, all[strategy].source.count)
            *line = printable(pool, *line);
    }
    return all;
}

void diagnoses_read(struct results *results)
{
    const json_t *const list = json_object_get(results->description, "causes");
    FOR_EACH (struct operation_record, operation, results->operations, results->operation_count) {
        FOR_EACH (struct workload_record, at, operation->workloads, operation->workload_count)
            at->diagnoses = read_workload(&results->pool, list, operation, at->name);
    }
}
