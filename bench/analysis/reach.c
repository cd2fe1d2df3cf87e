#include "analysis/findings.h"

static const double WIDEST_GAP = 8; /* between two sizes, for a line through both to be trusted */

const char *const reach_bound_names[REACH_BOUNDS] = {"time", "strategy", "workload", "guess"};

/* With every size, also those that the question leaves out. */
static const struct workload_record *whole_workload(const struct workload_finding *workload)
{
    const struct workload_record *whole = workload->operation->whole->workloads;
    while (!same(whole->name, workload->record->name))
        whole++;
    return whole;
}

struct reach find_reach(const struct workload_finding *workload, size_t strategy, double seconds)
{
    if (workload->record->is_test || !has_sizes(workload->record) ||
        !workload->operation->chosen[strategy] || workload->operation->wrong[strategy])
        return (struct reach){.size = NAN};
    const struct workload_record *const whole = whole_workload(workload);
    const double limit = seconds * 1e9;
    struct point last = {0}; /* the largest size within the limit, and its time */
    for (size_t c = 0; c < whole->case_count; c++) {
        const struct cell *const cell = &whole->cases[c].cells[strategy];
        if (cell->status == STATUS_DECLINED || cell_failed(cell))
            return (struct reach){last.x, REACH_STRATEGY};
        if (!whole->cases[c].planned || cell->status != STATUS_OK ||
            cell->cause == CAUSE_WARM_ONLY || cell_is_noisy(cell))
            continue;
        const struct point here = {(double)whole->cases[c].size, time_of(cell).value};
        if (here.y <= limit)
            last = here;
        else if (last.x == 0)
            return (struct reach){0, REACH_TIME};
        else if (here.x > WIDEST_GAP * last.x)
            break;
        else
            return (struct reach){
                last.x * pow(here.x / last.x, log(limit / last.y) / log(here.y / last.y)),
                REACH_TIME};
    }
    return (struct reach){last.x > 0 ? last.x : NAN,
                          last.x == (double)whole->largest ? REACH_WORKLOAD : REACH_GUESS};
}
