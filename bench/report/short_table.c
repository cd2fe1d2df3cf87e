#include "report/short_table.h"

#include <string.h>

#include "report/phrases.h"
#include "support/units.h"

enum { LIST_BYTES = 28 };

/* The workloads on which no other is clearly faster, at the size of the story. */
static const char *show_front(struct pool *pool, const struct operation_finding *operation,
                              size_t strategy)
{
    struct names front = {0};
    for (size_t w = 0; w < operation->record->workload_count; w++) {
        const struct workload_finding *const workload = &operation->workloads[w];
        for (size_t c = 0; c < workload->record->case_count; c++) {
            if (workload->cases[c].record->size == operation->advice.pair.size &&
                workload->cases[c].cells[strategy].in_front)
                names_add(pool, &front, workload->record->name);
        }
    }
    const struct case_finding *const where = operation->advice.pair.where;
    if (cell_is_noisy(where->cells[strategy].cell))
        return "noisy";
    if (operation->record->workload_count == 1 && front.count > 0 && where->has_noisy_rival)
        return "fastest of the rest";
    if (operation->record->workload_count == 1 && front.count > 0)
        return where->winner == NO_INDEX ? "tied for fastest" : "fastest";
    const size_t all = front.count;
    const char *shown = names_joined(pool, front, ", ");
    while (strlen(shown) > LIST_BYTES && front.count > 1) {
        front.count--;
        shown = pool_format(pool, "%s and %zu more", names_joined(pool, front, ", "),
                            all - front.count);
    }
    return shown;
}

static struct table_row short_row(struct pool *pool, const struct operation_finding *operation,
                                  size_t strategy)
{
    const struct strategy_record *const record = &operation->record->strategies[strategy];
    const struct cell_finding *const cell = &operation->advice.pair.where->cells[strategy];
    enum tone tone = strategy == operation->advice.best ? TONE_GOOD : TONE_PLAIN;
    const char *front =
        record->automatic ? "picks one of these" : show_front(pool, operation, strategy);
    if (operation->wrong[strategy]) {
        tone = TONE_BAD;
        front = operation->disputed[strategy] ? "in dispute" : "wrong answers";
    }
    return (struct table_row){{
        left_column("strategy", tone, record->name),
        left_column("idea", TONE_PLAIN, idea_of(record)),
        left_column("growth", TONE_PLAIN, show_growth(pool, operation, strategy)),
        right_column("time", TONE_PLAIN, cell->timed ? show_time(pool, cell->time.value) : ""),
        left_column(operation->record->workload_count > 1 ? "fastest, or tied, on" : "place",
                    TONE_PLAIN, front),
    }};
}

void add_short_table(struct document *document, const struct operation_finding *operation)
{
    const struct pair_finding *const pair = &operation->advice.pair;
    struct table_row *rows = NULL;
    size_t count = 0;
    for (size_t i = 0; pair->workload && i < operation->record->strategy_count; i++) {
        if (operation->chosen[i] && !operation->record->strategies[i].yardstick)
            APPEND(document->pool, rows, count, short_row(document->pool, operation, i));
    }
    if (count == 0)
        return;
    document_table(document, rows, count);
    const struct workload_record *const workload = pair->workload->record;
    const char *const size = show_size(document->pool, workload, pair->size);
    if (operation->record->workload_count == 1)
        add_paragraph(document, TONE_FAINT, "The times are for %s.", size);
    else
        add_paragraph(document, TONE_FAINT,
                      "The times are for %s of the kind of input named \"%s\". The last column "
                      "names kinds of input at that size; \"walkbench list\" describes them.",
                      size, workload->name);
}
