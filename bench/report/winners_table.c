#include "report/winners_table.h"

#include <string.h>

#include "analysis/advice.h"
#include "report/charts/script.h"

enum { MAX_WORKLOADS = 10 };

/* NULL if the workload had no race at that size. */
static const struct case_finding *race_at(const struct workload_finding *workload, uint64_t size)
{
    for (size_t c = 0; c < workload->record->case_count; c++) {
        const struct case_finding *const this_case = &workload->cases[c];
        if (this_case->record->size == size && this_case->record->planned &&
            this_case->ranked_count > 0)
            return this_case;
    }
    return NULL;
}

static bool is_shared(const struct operation_finding *operation, uint64_t size)
{
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        if (!race_at(&operation->workloads[w], size))
            return false;
    }
    return true;
}

static void add_row(struct document *document, const struct operation_finding *operation,
                    uint64_t size)
{
    struct pool *const pool = document->pool;
    document_entry(document, TONE_PLAIN,
                   pool_format(pool, "size %s", scale_label(pool, SCALE_COUNT, (double)size)));
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const size_t winner = race_at(&operation->workloads[w], size)->winner;
        if (winner == NO_INDEX)
            document_entry(document, TONE_FAINT, "unclear");
        else
            document_entry(document, TONE_PLAIN, operation->record->strategies[winner].name);
    }
}

bool add_winners_table(struct document *document, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    uint64_t low = 0, high = 0; /* the judge's limit or else the first, and the largest */
    for (size_t c = 0; c < record->workloads->case_count; c++) {
        const uint64_t size = record->workloads->cases[c].size;
        if (size < SMALL_SIZE || !is_shared(operation, size))
            continue;
        if (low == 0 || size == record->workloads->judge_limit)
            low = size;
        high = size;
    }
    if (high == 0 || !has_advice(operation) || record->workload_count > MAX_WORKLOADS)
        return false;
    char *const alignment = pool_array(document->pool, record->workload_count + 2, 1);
    document_add(document, BLOCK_TABLE, memset(alignment, 'l', record->workload_count + 1));
    document_entry(document, TONE_PLAIN, "winner");
    for (size_t w = 0; w < record->workload_count; w++)
        document_entry(document, TONE_PLAIN, record->workloads[w].name);
    add_row(document, operation, low);
    if (high > low)
        add_row(document, operation, high);
    return true;
}
