#include "report/charts/script.h"

#include <math.h>

struct chart chart_sketch(struct pool *pool, const struct workload_finding *workload)
{
    const struct workload_record *const record = workload->record;
    struct chart chart = {
        .name = pool_format(pool, "%s-%s-path", workload->operation->record->name, record->name),
        .title = pool_format(pool, "%s: a small input", show_workload(pool, workload)),
        .absence = "this workload has no path to draw"};
    if (record->sketch_count < 2)
        return chart;
    struct script script = script_start(pool);
    struct point least = record->sketch[0];
    struct point most = record->sketch[0];
    script_add_strategy(&script, &(struct strategy_record){.name = "path"}, "");
    for (size_t i = 0; i < record->sketch_count; i++) {
        const struct point at = record->sketch[i];
        least = (struct point){.x = fmin(least.x, at.x), .y = fmin(least.y, at.y)};
        most = (struct point){.x = fmax(most.x, at.x), .y = fmax(most.y, at.y)};
        script_point(&script, at.x, at.y, 0, 0);
    }
    text_add(&script.settings, "middle_x = %.6e\nmiddle_y = %.6e\nreach = %.6e\n",
             (least.x + most.x) / 2, (least.y + most.y) / 2,
             0.54 * fmax(1, fmax(most.x - least.x, most.y - least.y)));
    text_add(&script.settings, "width = 200\nheight = 200\n");
    script_finish(&script, "path.gp", &chart);
    return chart;
}
