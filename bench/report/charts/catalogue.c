#include "report/charts/sheet.h"
#include "support/files.h"

enum { NARROWEST_PIXELS = 440 };
static const double LANDSCAPE = 1.5, GROWTH = 1.04, PIXELS_PER_POINT = 96 / 72.0;

static const struct {
    const char *name;
    chart_drawer *draw;
} kinds[CHART_KINDS] = {[CHART_HEADLINE] = {"headline", draw_headline},
                        [CHART_FIRST_TRADEOFF] = {"tradeoff", draw_first_tradeoff},
                        [CHART_BUILDS] = {"builds", draw_builds},
                        [CHART_WINNERS] = {"winners", draw_winners},
                        [CHART_SPEEDUPS] = {"speedups", draw_speedups},
                        [CHART_MEMORY] = {"memory", draw_memory},
                        [CHART_EXAMPLE] = {"example", draw_example},
                        [CHART_TIME] = {"time", draw_times},
                        [CHART_TRADEOFF] = {"tradeoff", draw_tradeoff},
                        [CHART_COST] = {"cost", draw_costs},
                        [CHART_PATH] = {"path", draw_path}};

static const char *name_of_chart(struct pool *pool, struct subject subject)
{
    const struct operation_record *const operation = subject.workload->operation->record;
    const char *const kind = kinds[subject.kind].name;
    if (subject.kind == CHART_HEADLINE)
        return pool_format(pool, "%s-%s", kind, operation->name);
    if (subject.kind == CHART_BUILDS && are_of_kind(operation->builds, BUILD_COMMIT))
        return subject.workload->operation->is_alone
                   ? "history"
                   : pool_format(pool, "%s-history", operation->name);
    if (subject.kind == CHART_BUILDS && are_of_kind(operation->builds, BUILD_SETTING))
        return pool_format(pool, "%s-tuning", operation->name);
    if (subject.kind >= CHART_TIME)
        return pool_format(pool, "%s-%s-%s", operation->name, subject.workload->record->name, kind);
    return pool_format(pool, "%s-%s", operation->name, kind);
}

static struct chart chart_in(struct pool *pool, struct subject subject, struct frame frame)
{
    struct sheet sheet = sheet_start(pool, frame);
    sheet.chart.name = name_of_chart(pool, subject);
    kinds[subject.kind].draw(&sheet, subject.workload);
    return sheet_finish(&sheet);
}

struct chart chart_of(struct pool *pool, struct subject subject)
{
    struct chart chart = chart_in(pool, subject, (struct frame){0});
    while (subject.kind == CHART_HEADLINE && chart.width < LANDSCAPE * chart.height)
        chart = chart_in(pool, subject, (struct frame){.width = ceil(GROWTH * chart.width)});
    return chart;
}

struct chart chart_on_canvas(struct pool *pool, struct subject subject, struct canvas canvas)
{
    struct frame frame = {.title = canvas.title ? printable(pool, canvas.title) : NULL};
    const double asked = canvas.font_points * PIXELS_PER_POINT / USUAL_TEXT;
    double zoom = asked;
    struct chart chart = chart_in(pool, subject, frame);
    if (canvas.width) {
        zoom = asked > 0 ? fmin(asked, (double)canvas.width / NARROWEST_PIXELS)
                         : (double)canvas.width / CHART_PIXELS;
        zoom *= GROWTH;
        do {
            zoom /= GROWTH;
            frame.width = canvas.width / zoom;
            frame.height = canvas.height / zoom;
            chart = chart_in(pool, subject, frame);
        } while (chart.height > frame.height);
    }
    if (zoom < asked / sqrt(GROWTH))
        note("at these dimensions the chart has room for --font-size %.0f, so it has that",
             zoom * USUAL_TEXT / PIXELS_PER_POINT);
    if (zoom > 0)
        chart.script = pool_format(pool, "zoom = %.6f\n%s", zoom, chart.script);
    return chart;
}

bool find_chart(struct pool *pool, const struct findings *findings, const char *name,
                struct subject *subject, struct error *error)
{
    /* A file's name will do. */
    const char *const wanted = pool_format(pool, "%.*s", (int)strcspn(name, "."), name);
    struct names names = {0};
    FOR_EACH (const struct operation_finding, operation, findings->operations,
              findings->results->operation_count) {
        for (size_t w = 0; w < operation->record->workload_count; w++) {
            for (enum chart_kind kind = w ? CHART_TIME : 0; kind < CHART_KINDS; kind++) {
                *subject = (struct subject){kind, &operation->workloads[w]};
                const struct chart chart = chart_of(pool, *subject);
                const char *const plain = plain_file_name(pool, chart.name);
                if (same(plain, wanted) && !chart.script)
                    return FAIL(error, EXIT_USAGE, "the chart %s has nothing to show", plain);
                if (same(plain, wanted))
                    return true;
                if (chart.script)
                    names_add(pool, &names, plain);
            }
        }
    }
    return fail_unknown(error,
                        is_partial(&findings->question) ? "chart of those strategies and workloads"
                                                        : "chart of this run",
                        name, names);
}
