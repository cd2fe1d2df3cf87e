#include "report/parts.h"
#include "report/phrases.h"

enum { MOST_WORKLOADS = 4 };

const char *show_gain(struct pool *pool, double from, double to)
{
    const char *const way = to < from ? "lower" : "higher";
    if (from <= 0 || to <= 0)
        return pool_format(pool, "%s %s", show_score(pool, fabs(to - from)), way);
    const double factor = fmax(to / from, from / to);
    if (factor >= 1e7)
        return pool_format(pool, "%.2gx %s", factor, way);
    if (factor >= 2)
        return pool_format(pool, "%s %s", show_factor(pool, bare(factor)), way);
    return pool_format(pool, "%.2g%% %s", fmin(100 * fabs(to / from - 1), 99), way);
}

static const char *step_in_words(struct pool *pool, const struct workload_finding *workload,
                                 size_t from, size_t to)
{
    const struct operation_finding *const operation = workload->operation;
    const struct cell_finding *const before = &workload->tradeoff->cells[from];
    const struct cell_finding *const after = &workload->tradeoff->cells[to];
    const struct estimate speedup = speedup_of(before->cell, after->cell);
    struct text out = {.pool = pool};
    if (speedup.high < 1)
        text_add(&out, "%s",
                 show_comparison(pool, name_of(operation, to), name_of(operation, from), speedup));
    else
        text_add(&out, "%s is not clearly slower than %s", name_of(operation, to),
                 name_of(operation, from));
    return pool_format(pool, "%s, with %s %s, which is %s.", out.at, operation->record->score.name,
                       show_score(pool, after->score),
                       show_gain(pool, before->score, after->score));
}

static void add_steps(struct document *document, const struct workload_finding *workload)
{
    struct pool *const pool = document->pool;
    const struct operation_finding *const operation = workload->operation;
    const struct cell_finding *const cells = workload->tradeoff->cells;
    const struct indices front = workload->front;
    for (size_t i = 0, before = NO_INDEX; i < front.count;) {
        const size_t step = front.at[i++];
        struct names tied = {0};
        for (; i < front.count && cells[front.at[i]].score == cells[step].score; i++)
            names_add(pool, &tied, name_of(operation, front.at[i]));
        const char *const words =
            before != NO_INDEX
                ? step_in_words(pool, workload, before, step)
                : pool_format(pool, "%s takes %s, with %s %s.", name_of(operation, step),
                              show_time(pool, cells[step].time.value),
                              operation->record->score.name, show_score(pool, cells[step].score));
        add_item(document, TONE_PLAIN, "%s%s", words,
                 tied.count ? pool_format(pool, " Tied with it: %s.", show_some(pool, tied)) : "");
        before = step;
    }
}

const char *show_unweighed(struct pool *pool, const struct workload_finding *workload)
{
    const struct operation_finding *const operation = workload->operation;
    struct names left_out = {0};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct cell_finding *const cell = &workload->tradeoff->cells[i];
        if (operation->chosen[i] && !cell->is_weighed && cell->cell->status != STATUS_UNPLANNED)
            names_add(pool, &left_out,
                      pool_format(pool, "%s (%s)", name_of(operation, i),
                                  cell->cell->cause == CAUSE_TOO_SLOW
                                      ? cell->cell->detail
                                      : show_absence(operation, i, cell->cell)));
    }
    return left_out.count ? pool_format(pool, "Left out: %s.", show_some(pool, left_out)) : "";
}

void add_tradeoff(struct document *document, const struct workload_finding *workload)
{
    struct pool *const pool = document->pool;
    const struct operation_finding *const operation = workload->operation;
    if (workload->front.count == 0)
        return;
    const char *const score = operation->record->score.name;
    const struct cell_finding *const cells = workload->tradeoff->cells;
    document_add(document, BLOCK_SUBHEADING,
                 pool_format(pool, "Time against %s, %s", score,
                             show_place(pool, workload->record, workload->tradeoff->record->size)));
    add_steps(document, workload);
    struct names beaten = {0};
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        if (cells[i].is_weighed && !cells[i].is_unbeaten)
            names_add(pool, &beaten, name_of(operation, i));
    }
    if (beaten.count > 0)
        add_item(document, TONE_PLAIN,
                 "Beaten, as another is better one way and no worse the other: %s.",
                 show_some(pool, beaten));
    add_item(document, TONE_BAD, "%s", show_unweighed(pool, workload));
}

void add_tradeoffs(struct document *document, const struct operation_finding *operation)
{
    const size_t count = operation->record->workload_count;
    for (size_t w = 0; w < count && w < MOST_WORKLOADS; w++)
        add_tradeoff(document, &operation->workloads[w]);
    if (operation->record->score.name && count > MOST_WORKLOADS)
        add_paragraph(document, TONE_FAINT, "The report has the steps for all %zu workloads.",
                      count);
}

void add_score_change(struct document *document, const struct operation_record *operation,
                      const struct change *change)
{
    struct pool *const pool = document->pool;
    const struct score_change at = change->worse.workload ? change->worse : change->better;
    if (at.workload)
        add_item(document, change->worse.workload ? TONE_BAD : TONE_GOOD,
                 "%s: at %s, %s has %s %s than %s %s: %s against %s.", operation->name,
                 change->worse.workload ? "worst" : "best",
                 operation->strategies[change->present].name, show_gain(pool, at.before, at.now),
                 operation->score.name, operation->strategies[change->other].name,
                 show_place(pool, at.workload, at.size), show_score(pool, at.now),
                 show_score(pool, at.before));
}
