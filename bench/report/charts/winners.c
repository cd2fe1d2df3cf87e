/* A map of the winner: a row for each workload, and a box for each size. */
#include "report/charts/script.h"

#include <math.h>

enum { ROW_PIXELS = 34, LEAST_PIXELS = 130, KEY_ENTRY_PIXELS = 22 };

/* A size that was added for a crossover did not time every strategy, so it is left out of a chart
 * of only some. */
static bool is_shown(const struct workload_finding *workload, const struct case_finding *this_case)
{
    bool all_chosen = true;
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++)
        all_chosen &= workload->operation->chosen[i];
    return this_case->ranked_count > 0 && (all_chosen || this_case->record->planned);
}

/* Half way, on a log axis, to the nearest size shown on that side. */
static double edge(const struct workload_finding *workload, size_t index, ptrdiff_t side)
{
    const double size = (double)workload->cases[index].record->size;
    for (size_t i = index + (size_t)side; i < workload->record->case_count; i += (size_t)side) {
        if (is_shown(workload, &workload->cases[i]))
            return sqrt(size * (double)workload->cases[i].record->size);
    }
    return side < 0 ? size / 1.4 : size * 1.4;
}

/* Each run of sizes with one winner becomes one box. NO_INDEX stands for no clear winner. */
static void add_boxes(struct script *script, struct chart_subject subject, size_t strategy,
                      const struct strategy_record *record)
{
    bool started = false;
    for (size_t row = 0; row < subject.count; row++) {
        const struct workload_finding *const workload = subject.workloads[row];
        double low = 0; /* 0 while no box is open */
        double high = 0;
        for (size_t i = 0; i <= workload->record->case_count; i++) {
            const bool ended = i == workload->record->case_count;
            if (!ended && !is_shown(workload, &workload->cases[i]))
                continue;
            if (!ended && workload->cases[i].winner == strategy) {
                if (low == 0)
                    low = edge(workload, i, -1);
                high = edge(workload, i, 1);
            } else if (low > 0) {
                if (!started)
                    script_add_strategy(script, record, "");
                started = true;
                script_point(script, sqrt(low * high), (double)row + 1, low, high);
                range_include(&script->x, low);
                range_include(&script->x, high);
                low = 0;
            }
        }
    }
}

struct chart chart_winners(struct pool *pool, struct chart_subject subject)
{
    const struct operation_record *const record = subject.operation->record;
    struct chart chart = {.name = pool_format(pool, "%s-winners", record->name),
                          .title = pool_format(pool, "%s: the fastest strategy", record->name),
                          .absence = "no strategy has samples to rank"};
    struct script script = script_start(pool);
    for (size_t i = 0; i < record->strategy_count; i++)
        add_boxes(&script, subject, i, &record->strategies[i]);
    add_boxes(&script, subject, NO_INDEX,
              &(struct strategy_record){.name = "no clear winner", .yardstick = true});
    if (!script.point_count)
        return chart;
    const char **const rows = pool_array(pool, subject.count, sizeof *rows);
    const struct workload_record *const first = subject.workloads[0]->record;
    for (size_t i = 0; i < subject.count; i++) {
        const struct workload_record *const workload = subject.workloads[i]->record;
        rows[i] = same(workload->axis, first->axis)
                      ? workload->name
                      : pool_format(pool, "%s (%s)", workload->name, workload->axis);
    }
    script_rows(&script, rows, subject.count);
    script_set_text(&script, "x_label", first->axis);
    text_add(&script.settings, "log_span = %.3f\n", log(script.x.most / script.x.least));
    script_log_axis(&script, 'x', script.x, SCALE_COUNT);
    text_add(&script.settings, "height = %.0f\n",
             LEAST_PIXELS + fmax((double)subject.count * ROW_PIXELS,
                                 (double)script.strategy_count * KEY_ENTRY_PIXELS));
    script_finish(&script, "winners.gp", &chart);
    return chart;
}
