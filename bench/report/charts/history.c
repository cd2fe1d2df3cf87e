/* Time and counted work over a range of commits, each as a multiple of the first's. */
#include <math.h>

#include "report/charts/chart.h"
#include "report/charts/script.h"

enum { HEIGHT_PIXELS = 420, MAX_NOTED = 4 };

/* By commit: its place along the axis, from 1. Each goes by the first commit that has its code. */
static const double *find_places(struct pool *pool, const struct operation_finding *operation,
                                 struct names *names)
{
    const struct commits commits = operation->record->commits;
    double *const places = pool_array(pool, commits.count, sizeof *places);
    for (size_t i = 0; i < commits.count; i++) {
        size_t named = i;
        for (size_t s = 0; s < operation->step_count; s++)
            named = operation->steps[s].after == i ? operation->steps[s].last_candidate : named;
        if (commits.at[i].state == COMMIT_MEASURED)
            names_add(pool, names, commits.at[named].short_hash);
        places[i] = (double)names->count;
    }
    return places;
}

/* Of the strategy whose first step that is. */
static void add_line(struct script *script, const struct operation_finding *operation,
                     const struct step *first, const double *places, bool is_work)
{
    const struct strategy_record record = {.name = first->strategy,
                                           .yardstick = is_work,
                                           .style = (uint32_t)script->strategy_count / 2};
    script_add_strategy(script, &record, is_work ? ", counted work" : ", time", false);
    double level = 1;
    script_point(script, places[first->before], level, level, level);
    for (const struct step *step = first; step && step < operation->steps + operation->step_count &&
                                          same(step->strategy, first->strategy);
         step++) {
        level *= is_work ? step->change->work_ratio : step->time_ratio;
        if (!isnan(level))
            script_point(script, places[step->after], level, level, level);
    }
}

static void mark_changes(struct script *script, const struct operation_finding *operation,
                         const double *places)
{
    const struct commits commits = operation->record->commits;
    struct names noted = {0};
    text_add(&script->settings, "marks = \"");
    FOR_EACH (const struct step, step, operation->steps, operation->step_count) {
        if (!is_difference(step->verdict))
            continue;
        const struct commit_record *const commit = &commits.at[step->last_candidate];
        const bool is_alone = step->last_candidate == step->before + 1;
        text_add(&script->settings, " %.0f", places[step->after]);
        names_add_once(script->pool, &noted,
                       pool_format(script->pool, "%s%s, %s", is_alone ? "" : "up to ",
                                   commit->short_hash, commit->subject));
    }
    text_add(&script->settings, "\"\n");
    if (noted.count > 0)
        text_add(&script->note, "Shaded: a clear change%s%s.",
                 noted.count <= MAX_NOTED ? ", in " : "",
                 noted.count <= MAX_NOTED ? names_joined(script->pool, noted, "; ") : "");
}

struct chart chart_history(struct pool *pool, const struct operation_finding *operation)
{
    if (operation->record->commits.count == 0)
        return (struct chart){0};
    struct chart chart = {
        .name = "history",
        .title = pool_format(pool, "%s: from commit to commit", operation->record->name),
        .absence = "only one build was measured",
        .width = CHART_PIXELS,
        .height = HEIGHT_PIXELS};
    if (operation->step_count == 0)
        return chart;
    struct script script = script_start(pool);
    struct names names = {0};
    const double *const places = find_places(pool, operation, &names);
    FOR_EACH (const struct step, step, operation->steps, operation->step_count) {
        if (step > operation->steps && same(step[-1].strategy, step->strategy))
            continue;
        add_line(&script, operation, step, places, false);
        add_line(&script, operation, step, places, true);
    }
    mark_changes(&script, operation, places);
    script_set_text(&script, "x_label", "the commits that were measured");
    script_set_text(&script, "y_label", "against the first");
    script_steps(&script, names, SCALE_RATIO);
    script_key(&script);
    script_finish(&script, "steps.gp", &chart);
    return chart;
}
