#include <strings.h>

#include "report/charts/catalogue.h"
#include "support/files.h"
#include "support/process.h"

enum { GNUPLOT_SECONDS = 60, LARGEST_PICTURE = 1 << 26 };

const char *const picture_formats[3] = {"svg", "png", "pdf"};

bool chart_folder_open(struct chart_folder *charts, struct pool *pool, const char *folder,
                       const char *format, struct error *error)
{
    *charts = (struct chart_folder){.pool = pool, .folder = folder, .format = format};
    (void)unsetenv("GNUTERM"); /* a window system there can crash gnuplot, whatever a script sets */
    if (!make_folders(folder, error))
        return false;
    return make_scratch_folder(pool, &charts->scratch, error);
}

/* Unlike the name of any chart before it. */
static const char *claim_name(struct chart_folder *charts, const char *wanted)
{
    const char *const plain = plain_file_name(charts->pool, wanted);
    size_t copies = 1;
    for (size_t i = 0; i < charts->count; i++)
        copies += same(charts->names[i], plain);
    APPEND(charts->pool, charts->names, charts->count, plain);
    return copies > 1 ? pool_format(charts->pool, "%s.%zu", plain, copies) : plain;
}

/* The picture comes through a pipe: given a file, gnuplot empties it on failure and exits 0 on a
 * full disk. The script is a file, because from a pipe gnuplot carries on after an error. */
static bool run_gnuplot(struct chart_folder *charts, const struct chart *chart, const char *format,
                        struct text *picture, struct error *error)
{
    const char *const script = pool_format(charts->pool, "%s/chart.gp", charts->scratch);
    const char *const arguments[] = {
        "gnuplot", "-d", "-e", pool_format(charts->pool, "format='%s'", format), script, NULL};
    const struct process gnuplot = {
        .arguments = arguments, .timeout = GNUPLOT_SECONDS, .max_output = LARGEST_PICTURE};
    struct process_result result;
    const char *text = chart->script;
    if (!same(format, "svg"))
        text = fonts_make_drawable(charts->pool, &charts->fonts, text);
    if (!replace_file(script, text, strlen(text), error))
        return false;
    if (!process_run(&gnuplot, charts->pool, &result, error)) {
        if (error->status == EXIT_INTERRUPTED)
            return false;
        return FAIL(error, EXIT_FAILED,
                    "%s; install gnuplot (on Debian, gnuplot-nox) to draw the charts",
                    error->message);
    }
    if (!process_succeeded(&result) || result.output.length == 0)
        return FAIL(error, EXIT_FAILED, "gnuplot failed to draw \"%s\":\n%.1000s", chart->title,
                    text_string(&result.errors));
    *picture = result.output;
    return true;
}

static bool save(const struct chart_folder *charts, const char *name, const char *extension,
                 const char *bytes, size_t count, struct error *error)
{
    return replace_file(pool_format(charts->pool, "%s/%s.%s", charts->folder, name, extension),
                        bytes, count, error);
}

bool chart_folder_draw(struct chart_folder *charts, const struct chart *chart,
                       struct picture *picture, struct error *error)
{
    const char *const name = claim_name(charts, chart->name);
    picture->file = pool_format(charts->pool, "%s.svg", name);
    if (!run_gnuplot(charts, chart, "svg", &picture->content, error))
        return false;
    if (!same(charts->format, "svg")) {
        struct text other;
        if (!run_gnuplot(charts, chart, charts->format, &other, error))
            return false;
        if (!save(charts, name, charts->format, other.at, other.length, error))
            return false;
    }
    if (!save(charts, name, "svg", picture->content.at, picture->content.length, error))
        return false;
    return save(charts, name, "gp", chart->script, strlen(chart->script), error);
}

/* NULL if the name gives none. */
static const char *format_of(const char *path)
{
    const char *const dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(picture_formats); i++) {
        if (strcasecmp(dot + 1, picture_formats[i]) == 0)
            return picture_formats[i];
    }
    return NULL;
}

bool expect_picture_name(const char *path, struct error *error)
{
    if (!format_of(path))
        return FAIL(error, EXIT_USAGE,
                    "the name of a picture must end in .svg, .png or .pdf, which gives its format");
    return true;
}

bool chart_save(struct pool *pool, const struct chart *chart, const char *path, struct error *error)
{
    struct chart_folder charts;
    struct text picture;
    if (!expect_picture_name(path, error))
        return false;
    bool done = chart_folder_open(&charts, pool, ".", format_of(path), error);
    if (done)
        done = run_gnuplot(&charts, chart, charts.format, &picture, error);
    if (!done)
        return false;
    return replace_file(path, picture.at, picture.length, error);
}
