#include "report/parts.h"
#include "report/phrases.h"

static const char *show_times(struct pool *pool, double factor)
{
    return factor > 0 ? show_factor(pool, bare(factor)) : "";
}

/* "work of hash grows as T". It names the workload if the other side has the same strategy. */
static const char *growth_of(struct pool *pool, struct spot spot, struct spot other)
{
    const struct growth_finding *const growth = &spot.workload->growth[spot.strategy];
    const struct strategy_record *const record =
        &spot.workload->operation->record->strategies[spot.strategy];
    const char *const whose = spot.strategy == other.strategy
                                  ? pool_format(pool, "on \"%s\"", spot.workload->record->name)
                                  : pool_format(pool, "of %s", record->name);
    if (growth->clear && growth->counted == WB_CONSTANT)
        return pool_format(pool, "work %s stays level", whose);
    return show_growth(pool, growth, record->symbol, pool_format(pool, " %s grows as ", whose));
}

static struct names list_causes(struct pool *pool, struct spot slow, struct spot fast)
{
    const struct operation_finding *const operation = slow.workload->operation;
    const struct workload_record *const workload = slow.workload->record;
    const struct diagnosis *const found = diagnosis_of(slow);
    const struct causes causes = find_causes(slow, fast);
    const char *const name = name_of(operation, slow.strategy);
    struct names said = {0};
    if (causes.grows_faster)
        names_add(pool, &said,
                  pool_format(pool, "The %s, and the %s.", growth_of(pool, slow, fast),
                              growth_of(pool, fast, slow)));
    else if (causes.work_ratio > 0)
        names_add(
            pool, &said,
            pool_format(pool, "It does %s the counted work.", show_times(pool, causes.work_ratio)));
    if (causes.mispredicts)
        names_add(pool, &said,
                  pool_format(
                      pool,
                      "%s has branches that cannot be predicted: at %s it is %s faster on an input "
                      "that the processor has learnt.",
                      name, show_size(pool, workload, found->branch_size),
                      show_times(pool, found->branch_factor)));
    if (causes.waits_for_memory)
        names_add(pool, &said,
                  pool_format(pool,
                              "%s waits for memory: the same work takes %s as long at %s as at %s.",
                              name, show_times(pool, found->memory_factor),
                              show_size(pool, workload, found->size),
                              show_size(pool, workload, found->memory_size)));
    if (causes.is_in_library)
        names_add(pool, &said,
                  pool_format(pool, "%s spends %.0f%% of its time inside %s.", name,
                              found->library_percent, found->library));
    if (causes.has_fewer_threads)
        names_add(pool, &said,
                  pool_format(pool, "%s uses threads, which keep %.1f cores busy.",
                              name_of(operation, fast.strategy), diagnosis_of(fast)->cores));
    return said;
}

const char *causes_in_words(struct pool *pool, struct spot slow, struct spot fast)
{
    const struct diagnosis *const found = diagnosis_of(slow);
    const struct workload_record *const workload = slow.workload->record;
    const char *const name = name_of(slow.workload->operation, slow.strategy);
    struct names said = list_causes(pool, slow, fast);
    if (found->hot_line)
        names_add(pool, &said,
                  pool_format(
                      pool, "%.0f%% of the time of %s is at %s%s.", found->hot_percent, name,
                      found->hot_line,
                      found->size == slow.where->record->size
                          ? ""
                          : pool_format(pool, ", for %s", show_size(pool, workload, found->size))));
    return names_joined(pool, said, " ");
}

void add_causes(struct document *document, const struct pair_finding *pair, bool shows_source)
{
    if (!pair->workload || pair->verdict != VERDICT_FASTER)
        return;
    const struct spot slow = {pair->workload, pair->where, pair->slow};
    const struct spot fast = {pair->workload, pair->where, pair->fast};
    add_item(document, TONE_PLAIN, "%s", causes_in_words(document->pool, slow, fast));
    if (shows_source)
        add_words(document, BLOCK_COMMAND, TONE_PLAIN, "%s",
                  names_joined(document->pool, diagnosis_of(slow)->source, "\n"));
}

void add_contrasts(struct document *document, const struct operation_finding *operation,
                   size_t most)
{
    struct pool *const pool = document->pool;
    const struct contrasts contrasts = find_contrasts(pool, operation);
    FOR_EACH (const struct contrast, at, contrasts.at,
              contrasts.count < most ? contrasts.count : most) {
        const struct workload_record *const workload = at->slow.workload->record;
        const char *const causes = names_joined(pool, list_causes(pool, at->slow, at->fast), " ");
        add_item(document, TONE_PLAIN, "%s is %s on \"%s\" than on \"%s\", at %s.%s%s",
                 name_of(operation, at->slow.strategy), show_gap(pool, bare(1 / at->ratio)),
                 workload->name, at->fast.workload->record->name,
                 show_size(pool, workload, at->slow.where->record->size), *causes ? " " : "",
                 causes);
    }
}

static struct table_column share_column(struct pool *pool, const char *heading, const char *name,
                                        double percent)
{
    return left_column(heading, TONE_PLAIN,
                       name ? pool_format(pool, "%3.0f%% %s", percent, name) : "");
}

void add_causes_table(struct document *document, const struct operation_finding *operation)
{
    struct pool *const pool = document->pool;
    const struct operation_record *const record = operation->record;
    struct table_rows rows = {0};
    for (size_t i = 0; i < record->strategy_count; i++) {
        FOR_EACH (const struct workload_record, workload, record->workloads,
                  record->workload_count) {
            const struct diagnosis *const found = &workload->diagnoses[i];
            const struct table_row row = {{
                left_column("strategy", TONE_PLAIN, label_of(pool, &record->strategies[i])),
                left_column("workload", TONE_PLAIN, workload->name),
                right_column("size", TONE_PLAIN, show_count(pool, found->size)),
                right_column("branch factor", TONE_PLAIN, show_times(pool, found->branch_factor)),
                right_column("memory factor", TONE_PLAIN, show_times(pool, found->memory_factor)),
                share_column(pool, "hot line", found->hot_line, found->hot_percent),
                share_column(pool, "library", found->library, found->library_percent),
            }};
            if (found->size > 0 && operation->chosen[i])
                rows_add(pool, &rows, row);
        }
    }
    if (rows.count > 0)
        document_table(document, rows);
    else
        add_paragraph(document, TONE_PLAIN,
                      "No causes were measured. That takes a finished run of functions.");
}
