/* Time along the list of builds. */
#include <math.h>

#include "analysis/builds.h"
#include "report/charts/chart.h"
#include "report/charts/script.h"

enum { HEIGHT_PIXELS = 400, MAX_NOTED = 4 };

static const struct look_of_kind {
    const char *name; /* after the operation's; NULL: the chart is "history" */
    const char *title, *axis;
} kinds[BUILD_KINDS] = {
    [BUILD_PLAIN] = {"builds", "from build to build", "build"},
    [BUILD_REVISION] = {"builds", "from build to build", "build"},
    [BUILD_COMPILER] = {"builds", "from build to build", "build"},
    [BUILD_SETTING] = {"tuning", "time against the value", NULL},
    [BUILD_COMMIT] = {NULL, "from commit to commit", "the commits that were measured"},
};

/* A commit goes by the first that has its code. */
static const char *tick_of(const struct operation_finding *operation,
                           const struct build_record *build)
{
    FOR_EACH (const struct change, step, operation->steps.at, operation->steps.count) {
        const struct build_records candidates = candidates_for(operation->record, step);
        if (operation->record->strategies[step->present].build == build)
            return candidates.at[candidates.count - 1].label;
    }
    return build->kind == BUILD_SETTING ? build->value : build->label;
}

/* By build: its place along the axis, from 1. */
static const double *find_places(struct pool *pool, const struct operation_finding *operation,
                                 struct names *ticks)
{
    const struct build_records builds = operation->record->builds;
    double *const places = pool_array(pool, builds.count, sizeof *places);
    for (size_t i = 0; i < builds.count; i++) {
        if (builds.at[i].state == BUILD_MEASURED)
            names_add(pool, ticks, tick_of(operation, &builds.at[i]));
        places[i] = (double)ticks->count;
    }
    return places;
}

/* Each point goes by its ratio, which the machine's changing pace has not blurred. */
static void add_times(struct script *script, const struct series *series, const double *places,
                      double unit)
{
    FOR_EACH (const struct level, at, series->levels, series->count) {
        const double low = unit * fmin(at->ratio.low, at->ratio.value),
                     high = unit * fmax(at->ratio.high, at->ratio.value);
        script_point(script, places[at->strategy->build->place], unit * at->ratio.value, low, high);
        range_include(&script->y, high);
    }
}

static void add_work(struct script *script, const struct series *series, const double *places)
{
    FOR_EACH (const struct level, at, series->levels, series->count) {
        if (!isnan(at->work_ratio))
            script_point(script, places[at->strategy->build->place], at->work_ratio, at->work_ratio,
                         at->work_ratio);
    }
}

static void mark_steps(struct script *script, const struct operation_finding *operation,
                       const double *places)
{
    struct names noted = {0};
    text_add(&script->settings, "marks = \"");
    FOR_EACH (const struct change, step, operation->steps.at, operation->steps.count) {
        if (!is_difference(step->verdict))
            continue;
        const struct build_records candidates = candidates_for(operation->record, step);
        const struct build_record *const commit = &candidates.at[candidates.count - 1];
        text_add(&script->settings, " %.0f",
                 places[operation->record->strategies[step->present].build->place]);
        names_add_once(script->pool, &noted,
                       pool_format(script->pool, "%s%s, %s", candidates.count == 1 ? "" : "up to ",
                                   commit->label, commit->subject));
    }
    text_add(&script->settings, "\"\n");
    if (noted.count > 0)
        text_add(&script->note, " Shaded: a clear change%s%s.",
                 noted.count <= MAX_NOTED ? ", in " : "",
                 noted.count <= MAX_NOTED ? names_joined(script->pool, noted, "; ") : "");
}

struct chart chart_builds(struct pool *pool, const struct operation_finding *operation)
{
    const struct operation_record *const record = operation->record;
    if (operation->series_count == 0)
        return (struct chart){0};
    const struct look_of_kind *const kind = &kinds[record->builds.at->kind];
    struct chart chart = {.name = kind->name ? pool_format(pool, "%s-%s", record->name, kind->name)
                                             : "history",
                          .title = pool_format(pool, "%s: %s", record->name, kind->title),
                          .absence = "no case has times for two builds",
                          .width = CHART_PIXELS,
                          .height = HEIGHT_PIXELS};
    /* Where a strategy is compared only with itself, its own first time is the unit. */
    const bool is_relative = has_base(record->builds);
    struct script script = script_start(pool);
    struct names ticks = {0};
    const double *const places = find_places(pool, operation, &ticks);
    for (uint32_t i = 0; i < operation->series_count; i++) {
        const struct series *const series = &operation->series[i];
        if (series->count < 2)
            continue;
        script_add_strategy(&script, &(struct strategy_record){.name = series->name, .style = i},
                            "", false);
        add_times(&script, series, places, is_relative ? 1 : series->nanoseconds);
        if (is_relative && !isnan(series->levels->work_ratio)) {
            script_add_strategy(
                &script,
                &(struct strategy_record){.name = series->name, .yardstick = true, .style = i},
                ", counted work", false);
            add_work(&script, series, places);
        }
    }
    if (script.strategy_count == 0)
        return chart;
    text_add(&script.note,
             "A geometric mean over the sizes that %s finished, with its 95%% interval.",
             is_relative ? "all builds of a strategy" : "every line");
    mark_steps(&script, operation, places);
    script_set_text(&script, "x_label", kind->axis ? kind->axis : record->builds.at->subject);
    script_set_text(&script, "y_label",
                    is_relative ? "time, over that of the first" : "time per call");
    script_steps(&script, ticks, is_relative ? SCALE_RATIO : SCALE_TIME);
    script_key(&script);
    script_finish(&script, "steps.gp", &chart);
    return chart;
}
