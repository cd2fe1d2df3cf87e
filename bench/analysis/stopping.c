#include "analysis/findings.h"

bool *find_open_cells(struct pool *pool, const struct case_finding *this_case,
                      size_t strategy_count, uint32_t rounds, double min_effect)
{
    bool *const open = pool_array(pool, strategy_count, sizeof *open);
    const size_t rivals[] = {this_case->baseline, this_case->leader};
    for (size_t r = 0; r < COUNT_OF(rivals); r++) {
        const size_t rival = rivals[r];
        if (rival == NO_INDEX || this_case->cells[rival].cell->taken < rounds)
            continue;
        for (size_t i = 0; i < strategy_count; i++) {
            if (i != rival && this_case->cells[i].cell->taken >= rounds &&
                verdict_between(this_case, rival, i, min_effect) == VERDICT_UNCLEAR) {
                open[i] = true;
                open[rival] = true;
            }
        }
    }
    return open;
}

/* Among hundreds of cells, a few rounds can look slower by chance. */
enum { ROUNDS_TO_CONFIRM = 20 };

/* `margin` is negative if there is no gate. A step names a faster commit too, so it confirms that.
 */
static void mark_open(struct changes changes, const struct case_finding *this_case, uint32_t rounds,
                      double margin, bool confirms_faster, bool *open)
{
    FOR_EACH (const struct change, change, changes.at, changes.count) {
        const struct cell_finding *const present = &this_case->cells[change->present];
        const struct cell_finding *const other = &this_case->cells[change->other];
        if (change->is_same_code || !present->compared || !other->compared ||
            present->cell->taken < rounds || other->cell->taken < rounds)
            continue;
        const struct estimate ratio = speedup_of(present->cell, other->cell);
        const enum verdict verdict = verdict_of(inverse_of(ratio), change->min_effect);
        const bool needs_confirming =
            verdict == VERDICT_SLOWER || (verdict == VERDICT_FASTER && confirms_faster);
        const bool holds_margin = margin >= 0 && ratio.low <= 1 + margin && ratio.high > 1 + margin;
        if (verdict == VERDICT_UNCLEAR || holds_margin ||
            (needs_confirming && rounds < ROUNDS_TO_CONFIRM)) {
            open[change->present] = true;
            open[change->other] = true;
        }
    }
}

/* Its estimate, though perhaps not yet its interval, says that it has changed. */
static bool is_suspect(const struct change *change, const struct case_finding *this_case,
                       double margin)
{
    const double ratio =
        speedup_of(this_case->cells[change->present].cell, this_case->cells[change->other].cell)
            .value;
    return fabs(log(ratio)) > log1p(fmax(change->min_effect, margin));
}

bool *find_suspect_builds(struct pool *pool, const struct operation_finding *operation,
                          const struct case_finding *this_case, const bool *open, double margin)
{
    bool *const suspect = pool_array(pool, operation->record->strategy_count, sizeof *suspect);
    FOR_EACH (const struct change, change, operation->changes.at, operation->changes.count) {
        if (open[change->other] && is_suspect(change, this_case, margin))
            suspect[change->present] = suspect[change->other] = true;
    }
    return suspect;
}

bool *find_open_builds(struct pool *pool, const struct operation_finding *operation,
                       const struct case_finding *this_case, uint32_t rounds, double margin)
{
    bool *const open = pool_array(pool, operation->record->strategy_count, sizeof *open);
    mark_open(operation->changes, this_case, rounds, margin, false, open);
    mark_open(operation->steps, this_case, rounds, -1, true, open);
    return open;
}
