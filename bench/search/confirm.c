#include "analysis/statistics.h"
#include "plan/steps.h"
#include "schedule/rounds.h"
#include "search/search.h"

enum { ROUNDS = 9 };
static const double LEAST_WORK_RATIO = 2, LEAST_TIME_RATIO = 1.5;

/* 0 unless both were timed. */
static double time_ratio(const struct cell *cell, const struct cell *other)
{
    return cell->status == STATUS_OK && other->status == STATUS_OK ? speedup_of(cell, other).value
                                                                   : 0;
}

/* An automatic strategy loses most where it changes its choice, which may be at any size. */
static void set_against_rivals(const struct searcher *searcher, const struct workload_record *raced,
                               struct worst *worst)
{
    struct worst_record *const record = &worst->record;
    for (size_t c = 0; c < raced->case_count; c++) {
        const struct cell *const cells = raced->cases[c].cells;
        for (size_t i = 0; i < searcher->spec.planned->chosen; i++) {
            const double ratio = time_ratio(&cells[searcher->strategy], &cells[i]);
            if (!is_rival(searcher, i) || cells[i].work == 0 || ratio <= record->time_ratio)
                continue;
            record->size = worst->sizes[c];
            record->pattern = worst->patterns[c];
            record->time_ratio = ratio;
            record->work_ratio = (double)worst->work[c] / (double)cells[i].work;
            record->rival = searcher->spec.planned->strategies.at[i].name;
        }
    }
    if (record->time_ratio >= LEAST_TIME_RATIO)
        record->outcome = WORST_FOUND;
}

static void set_against_usual(const struct cell *found, double work, const struct cell *usual,
                              struct worst_record *record)
{
    record->work_ratio = usual->work > 0 ? work / (double)usual->work : 0;
    record->time_ratio = time_ratio(found, usual);
    if (record->work_ratio == 0 || record->time_ratio == 0)
        record->outcome = WORST_STOPPED;
    else if (record->time_ratio >= LEAST_TIME_RATIO && record->work_ratio >= LEAST_WORK_RATIO)
        record->outcome = WORST_FOUND;
    else if (!cell_is_counted(usual))
        record->outcome = WORST_NOT_SEARCHED;
}

void confirm_worst(const struct searcher *searcher, const struct workload *usual,
                   struct worst *worst)
{
    if (worst->record.outcome == WORST_STOPPED)
        return;
    struct plan plan = *searcher->spec.plan;
    struct problem_plan planned = *searcher->spec.planned;
    size_t top = 0;
    while (worst->sizes[top + 1])
        top++;
    struct workload_plan workloads[] = {
        {workload_of_worst(plan.pool, planned.problem, worst), worst->sizes, top + 1, true},
        {usual, &worst->sizes[top], 1, true}};
    const bool is_relative = searcher->board->is_relative;
    if (!is_relative) {
        planned = plan_for_one(plan.pool, &planned, searcher->strategy);
        workloads[0].sizes += top;
        workloads[0].size_count = 1;
    }
    planned.workloads = workloads;
    planned.workload_count = is_relative ? 1 : 2;
    planned.has_edge_cases = false;
    plan.problems = &planned;
    plan.problem_count = 1;
    plan.budget = 0;
    plan.keeps_core = true;
    struct results results;
    if (rounds_probe(plan, ROUNDS, searcher->runner, (struct observer){0}, &results,
                     &(struct error){0})) {
        const struct workload_record *const raced = results.operations->workloads;
        if (is_relative)
            set_against_rivals(searcher, raced, worst);
        else
            set_against_usual(raced[0].cases->cells, (double)worst->work[top],
                              raced[1].cases->cells, &worst->record);
    }
    results_free(&results);
}
