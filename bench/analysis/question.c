#include "analysis/question.h"

const char *const per_names[PERS] = {"call", "item", "byte"};

bool *choose_strategies(struct pool *pool, const struct operation_record *operation,
                        const struct question *question)
{
    bool *const chosen = pool_array(pool, operation->strategy_count, sizeof *chosen);
    for (size_t i = 0; i < operation->strategy_count; i++) {
        const struct strategy_record *const strategy = &operation->strategies[i];
        if (question->baseline && same(strategy->name, question->baseline))
            chosen[i] = true;
        else if (question->strategies.count > 0)
            chosen[i] = names_have(question->strategies, strategy->name) ||
                        names_have(question->strategies, strategy->plain_name);
        else
            chosen[i] = !(question->is_for_people && strategy->is_hidden);
    }
    return chosen;
}

bool is_asked_size(struct size_ranges sizes, uint64_t size)
{
    for (size_t i = 0; i < sizes.count; i++) {
        if (size >= sizes.at[i].first && size <= sizes.at[i].last)
            return true;
    }
    return sizes.count == 0;
}

static struct workload_record
narrow_workload(struct pool *pool, const struct workload_record *workload, struct size_ranges sizes)
{
    struct workload_record narrowed = *workload;
    narrowed.cases = NULL;
    narrowed.case_count = 0;
    for (size_t c = 0; c < workload->case_count; c++) {
        if (is_asked_size(sizes, workload->cases[c].size))
            APPEND(pool, narrowed.cases, narrowed.case_count, workload->cases[c]);
    }
    return narrowed;
}

const struct operation_record *narrow_operation(struct pool *pool,
                                                const struct operation_record *operation,
                                                const bool *chosen, const struct question *question)
{
    bool has_strategy = false;
    for (size_t i = 0; i < operation->strategy_count; i++)
        has_strategy |= chosen[i];
    if (has_strategy && question->workloads.count == 0 && question->sizes.count == 0)
        return operation;
    struct operation_record *const narrowed = KEEP(pool, *operation);
    narrowed->workloads = NULL;
    narrowed->workload_count = 0;
    narrowed->headline_workload = NO_INDEX;
    for (size_t w = 0; has_strategy && w < operation->workload_count; w++) {
        const struct workload_record workload =
            narrow_workload(pool, &operation->workloads[w], question->sizes);
        if (workload.case_count == 0 ||
            (question->workloads.count > 0 && !names_have(question->workloads, workload.name)))
            continue;
        if (w == operation->headline_workload)
            narrowed->headline_workload = narrowed->workload_count;
        APPEND(pool, narrowed->workloads, narrowed->workload_count, workload);
    }
    return narrowed;
}

bool is_partial(const struct question *question)
{
    return question->strategies.count || question->workloads.count;
}
