#include "cli/shared.h"
#include "cli/shared_options.h"
#include "report/charts/catalogue.h"
#include "report/views.h"

enum { MIN_PIXELS = 200, MAX_PIXELS = 10000, MIN_POINTS = 4, MAX_POINTS = 200 };

static bool parse_pixels(const char *text, uint32_t *pixels)
{
    uint64_t value = 0;
    if (!parse_whole(text, &value) || value < MIN_PIXELS || value > MAX_PIXELS)
        return false;
    *pixels = (uint32_t)value;
    return true;
}

static bool select_canvas(const struct arguments *arguments, struct canvas *canvas,
                          struct error *error)
{
    *canvas = (struct canvas){.title = arguments->options.title,
                              .font_points = arguments->options.font_size};
    const char *const given = arguments->options.dimensions;
    if (!given)
        return true;
    char *height = pool_format(arguments->pool, "%s", given);
    const char *const width = strsep(&height, "xX");
    if (height && parse_pixels(width, &canvas->width) && parse_pixels(height, &canvas->height))
        return true;
    return FAIL(
        error, EXIT_USAGE,
        "--dimensions takes a width and a height from %d to %d pixels, as in 1600x900, not \"%s\"",
        MIN_PIXELS, MAX_PIXELS, printable(arguments->pool, given));
}

static bool plot_one(const struct arguments *arguments, const struct results *results,
                     const struct question *question, struct error *error)
{
    struct pool *const pool = arguments->pool;
    const char *const path = arguments->options.out;
    struct canvas canvas;
    struct subject subject;
    if (!find_chart(pool, findings_of(pool, results, question), arguments->options.chart, &subject,
                    error))
        return false;
    if (arguments->options.picture_format)
        return FAIL(error, EXIT_USAGE,
                    "--format does not go with --chart; the name after --out gives the format");
    if (!path)
        return FAIL(error, EXIT_USAGE, "--chart needs --out, such as --out slide.png");
    if (!select_canvas(arguments, &canvas, error))
        return false;
    const struct chart chart = chart_on_canvas(pool, subject, canvas);
    return chart_save(pool, &chart, path, error);
}

static bool plot_all(const struct arguments *arguments, const struct results *results,
                     const struct question *question, const char *folder, struct error *error)
{
    const struct options *const options = &arguments->options;
    if (options->title || options->dimensions || options->font_size > 0 || options->out)
        return FAIL(error, EXIT_USAGE,
                    "each of --title, --dimensions, --font-size and --out goes with --chart");
    const char *format = options->picture_format ? options->picture_format : picture_formats[0];
    const char *charts = NULL;
    if (!expect_known("choice of --format", (struct names){&format, 1},
                      (struct names){(const char **)picture_formats, COUNT_OF(picture_formats)},
                      error))
        return false;
    if (!publish(arguments->pool, results, question, folder, format, &charts, error))
        return false;
    note("the charts are in %s", charts);
    if (!is_partial(question))
        note("the report is %s/report.html, or README.md beside it", folder);
    return true;
}

static bool plot_results(const struct arguments *arguments, const char *folder,
                         const struct results *results, struct error *error)
{
    const struct question question = question_of(arguments, results, true);
    if (!expect_answerable(arguments->pool, results, &question, error))
        return false;
    if (arguments->options.chart)
        return plot_one(arguments, results, &question, error);
    return plot_all(arguments, results, &question, folder, error);
}

static bool plot(const struct arguments *arguments, struct error *error)
{
    const char *folder = NULL;
    struct results results;
    interrupt_defers();
    bool done = open_results(arguments, &folder, &results, error);
    if (done)
        done = plot_results(arguments, folder, &results, error);
    results_free(&results);
    return done;
}

const struct command plot_command = {
    .name = "plot",
    .usage = "[DIR] [OPTION...]",
    .summary = "Draw the charts and report again, from a results folder (default: the newest).",
    .example = "results/reference --format png --strategy hash,tiles --workload turns",
    .options =
        (const struct option_spec[]){
            {"format", "FORMAT", "svg (default), or png or pdf beside it",
             INTO(TEXT, picture_format)},
            {"strategy", "A,B", "only these strategies, in a folder of their own under charts/",
             INTO(COMMA_LIST, strategies)},
            {"workload", "A,B", "only these workloads, likewise", INTO(COMMA_LIST, workloads)},
            PER_OPTION,
            {"chart", "NAME",
             "draw just this chart, such as headline-mower, into the file of --out",
             INTO(TEXT, chart)},
            {"out", "PICTURE", "that file; its name ends in .svg, .png or .pdf", INTO(TEXT, out)},
            {"title", "TEXT", "a title in place of the chart's own", INTO(TEXT, title)},
            {"dimensions", "WxH", "its width and height in pixels, such as 1600x900",
             INTO(TEXT, dimensions)},
            {"font-size", "POINTS", "the size of its text (default: to suit the dimensions)",
             WITHIN(REAL, font_size, MIN_POINTS, MAX_POINTS)},
            {0},
        },
    .max_words = 1,
    .run = plot,
};
