/* A map of the winner: a row for each workload, and a box for each size. */
#include "report/charts/script.h"

#include <math.h>

enum { ROW_PIXELS = 36, MARGIN_PIXELS = 95 };
static const double ROW_SHARE = 0.84;

/* A size that was added for a crossover did not time every strategy, so it is left out of a chart
 * of only some. */
static bool is_shown(const struct workload_finding *workload, const struct case_finding *this_case)
{
    bool all_chosen = true;
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++)
        all_chosen &=
            workload->operation->chosen[i] || workload->operation->record->strategies[i].yardstick;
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

/* The part of a row's height that a strategy gets. Those that tie share it. */
struct stripe {
    size_t place, count; /* 0 of 0 if it is not in front */
};

static struct stripe stripe_of(const struct workload_finding *workload, size_t index,
                               size_t strategy)
{
    struct stripe stripe = {0};
    if (index == workload->record->case_count || workload->cases[index].has_noisy_rival ||
        !workload->cases[index].cells[strategy].in_front)
        return stripe;
    for (size_t i = 0; i < workload->operation->record->strategy_count; i++) {
        stripe.place += i < strategy && workload->cases[index].cells[i].in_front;
        stripe.count += workload->cases[index].cells[i].in_front;
    }
    return stripe;
}

/* Each run of sizes with the same stripe becomes one box. */
static void add_boxes(struct script *script, const struct operation_finding *operation,
                      size_t strategy)
{
    bool started = false;
    for (size_t row = 0; row < operation->record->workload_count; row++) {
        const struct workload_finding *const workload = &operation->workloads[row];
        struct stripe open = {0};
        struct range sizes = {0};
        for (size_t i = 0; i <= workload->record->case_count; i++) {
            if (i < workload->record->case_count && !is_shown(workload, &workload->cases[i]))
                continue;
            const struct stripe stripe = stripe_of(workload, i, strategy);
            if (open.count > 0 && (stripe.place != open.place || stripe.count != open.count)) {
                if (!started)
                    script_add_strategy(script, &operation->record->strategies[strategy], "",
                                        false);
                started = true;
                const double height = ROW_SHARE / (double)open.count;
                script_box(script, sizes,
                           (double)row + 1 - ROW_SHARE / 2 + ((double)open.place + 0.5) * height,
                           height);
                sizes = (struct range){0};
            }
            open = stripe;
            if (stripe.count > 0) {
                range_include(&sizes, edge(workload, i, -1));
                range_include(&sizes, edge(workload, i, 1));
            }
        }
    }
}

struct chart chart_winners(struct pool *pool, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    struct chart chart = {
        .name = pool_format(pool, "%s-winners", record->name),
        .title = pool_format(pool, "%s: the fastest strategy at each size", record->name),
        .absence = "no strategy has samples to rank",
        .width = CHART_PIXELS};
    struct script script = script_start(pool);
    for (size_t i = 0; i < record->strategy_count; i++)
        add_boxes(&script, operation, i);
    text_add(&script.note, "Strategies that tie share the height of a row.%s",
             operation->has_noisy_times ? " A size with a noisy time is blank." : "");
    if (!script.point_count)
        return chart;
    const char **const rows = pool_array(pool, record->workload_count, sizeof *rows);
    const char *const axis = record->workloads->axis;
    for (size_t i = 0; i < record->workload_count; i++) {
        const struct workload_record *const workload = &record->workloads[i];
        rows[i] = workload->name;
        if (!same(workload->axis, axis))
            script_explain(&script, "Sized differently", pool_format(pool, "in %s", workload->axis),
                           workload->name);
    }
    for (size_t i = 0; i < record->strategy_count; i++) {
        if (operation->chosen[i] && record->strategies[i].automatic)
            script_explain(&script, "Not shown", "it picks one of these",
                           record->strategies[i].name);
    }
    script_rows(&script, rows, record->workload_count);
    script_key(&script);
    script_set_text(&script, "x_label", pool_format(pool, "size (%s)", axis));
    const struct range x = script_log_axis(&script, 'x', script.x, SCALE_COUNT);
    text_add(&script.settings, "log_span = %.3f\n", log(x.most / x.least));
    chart.height = (uint32_t)(MARGIN_PIXELS + record->workload_count * ROW_PIXELS);
    script_finish(&script, "winners.gp", &chart);
    return chart;
}
