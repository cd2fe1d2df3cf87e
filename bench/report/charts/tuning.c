/* Time against the value of a macro. */
#include <math.h>
#include <string.h>

#include "report/charts/chart.h"
#include "report/charts/script.h"

enum { HEIGHT_PIXELS = 360 };

/* Its place among the values that there are, from 1. */
static double place_of(struct pool *pool, struct names *values,
                       const struct strategy_record *strategy)
{
    const char *const value = strchr(strategy->label, '=') + 1;
    names_add_once(pool, values, value);
    return (double)names_find(*values, value) + 1;
}

struct chart chart_tuning(struct pool *pool, const struct operation_finding *operation)
{
    if (operation->tuning_count == 0)
        return (struct chart){0};
    const struct strategy_record *const strategies = operation->record->strategies;
    struct chart chart = {
        .name = pool_format(pool, "%s-tuning", operation->record->name),
        .title = pool_format(pool, "%s: time against the value", operation->record->name),
        .absence = "no case has times for every value",
        .width = CHART_PIXELS,
        .height = HEIGHT_PIXELS};
    struct script script = script_start(pool);
    struct names values = {0};
    const char *label = NULL;
    FOR_EACH (const struct tuning, tuning, operation->tunings, operation->tuning_count) {
        if (tuning->best == NO_INDEX)
            continue;
        script_add_strategy(&script,
                            &(struct strategy_record){.name = tuning->name,
                                                      .style = (uint32_t)script.strategy_count},
                            "", false);
        const double best = tuning->settings[tuning->best].time.value;
        FOR_EACH (const struct setting, at, tuning->settings, tuning->count) {
            /* By its ratio, which the machine's changing pace has not blurred. */
            const double low = best * fmin(at->ratio.low, at->ratio.value),
                         high = best * fmax(at->ratio.high, at->ratio.value);
            script_point(&script, place_of(pool, &values, &strategies[at->strategy]),
                         best * at->ratio.value, low, high);
            range_include(&script.y, low);
            range_include(&script.y, high);
            label = strategies[at->strategy].label;
        }
    }
    if (!label)
        return chart;
    script_set_text(&script, "x_label", pool_format(pool, "%.*s", (int)strcspn(label, "="), label));
    script_set_text(&script, "y_label", "time per call");
    text_add(&script.note,
             "A geometric mean over the sizes, with the 95%% interval of its ratio to the best.");
    script_steps(&script, values, SCALE_TIME);
    script_key(&script);
    script_finish(&script, "steps.gp", &chart);
    return chart;
}
