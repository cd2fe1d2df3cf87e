/* Time along the list of builds: a bar for each, under each strategy. */
#include "report/charts/sheet.h"
#include "report/parts.h"
#include "report/phrases.h"

/* The step of a range that ends in this build, or NULL. */
static const struct change *step_to(const struct operation_finding *operation,
                                    const struct level *level)
{
    FOR_EACH (const struct change, step, operation->steps.at, operation->steps.count) {
        if (&operation->record->strategies[step->present] == level->strategy)
            return step;
    }
    return NULL;
}

/* A commit goes by the first that has its code. */
static const char *build_name(struct pool *pool, const struct operation_finding *operation,
                              const struct level *level)
{
    const struct build_record *const build = level->strategy->build;
    const struct change *const step = step_to(operation, level);
    if (!step)
        return *build->label ? build->label : "now";
    const struct build_records candidates = candidates_for(operation->record, step);
    const struct build_record *const commit = &candidates.at[candidates.count - 1];
    return pool_format(pool, "%s%s (\"%s\")", candidates.count == 1 ? "" : "up to ", commit->label,
                       commit->subject);
}

/* Against the commit before it, or else against the reference. */
static enum verdict verdict_on(const struct operation_finding *operation, const struct level *level)
{
    const struct change *const step = step_to(operation, level);
    return step ? step->verdict : level->verdict;
}

/* Each bar goes by its ratio, which the machine's changing pace has not blurred. Where a strategy
 * is compared only with itself, its own first time is the unit. */
static struct bar bar_of(struct pool *pool, const struct operation_finding *operation,
                         const struct series *series, const struct level *level)
{
    const bool is_relative = has_base(operation->record->builds);
    const enum verdict verdict = verdict_on(operation, level);
    const double unit = is_relative ? 1 : series->nanoseconds;
    struct bar bar = {.name = build_name(pool, operation, level),
                      .colour = "grey",
                      .length = {unit * level->ratio.value, unit * level->ratio.low,
                                 unit * level->ratio.high, 0}};
    struct text words = text_of_string(pool, is_relative ? show_ratio(pool, level->ratio.value)
                                                         : show_time(pool, bar.length.value));
    if (is_relative ? is_difference(verdict) : verdict != VERDICT_SLOWER) {
        bar.colour = verdict == VERDICT_SLOWER ? "orange" : "blue";
        text_add(&words, ", %s", is_relative ? verdict_names[verdict] : "fastest");
    }
    bar.words = words.at;
    bar.tip = pool_format(pool, "%s, %s: %s", series->name, bar.name, bar.words);
    if (!isnan(level->work_ratio))
        bar.tip = pool_format(pool, "%s; %s the counted work", bar.tip,
                              show_ratio(pool, level->work_ratio));
    return bar;
}

/* The best value, or the largest change that is clear. */
static const char *title_of(struct pool *pool, const struct operation_finding *operation)
{
    if (!has_base(operation->record->builds))
        return pool_format(pool, "%s: %s", operation->series->name,
                           best_in_words(pool, operation->series));
    const char *title = "No build is clearly faster or slower on the whole";
    double largest = 0;
    FOR_EACH (const struct series, series, operation->series, operation->series_count) {
        FOR_EACH (const struct level, at, series->levels, series->count) {
            const struct change *const step = step_to(operation, at);
            const double distance = fabs(log(step ? step->time_ratio : at->ratio.value));
            if (!is_difference(verdict_on(operation, at)) || !(distance > largest))
                continue;
            largest = distance;
            if (step)
                title = pool_format(pool, "%s is %s after %s", series->name,
                                    verdict_names[step->verdict], build_name(pool, operation, at));
            else
                title = pool_format(pool, "On the whole, %s is %s than %s", at->strategy->name,
                                    show_gap(pool, inverse_of(at->ratio)),
                                    series->levels->strategy->name);
        }
    }
    return title;
}

void draw_builds(struct sheet *sheet, const struct workload_finding *any)
{
    struct pool *const pool = sheet->pool;
    const struct operation_finding *const operation = any->operation;
    struct bars bars = {0};
    FOR_EACH (const struct series, series, operation->series, operation->series_count) {
        if (series->count < 2)
            continue;
        APPEND(pool, bars.at, bars.count, (struct bar){.name = series->name});
        FOR_EACH (const struct level, at, series->levels, series->count)
            APPEND(pool, bars.at, bars.count, bar_of(pool, operation, series, at));
    }
    if (bars.count == 0)
        return;
    sheet_head(sheet, title_of(pool, operation),
               has_base(operation->record->builds)
                   ? "Time, over that of the first build. Shorter is faster."
                   : "Time of one call. Shorter is faster.",
               "Geometric means over the sizes that all finished, with 95% intervals.");
    add_bars(sheet, bars);
}
