#include "report/publish.h"

#include "report/charts/gallery.h"

static bool draw(struct gallery *gallery, struct chart chart, struct error *error)
{
    struct picture picture;
    if (!chart.script)
        note("no chart of %s, because %s", chart.title, chart.absence);
    return !chart.script || gallery_draw(gallery, &chart, &picture, error);
}

static struct chart headline_chart(struct pool *pool, const struct results *results,
                                   size_t operation)
{
    const struct operation_record *const record = &results->operations[operation];
    const struct question question = {.min_effect = USUAL_MIN_EFFECT,
                                      .only = record->headline,
                                      .only_count = record->headline_count};
    struct chart chart = chart_lines(pool,
                                     &findings_of(pool, results, &question)
                                          ->operations[operation]
                                          .series[record->headline_series],
                                     false);
    chart.name = pool_format(pool, "headline-%s", record->name);
    return chart;
}

bool publish(const struct results *results, const char *folder, struct error *error)
{
    struct pool pool = {0};
    struct gallery gallery;
    const struct findings *const findings =
        findings_of(&pool, results, &(struct question){.min_effect = USUAL_MIN_EFFECT});
    bool done =
        gallery_open(&gallery, &pool, pool_format(&pool, "%s/charts", folder), "svg", error);
    for (size_t o = 0; done && o < results->operation_count; o++) {
        if (results->operations[o].headline_series != NOBODY)
            done = draw(&gallery, headline_chart(&pool, results, o), error);
        for (size_t s = 0; done && s < results->operations[o].series_count; s++)
            done = draw(&gallery, chart_lines(&pool, &findings->operations[o].series[s], false),
                        error);
    }
    gallery_close(&gallery);
    pool_free(&pool);
    return done;
}
