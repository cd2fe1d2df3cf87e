#include "analysis/findings.h"

#include <math.h>

/* Past either of these, too many verdicts of the run would be wrong or unclear. */
static const double NOISY_SHARE_DIFFERENT = 0.05, NOISY_MARGIN = 0.07;

enum verdict verdict_between(const struct group_finding *group, size_t base, size_t other,
                             double min_effect)
{
    if (!group->cells[base].compared || !group->cells[other].compared)
        return VERDICT_NONE;
    return verdict_of(speedup_of(group->cells[base].cell, group->cells[other].cell), min_effect);
}

static void find_front(struct group_finding *group, size_t count, double min_effect)
{
    size_t in_front = 0;
    for (size_t i = 0; i < count; i++) {
        struct cell_finding *const cell = &group->cells[i];
        cell->in_front =
            cell->ranked && verdict_between(group, group->leader, i, min_effect) != VERDICT_SLOWER;
        in_front += cell->in_front;
    }
    group->winner = in_front == 1 ? group->leader : NOBODY;
    if (group->winner != NOBODY)
        group->cells[group->winner].wins = group->ranked_count > 1;
}

static struct group_finding find_group(struct pool *pool, const struct operation_finding *operation,
                                       const struct group *group, double min_effect)
{
    const size_t count = operation->record->strategy_count;
    struct cell_finding *const cells = pool_array(pool, count, sizeof *cells);
    struct group_finding found = {group, cells, NOBODY, NOBODY, NOBODY, 0};
    const struct estimate none = {NAN, NAN, NAN, 0};
    for (size_t i = 0; i < count; i++) {
        struct cell_finding *const cell = &cells[i];
        *cell = (struct cell_finding){.cell = &group->cells[i],
                                      .timed = operation->chosen[i] &&
                                               group->cells[i].status == STATUS_OK,
                                      .speedup = none};
        cell->compared = cell->timed && !operation->wrong[i];
        cell->ranked = cell->compared && !operation->record->strategies[i].yardstick;
        cell->time = cell->timed ? time_of(cell->cell) : none;
        found.ranked_count += cell->ranked;
        if (cell->compared && (found.baseline == NOBODY || i == operation->baseline))
            found.baseline = i;
        if (cell->ranked &&
            (found.leader == NOBODY || cell->time.value < cells[found.leader].time.value))
            found.leader = i;
    }
    for (size_t i = 0; i < count; i++) {
        if (!cells[i].compared)
            continue;
        cells[i].speedup = speedup_of(cells[found.baseline].cell, cells[i].cell);
        cells[i].verdict =
            i == found.baseline ? VERDICT_BASELINE : verdict_of(cells[i].speedup, min_effect);
    }
    find_front(&found, count, min_effect);
    return found;
}

static struct summary summarise(const struct series_finding *series, size_t strategy)
{
    struct summary summary = {0, 0};
    for (size_t i = 0; i < series->series->group_count; i++) {
        const struct group_finding *const group = &series->groups[i];
        if (group->group->planned && group->baseline == series->operation->baseline &&
            group->cells[strategy].speedup.count) {
            summary.speedup += log(group->cells[strategy].speedup.value);
            summary.sizes++;
        }
    }
    summary.speedup = summary.sizes ? exp(summary.speedup / (double)summary.sizes) : NAN;
    return summary;
}

static void find_series(struct pool *pool, struct series_finding *found, double min_effect)
{
    const struct series *const series = found->series;
    const size_t count = found->operation->record->strategy_count;
    found->groups = pool_array(pool, series->group_count, sizeof *found->groups);
    for (size_t i = 0; i < series->group_count; i++) {
        found->groups[i] = find_group(pool, found->operation, &series->groups[i], min_effect);
        if (found->groups[i].baseline != NOBODY &&
            !(found->focus && found->focus->group->size == series->judge_limit))
            found->focus = &found->groups[i];
    }
    find_leads(pool, found, min_effect);
    found->growth = pool_array(pool, count, sizeof *found->growth);
    found->summaries = pool_array(pool, count, sizeof *found->summaries);
    for (size_t i = 0; i < count; i++) {
        found->growth[i] = find_growth(found, i);
        found->summaries[i] = summarise(found, i);
    }
}

static void tally(struct findings *findings, struct operation_finding *operation,
                  const struct group *group)
{
    for (size_t i = 0; i < operation->record->strategy_count; i++) {
        const struct cell *const cell = &group->cells[i];
        operation->wrong[i] |= cell->status == STATUS_WRONG;
        findings->wrong_cells += cell->status == STATUS_WRONG;
        findings->failed_cells += cell_failed(cell);
        findings->unfinished_cells += !cell_is_settled(cell) && (group->planned || cell->taken);
        findings->unchecked_cells += same(cell->detail, DETAIL_UNCHECKED);
    }
}

static void hear_twin(struct pool *pool, struct findings *findings, const struct group *group,
                      double **margins)
{
    if (group->twin_of == NOBODY)
        return;
    const struct estimate speedup = speedup_of(&group->cells[group->twin_of], &group->twin);
    if (isnan(speedup.low))
        return;
    findings->noise.different +=
        verdict_of(speedup, findings->question.min_effect) != VERDICT_UNCLEAR;
    APPEND(pool, *margins, findings->noise.cells, sqrt(speedup.high / speedup.low) - 1);
}

static bool *choose(struct pool *pool, const struct operation_record *record,
                    const struct question *question)
{
    bool *const chosen = pool_array(pool, record->strategy_count, sizeof *chosen);
    for (size_t i = 0; i < record->strategy_count; i++) {
        chosen[i] = question->only_count == 0;
        for (size_t name = 0; name < question->only_count; name++)
            chosen[i] |= same(record->strategies[i].name, question->only[name]);
    }
    return chosen;
}

const struct findings *findings_of(struct pool *pool, const struct results *results,
                                   const struct question *question)
{
    struct findings *const findings = pool_array(pool, 1, sizeof *findings);
    *findings = (struct findings){
        .results = results,
        .question = *question,
        .operations = pool_array(pool, results->operation_count, sizeof *findings->operations)};
    double *margins = NULL;
    for (size_t o = 0; o < results->operation_count; o++) {
        const struct operation_record *const record = &results->operations[o];
        struct operation_finding *const operation = &findings->operations[o];
        const size_t named =
            question->baseline ? strategy_index(record, question->baseline) : NOBODY;
        *operation = (struct operation_finding){
            record, named == NOBODY ? 0 : named, choose(pool, record, question),
            pool_array(pool, record->strategy_count, sizeof(bool)),
            pool_array(pool, record->series_count, sizeof *operation->series)};
        while (!operation->chosen[operation->baseline] &&
               operation->baseline + 1 < record->strategy_count)
            operation->baseline++;
        for (size_t s = 0; s < record->series_count; s++) {
            for (size_t g = 0; g < record->series[s].group_count; g++) {
                tally(findings, operation, &record->series[s].groups[g]);
                hear_twin(pool, findings, &record->series[s].groups[g], &margins);
            }
        }
        for (size_t s = 0; s < record->series_count; s++) {
            operation->series[s] =
                (struct series_finding){.operation = operation, .series = &record->series[s]};
            find_series(pool, &operation->series[s], question->min_effect);
        }
    }
    struct noise *const noise = &findings->noise;
    noise->typical_margin = margins ? median_of(margins, noise->cells).value : NAN;
    noise->too_noisy = noise->typical_margin > NOISY_MARGIN ||
                       (double)noise->different > NOISY_SHARE_DIFFERENT * (double)noise->cells;
    return findings;
}
