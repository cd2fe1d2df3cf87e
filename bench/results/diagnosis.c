#include "results/results.h"
#include "support/json.h"

static json_t *write_one(const struct diagnosis *at)
{
    return must(json_pack("{sI sI sf sI sf sb sf ss* sf ss* sf so}", "size", (json_int_t)at->size,
                          "branch_size", (json_int_t)at->branch_size, "branch_factor",
                          at->branch_factor, "memory_size", (json_int_t)at->memory_size,
                          "memory_factor", at->memory_factor, "is_from_memory", at->is_from_memory,
                          "cores", at->cores, "hot_line", at->hot_line, "hot_percent",
                          at->hot_percent, "library", at->library, "library_percent",
                          at->library_percent, "source", run_json_words(at->source)));
}

void diagnoses_write(struct results *results)
{
    json_t *const list = must(json_array());
    FOR_EACH (const struct operation_record, operation, results->operations,
              results->operation_count) {
        FOR_EACH (const struct workload_record, at, operation->workloads,
                  operation->workload_count) {
            for (size_t i = 0; i < operation->strategy_count; i++) {
                if (at->diagnoses[i].size > 0)
                    json_append(list,
                                json_pack("{ss ss ss so}", "operation", operation->name, "workload",
                                          at->name, "strategy", operation->strategies[i].name,
                                          "found", write_one(&at->diagnoses[i])));
            }
        }
    }
    if (json_object_set_new(results->description, "causes", list) != 0)
        (void)must(NULL);
}

static double number(const json_t *object, const char *key)
{
    const double value = json_number_value(json_object_get(object, key));
    return value > 0 && value < 1e18 ? value : 0;
}

static const char *text(struct pool *pool, const json_t *value)
{
    return json_is_string(value) ? printable(pool, json_string_value(value)) : NULL;
}

static struct diagnosis read_one(struct pool *pool, const json_t *found)
{
    struct diagnosis read = {.size = (uint64_t)number(found, "size"),
                             .branch_size = (uint64_t)number(found, "branch_size"),
                             .branch_factor = number(found, "branch_factor"),
                             .memory_size = (uint64_t)number(found, "memory_size"),
                             .memory_factor = number(found, "memory_factor"),
                             .is_from_memory =
                                 json_is_true(json_object_get(found, "is_from_memory")),
                             .cores = number(found, "cores"),
                             .hot_line = text(pool, json_object_get(found, "hot_line")),
                             .library = text(pool, json_object_get(found, "library")),
                             .hot_percent = number(found, "hot_percent"),
                             .library_percent = number(found, "library_percent")};
    const json_t *const lines = json_object_get(found, "source");
    for (size_t i = 0; json_is_string(json_array_get(lines, i)); i++)
        names_add(pool, &read.source, text(pool, json_array_get(lines, i)));
    return read;
}

void diagnoses_read(struct results *results)
{
    struct pool *const pool = &results->pool;
    FOR_EACH (struct operation_record, operation, results->operations, results->operation_count) {
        FOR_EACH (struct workload_record, at, operation->workloads, operation->workload_count) {
            at->diagnoses = pool_array(pool, operation->strategy_count, sizeof *at->diagnoses);
            json_t *item = NULL, *found = NULL;
            size_t i = 0;
            json_array_foreach (json_object_get(results->description, "causes"), i, item) {
                const char *of = NULL, *on = NULL, *strategy = NULL;
                if (json_unpack(item, "{ss ss ss so}", "operation", &of, "workload", &on,
                                "strategy", &strategy, "found", &found) == 0 &&
                    same(of, operation->name) && same(on, at->name) &&
                    strategy_index(operation, strategy) != NO_INDEX)
                    at->diagnoses[strategy_index(operation, strategy)] = read_one(pool, found);
            }
        }
    }
}
